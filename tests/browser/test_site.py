"""The static site and the single file."""

import pytest
from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.test_extras import open_a_file_in_gbk

pytestmark = pytest.mark.cold_start

# Each resolves to whether the attempt was stopped. The address is the test's own server.
INJECT_SCRIPT = """() => {
  const script = Object.assign(document.createElement("script"), { text: "window.ran = true" });
  document.head.append(script);
  return !window.ran;
}"""
FETCH = "(url) => fetch(url, { mode: 'no-cors' }).then(() => false, () => true)"
WORKER_REQUEST = """(url) => {
  const request = new XMLHttpRequest();
  try { request.open("GET", url, false); request.send(); } catch { return true; }
  return false;
}"""


@pytest.mark.parametrize("edition", ["site", "single file"])
def test_the_policy_stops_foreign_scripts_and_requests(new_table, host, site, edition):
    other = Host(site)
    url = host.url if edition == "site" else (site / "gomoku.html").as_uri()
    table = new_table(url=url).visit()
    assert table.problems == []
    assert table.page.evaluate(INJECT_SCRIPT)
    assert table.page.evaluate(FETCH, other.url)
    assert table.page.workers[0].evaluate(WORKER_REQUEST, other.url)
    other.stop()
    assert other.requests == []
    table.problems.clear()


def test_the_page_loads_one_language_until_another_is_chosen(new_table, host):
    table = new_table(locale="zh-TW").visit()
    expect(table.html).to_have_attribute("lang", "zh-Hant")
    assert [path for path in host.requests if "-en-" in path] == []
    manifest = table.page.get_attribute("[rel=manifest]", "href")
    assert table.page.request.get(table.url + manifest).json()["name"] == "五子棋與連珠"
    table.choose("settings", language="en")
    expect(table.html).to_have_attribute("lang", "en")
    expect(table.page).to_have_title("Gomoku and Renju")


def test_the_page_describes_itself_with_pictures_that_exist(table):
    expect(table.page).to_have_title("Gomoku and Renju")
    described = table.page.locator("[name=description], [property='og:description']")
    assert [("Renju" in meta.get_attribute("content")) for meta in described.all()] == [True, True]
    manifest = table.page.request.get(table.url + "manifest.webmanifest").json()
    pictures = [
        table.page.get_attribute("[property='og:image']", "content"),
        table.page.get_attribute("[rel=apple-touch-icon]", "href"),
        *(icon["src"] for icon in manifest["icons"]),
    ]
    for picture in pictures:
        assert table.page.request.get(table.url + picture).body().startswith(b"\x89PNG")


def test_the_downloaded_file_is_the_whole_game(table, new_table, tmp_path):
    table.press("menu", "menu-settings")
    with table.page.expect_download() as download:
        table.press("download")
    file = tmp_path / "五子棋 (1).html"
    download.value.save_as(file)

    alone = new_table(url=file.as_uri(), offline=True)
    alone.page.add_init_script("delete Uint8Array.fromBase64")  # As in an older browser.
    requests = []
    alone.page.on("request", lambda request: requests.append(request.url))
    alone.visit("rule=renju&level=6").play_against_ai("h8")
    alone.reload()
    alone.expect_stones(2)
    open_a_file_in_gbk(alone)
    alone.choose("settings", language="ru")
    expect(alone.html).to_have_attribute("lang", "ru")
    alone.press("menu", "menu-settings", "licences")
    expect(alone.page.get_by_role("dialog")).to_contain_text("Mozilla Public License")
    assert {url for url in requests if not url.startswith("blob:")} == {file.as_uri()}
