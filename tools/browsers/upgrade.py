"""Plays on the site of an earlier release, updates it to this one, and checks what is kept."""

import argparse
import sys
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Error
from selenium.common.exceptions import WebDriverException

from gomoku_core.cli.serve import SiteHandler
from tools.browsers.driving import launched_chromium, served
from tools.browsers.samples import use_3bbfc3c, use_50f48f8
from tools.browsers.tabs import DRIVERS, Tab, new_tab, require_display
from tools.paths import DIST
from tools.stress.kept import BODIES, items_in

NAMES = ("chromium", *DRIVERS)
USES = {"50f48f8": use_50f48f8, "3bbfc3c": use_3bbfc3c}
STONES = "[...document.querySelectorAll('[data-stone]')].map(({ dataset }) => dataset.point).join()"


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py upgrade", description=__doc__)
    parser.add_argument("old", type=Path, help="the dist/ that the earlier release builds")
    parser.add_argument("--release", choices=USES, default="50f48f8", help="its commit")
    parser.add_argument("--only", choices=NAMES)
    options = parser.parse_args(arguments)
    if options.only not in ("chromium", "firefox"):
        require_display()
    has_failed = False
    with launched_chromium() as chromium:
        for name in [options.only] if options.only else NAMES:
            with new_tab(name, chromium) as tab:
                try:
                    print(f"{name}: {_upgrade(tab, options.old, options.release)}", flush=True)
                except (AssertionError, Error, TimeoutError, WebDriverException) as error:
                    print(f"{name}: FAILED. {error}", flush=True)
                    has_failed = True
    sys.exit(int(has_failed))


def _upgrade(tab: Tab, old: Path, release: str) -> str:
    published = [old]

    class Publishing(SiteHandler):
        def translate_path(self, path: str) -> str:
            del self.headers["If-Modified-Since"]  # The old site may have been built last.
            return str(published[-1] / (urlsplit(path).path[1:] or "index.html"))

    with served(old, Publishing) as site:
        tab.visit(site)
        tab.use("html[data-engine=ready][data-offline=ready]")
        USES[release](tab)
        stones, stored = tab.run(STONES), items_in(tab.run(f"({BODIES})()"))
        published.append(DIST)
        tab.visit(f"{site}?again")
        tab.use("[data-action=update]")
        assert not tab.count("h1 img"), "the old service worker did not answer"
        tab.press("update")
        tab.use("h1 img")  # No earlier release has a mark beside its name.
        tab.use("html[data-engine=ready][data-offline=ready]")

    tab.visit(f"{site}?offline")
    tab.use("html[data-engine=ready][data-theme=dark]")
    assert tab.run(STONES) == stones, "the game on the board has changed"
    tab.play("c3")
    games = _open_every_game(tab)
    tab.press("view-learn", "section-puzzles")
    tab.expect_text("[data-set=own] [data-solved]", "1 of")
    lost = stored - items_in(tab.run(f"({BODIES})()"))
    assert not lost, f"lost: {lost}"
    kinds = [kind for kind, _, _ in stored]
    chapters = _check_the_rest_of_3bbfc3c(tab) if release == "3bbfc3c" else 0
    assert games + chapters == kinds.count("game"), f"{games} games are listed"
    counts = ", ".join(f"{kind}s {kinds.count(kind)}" for kind in sorted(set(kinds)))
    return f"offline after the update, all is kept: {counts}; the setting and the solved puzzle"


def _check_the_rest_of_3bbfc3c(tab: Tab) -> int:
    """Look at the lesson, the collection, the bot and the study. Return the number of chapters."""
    tab.press("view-learn")
    tab.expect_text("[data-lesson='1']", "2/6")
    tab.run("void (location.hash = 'view=collection')")
    tab.until("document.querySelectorAll('[data-action=remove]').length === 3")
    tab.press("menu", "menu-lab")
    tab.expect_text(".page-main", "Alpha")
    tab.press("view-study", "notebook")
    tab.expect_text(".study", "Club night")
    return tab.count("[data-action=open-chapter]")


def _open_every_game(tab: Tab) -> int:
    tab.press("view-games")
    tab.use("[data-action=continue]")
    count = tab.count("[data-action=continue]")
    for place in range(count):
        tab.until(f"document.querySelectorAll('[data-action=continue]')[{place}].click() ?? true")
        tab.use(".app:not([data-mode=page]) [data-stone]")
        tab.press("view-games")
    assert not tab.count(".game .warning"), "a game is called damaged"
    return count
