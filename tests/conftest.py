import gc

import pytest
from hypothesis import HealthCheck, settings

from tools.browsers.chromium import QUICK_START
from tools.browsers.driving import launched_chromium
from tools.site.assembly import built_site

pytest.register_assert_rewrite("tests.browser.table")

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "repeatable", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("repeatable")


@pytest.fixture(scope="session")
def site():
    """The folder of the built site."""
    return built_site()


@pytest.fixture(scope="session")
def browser():
    with launched_chromium(QUICK_START) as browser:
        yield browser


@pytest.fixture(autouse=True)
def collector_runs():
    """An earlier test may have left the AI thinking, with the collector paused."""
    gc.enable()
