"""Plays an online game between each pair of browsers through a local relay, and measures it."""

import argparse
import statistics
import sys
from contextlib import ExitStack

from tools.browsers.driving import launched_chromium, served
from tools.browsers.relay import Relay
from tools.browsers.tabs import Tab, new_tab, require_display
from tools.paths import DIST

PAIRS = ["chromium,chromium", "chromium,firefox", "firefox,webkit", "ipad,chromium"]
NAMES = "Annabel", "Bartholomew"
# Forty stones on every other point of every other row, so that nobody has two in a row.
MOVES = [f"{column}{row}" for row in (3, 5, 7, 9, 11) for column in "acegikmo"]

# Both browsers read the same machine's time of day.
NOTE_TIMES = """(() => {
  const now = () => performance.timeOrigin + performance.now();
  const times = (window.times = { clicked: {}, drawn: {} });
  addEventListener("click", ({ target }) => (times.clicked[target.dataset.point] = now()), true);
  new MutationObserver((changes) => {
    for (const { target } of changes)
      requestAnimationFrame(() => (times.drawn[target.dataset.point] ??= now()));
  }).observe(document.body, { subtree: true, attributeFilter: ["data-stone"] });
})()"""


def start_game(host: Tab, guest: Tab, site: str, relay: Relay) -> None:
    host.visit(f"{site}#view=online&relay={relay.url}")
    host.type("[name=name]", NAMES[0])
    host.press("invite")
    guest.visit(host.use("[data-invitation]", "dataset.invitation"))
    guest.type("[name=name]", NAMES[1])
    guest.press("join")
    for tab in (host, guest):
        tab.use("html[data-online=connected]")
        tab.use("html[data-offline=ready]")  # Its work in the background is then finished.


def _play(host: Tab, guest: Tab) -> list[float]:
    """The milliseconds from each click to the frame with its stone on the friend's board."""
    delays = []
    for tab in (host, guest):
        tab.run(NOTE_TIMES)
    for number, point in enumerate(MOVES):
        mover, friend = (guest, host) if number % 2 else (host, guest)
        mover.click(f"[data-point={point}]")
        delays.append(friend.until(f"times.drawn.{point}") - mover.run(f"times.clicked.{point}"))
    return delays


def _end_and_come_back(host: Tab, guest: Tab, site: str) -> None:
    guest.visit(f"{site}licences.txt")
    host.use("html[data-online=away]")
    host.press("resign", "confirm_resign")
    guest.visit(site)
    guest.use("html[data-result=white]")


def _check(host: Tab, guest: Tab, site: str, relay: Relay) -> bool:
    start_game(host, guest, site, relay)
    delays = _play(host, guest)
    _end_and_come_back(host, guest, site)
    stored = " ".join(event.as_json() for event in relay.events)
    in_clear = [text for text in (*NAMES, " ".join(MOVES[:3]), "freestyle") if text in stored]
    print(
        f"a move takes {statistics.median(delays):.0f} ms, and {max(delays):.0f} ms at worst;",
        f"{len(relay.events)} events; in the clear: {', '.join(in_clear) or 'nothing'}",
    )
    return not in_clear


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py online", description=__doc__)
    parser.add_argument("pairs", nargs="*", default=PAIRS, metavar="HOST,GUEST")
    pairs = [pair.split(",") for pair in parser.parse_args(arguments).pairs]
    if any({"webkit", "ipad"} & set(pair) for pair in pairs):
        require_display()
    passes = []
    with served(DIST) as site, launched_chromium() as chromium:
        for names in pairs:
            print(f"{' invites '.join(names)}: ", end="", flush=True)
            with ExitStack() as stack:
                stack.callback((relay := Relay()).stop)
                host, guest = (stack.enter_context(new_tab(name, chromium)) for name in names)
                passes.append(_check(host, guest, site, relay))
    sys.exit(0 if all(passes) else 1)
