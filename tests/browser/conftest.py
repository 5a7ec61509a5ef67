import pytest

from tests.browser.host import Host
from tests.browser.table import Table

LAPTOP = {"width": 1280, "height": 720}


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def new_table(browser, host):
    """Makes tables that have not yet visited the site: in a new profile, or in a tab `beside`."""
    tables = []

    def new_table(beside=None, url=None, **options):
        options = {"viewport": LAPTOP, "locale": "en-GB", "service_workers": "block"} | options
        context = beside or browser.new_context(**options)
        tables.append(Table(context.new_page(), url or host.url))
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
        yield Table(context.new_page(), host.url).visit()
    host.stop()


@pytest.fixture
def table(running_table):
    """An empty board against the AI. Python is started once, so leave the settings alone."""
    table = running_table
    table.page.set_viewport_size(LAPTOP)
    table.page.keyboard.press("Escape")
    table.open("level=2")
    table.choose("setup")  # Also withdraws the offer to go back to the last test's game.
    table.expect_status("Five or more in a row wins.")
    yield table
    problems, table.problems = table.problems, []
    assert problems == []
