"""Offline use and upgrades, between real builds."""

import pytest
from playwright.sync_api import expect

from gomoku_core import __version__
from tests.browser.host import NEXT_VERSION, PATH
from tests.browser.test_extras import open_a_file_in_gbk
from tests.links import DOUBLE_THREE
from tools.browsers import chromium

pytestmark = pytest.mark.cold_start

# Resolves, once the browser has been through the site's service worker, to how that ended.
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  // That may only have joined a check that the page began before the release was published.
  if (!registration.installing && !registration.waiting) await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker.state === "installing") {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return worker.state;
}"""


@pytest.fixture
def installed(new_table):
    """A table that has visited once, with a game in progress."""
    return install(new_table(service_workers="allow"), "moves=h8")


def install(table, link=""):
    table.visit(link)
    expect(table.page.locator("footer")).to_have_text("Ready to play offline")
    table.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    return table


def go_offline(table, host):
    host.stop()
    table.page.context.new_cdp_session(table.page).send("Network.clearBrowserCache")


def expect_version(table, version):
    table.press("menu", "menu-settings")
    expect(table.page.get_by_role("dialog")).to_contain_text(f"Version {version}")
    table.press("close")


def publish(table, host, site):
    host.sites[PATH] = site
    return table.page.evaluate(CHECK_FOR_UPDATE)


def test_after_one_visit_and_a_restart_everything_works_offline(browser, new_table, host, tmp_path):
    def start_browser():
        return browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=chromium.find(), args=chromium.QUICK_START, locale="en"
        )

    table = install(new_table(beside=start_browser()), "moves=h8")
    session = table.page.context.new_cdp_session(table.page)
    assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert (host.times_sent(".wasm"), host.times_sent("gomoku.html")) == (1, 0)
    go_offline(table, host)
    table.page.context.close()

    table = new_table(beside=start_browser(), url=f"{host.url}?from=chat")
    table.visit(f"{DOUBLE_THREE}&white=ai&level=6").play_against_ai("a1")
    assert host.times_sent("extras.bin") == 1  # Renju's weights came with them.
    table.press("back")
    table.expect_stones(1)
    open_a_file_in_gbk(table)
    for language in ("ko", "en"):
        table.choose("settings", language=language)
        expect(table.html).to_have_attribute("lang", language)
    table.press("menu", "menu-settings")
    expect(table.page.get_by_role("dialog")).to_contain_text("Go online to download it.")
    table.press("licences")
    expect(table.page.get_by_role("dialog")).to_contain_text("Mozilla Public License")


def test_a_new_release_waits_for_the_player_and_reuses_the_runtime(
    installed, new_table, host, next_site
):
    table = installed
    host.requests.clear()
    assert publish(table, host, next_site) == "installed"
    downloaded = {path.rpartition("/")[2] for path in host.requests}
    wheel = f"gomoku_core-{NEXT_VERSION}-py3-none-any.whl.bin"
    assert downloaded == {"service-worker.js", "index.html", wheel}

    go_offline(table, host)
    table.reload()  # In mid-game, not even a reload applies it.
    expect_version(table, __version__)
    other_tab = new_table(beside=table.page.context).visit("moves=a1b2")

    with table.page.expect_navigation():
        table.press("update")
    table.expect_engine("ready")
    expect_version(table, NEXT_VERSION)
    table.play("i9")
    assert table.stones() == {"h8": "black", "i9": "white"}

    # The other tab is left in its game, and can even replace its worker, with the old files gone.
    other_tab.page.workers[0].evaluate("self.close()")
    other_tab.play("c3")
    other_tab.go("games")
    expect(other_tab.button("continue").first).to_be_visible()
    expect_version(other_tab, __version__)


def test_an_update_waits_until_another_tab_has_its_files(installed, new_table, host, next_site):
    assert publish(installed, host, next_site) == "installed"
    go_offline(installed, host)
    other_tab = new_table(beside=installed.page.context).visit("moves=a1b2", engine="loading")
    with installed.page.expect_navigation():
        installed.press("update")
    other_tab.go("games")
    expect(other_tab.button("continue").first).to_be_visible()
    expect_version(other_tab, __version__)


def test_a_new_release_is_found_by_itself_and_applied_at_the_next_start(new_table, host, next_site):
    table = install(new_table(service_workers="allow"))
    host.sites[PATH] = next_site
    table.reload()
    expect(table.button("update")).to_be_visible()
    go_offline(table, host)
    table.page.goto(f"{table.url}?again#moves=h8i9", wait_until="commit")
    table.expect_stones(2)
    expect_version(table, NEXT_VERSION)


def test_an_interrupted_or_mixed_update_leaves_the_old_release_working(installed, host, next_site):
    table = installed
    for file, fault in [(".whl.bin", "cut"), (".whl.bin", "garbled"), ("index.html", "replaced")]:
        host.faults = {file: fault}
        assert publish(table, host, next_site) == "redundant"
    expect(table.button("update")).to_have_count(0)
    go_offline(table, host)
    table.reload()
    expect_version(table, __version__)
    table.play("i9")


def test_two_copies_on_one_origin_keep_their_own_caches(installed, new_table, host, next_site):
    outer = installed
    host.sites[f"{PATH}beta/"] = host.sites[PATH]
    inner = new_table(beside=outer.page.context, url=f"{host.url}beta/")
    install(inner)

    assert publish(outer, host, next_site) == "installed"
    with outer.page.expect_navigation():
        outer.press("update")
    go_offline(outer, host)
    for table, version in ((inner, __version__), (outer, NEXT_VERSION)):
        table.reload()
        expect_version(table, version)
