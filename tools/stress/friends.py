"""Two friends play online at random while their relay comes and goes, and must end up agreeing."""

from collections import Counter
from contextlib import ExitStack
from random import Random

from playwright.sync_api import Browser

from tools.browsers.online import start_game
from tools.browsers.relay import Relay
from tools.browsers.tabs import ChromiumTab
from tools.stress.monkey import TAP

WEIGHTS = {
    "tap": 60,
    **dict.fromkeys(("accept", "rematch", "confirm_resign"), 12),
    **dict.fromkeys(("undo", "decline", "react-oops"), 5),
    **dict.fromkeys(("resign", "reload", "relay"), 3),
}
GAME = """[
  document.documentElement.dataset.result,
  ...[...document.querySelectorAll("[data-stone]")].map(({ dataset: d }) => d.point + d.stone),
].join()"""
_ACTIONS_PER_CHECK, _CHECK_TRIES = 40, 240


def play(browser: Browser, site: str, count: int, seed: int) -> Counter[str]:
    """Return how often each kind of action was tried. Most presses find no button."""
    rng, errors = Random(seed), list[str]()
    tabs = [ChromiumTab(browser.new_page(locale="en")) for _ in range(2)]
    for tab in tabs:
        tab.page.on("pageerror", lambda error: errors.append(str(error)))
    kinds = rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=count)
    with ExitStack() as stack:
        stack.callback((relay := Relay()).stop)
        start_game(tabs[0], tabs[1], site, relay)
        for number, kind in enumerate(kinds, start=1):
            _take(kind, tab := rng.choice(tabs), relay, rng)
            tab.page.wait_for_timeout(rng.choice((0, 50, 300)))
            assert not errors, f"after action {number}: {errors}"
            if number % _ACTIONS_PER_CHECK == 0 or number == count:
                print(f"{number}: {_agreed_game(tabs, relay)}", flush=True)
    return Counter(kinds)


def _take(kind: str, tab: ChromiumTab, relay: Relay, rng: Random) -> None:
    if kind == "tap":
        tab.page.evaluate(TAP, f"{rng.choice('fghij')}{rng.randint(6, 10)}")
    elif kind == "reload":
        tab.page.reload()
        tab.use("html[data-engine=ready]")
    elif kind == "relay":
        relay.stop() if relay.is_running else relay.start()
    else:
        tab.run(f"document.querySelector('[data-action={kind}]')?.click()")


def _agreed_game(tabs: list[ChromiumTab], relay: Relay) -> str:
    if not relay.is_running:
        relay.start()
    for _ in range(_CHECK_TRIES):
        tabs[0].page.wait_for_timeout(500)
        if len(games := {str(tab.run(GAME)) for tab in tabs}) == 1:
            return games.pop()
    raise AssertionError([tab.run("document.body.innerText")[-300:] for tab in tabs], games)
