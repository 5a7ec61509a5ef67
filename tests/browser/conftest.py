import shutil

import pytest

from gomoku_core import __version__
from tests.browser import warm_start
from tests.browser.host import NEXT_VERSION, Host
from tests.browser.table import NO_SNAPSHOT, Table
from tools.paths import ROOT
from tools.site.assembly import built_site

LAPTOP = {"width": 1280, "height": 720}
# Without the level, which every new game sets.
SETTINGS = "({ ...JSON.parse(localStorage['gomoku:settings'] ?? '{}'), version: 0, level: 0 })"


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """The site as built from a copy of the project with another version."""
    project = tmp_path_factory.mktemp("next")
    shutil.copytree(ROOT / "gomoku_core", project / "gomoku_core")
    for name in ("pyproject.toml", "LICENSE"):
        shutil.copy(ROOT / name, project)
    source = project / "gomoku_core" / "__init__.py"
    source.write_text(source.read_text("utf-8").replace(__version__, NEXT_VERSION), "utf-8")
    return built_site(project)


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def memory(browser, site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("memory")
    warm_start.write_snapshot(browser, site, folder)
    return folder


@pytest.fixture
def new_table(browser, host, request):
    """Makes tables that have not yet visited the site: in a new profile, or in a tab `beside`."""
    tables = []

    def new_table(beside=None, url=None, snapshot=False, **options):
        options = {"viewport": LAPTOP, "locale": "en-GB", "service_workers": "block"} | options
        context = beside or browser.new_context(**options)
        tables.append(Table(context.new_page(), url or host.url))
        if not snapshot:
            tables[-1].page.add_init_script(NO_SNAPSHOT)
        is_plain = not url and options["service_workers"] == "block"
        if is_plain and not request.node.get_closest_marker("cold_start"):
            host.sites[warm_start.FOLDER] = request.getfixturevalue("memory")
            tables[-1].page.add_init_script(warm_start.SUPPLY)
        return tables[-1]

    yield new_table
    for table in tables:
        table.page.context.close()
    assert [problem for table in tables for problem in table.problems] == []


@pytest.fixture(scope="session")
def running_table(browser, site):
    host = Host(site)
    options = {"locale": "en-GB", "service_workers": "block", "reduced_motion": "reduce"}
    with browser.new_context(viewport=LAPTOP, **options) as context:
        context.add_init_script(NO_SNAPSHOT)
        yield Table(context.new_page(), host.url).visit()
    host.stop()


@pytest.fixture
def table(running_table):
    """An empty board against the AI, in a profile that tests share in any order.

    Leave the settings alone. A test that reads stored games or progress needs `new_table`.
    """
    table = running_table
    table.page.set_viewport_size(LAPTOP)
    table.page.keyboard.press("Escape")
    table.open("level=2")
    table.choose("setup")  # Also withdraws the offer to go back to the last test's game.
    table.expect_status("Five or more in a row wins.")
    settings = table.page.evaluate(SETTINGS)
    yield table
    problems, table.problems = table.problems, []
    assert problems == []
    assert table.page.evaluate(SETTINGS) == settings, "to change a setting, use new_table"
