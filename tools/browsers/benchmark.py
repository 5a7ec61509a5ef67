"""Measures the page's size, its start-up, and how soon it answers a click."""

import argparse
import os
import random
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import Browser, Page

from gomoku_core.ai import Engine
from gomoku_core.coach.puzzles import Puzzle, listed
from tools.browsers import heavy_work, start_up
from tools.browsers.driving import launched_chromium, served, wait_for_engine
from tools.browsers.marks import Samples, mark, open_page, print_samples
from tools.browsers.sizes import print_sizes
from tools.paths import DIST

# A middle game with threes on both sides, in which nobody has a four.
MOVES = "h8 i9 i7 g9 h9 h7 j8 g8 g6 k9 i8 i6 j5 f9 e10 f8 f7 k8".split()  # noqa: SIM905
AGAINST_TOP_LEVEL = "#moves=g8h9h7f9&black=human&white=ai&level=10"
"""The opening is off the centre, so that the AI must search and cannot use its book."""

PRESS_MS = 60


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py measure", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="starts of each kind (5)")
    parser.add_argument(
        "--library", type=Path, nargs="+", default=[], help="large trees, to time their use"
    )
    options = parser.parse_args(arguments)
    runs = options.runs
    if hasattr(os, "getloadavg"):
        print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} before the run")

    samples: Samples = defaultdict(list)
    with served(DIST) as site:
        start_up.time_all(site, samples, runs)
        with launched_chromium() as browser:
            print(f"Chromium {browser.version}\n")
            print_sizes(browser)
            _time_stones(browser, site, samples)
            _time_stones_while_pondering(browser, site, samples)
            _time_cancels(browser, site, samples)
            _time_tries(browser, site, samples)
            heavy_work.time_all(browser, site, samples, runs, options.library)

    print_samples(samples)
    print()
    start_up.print_ratios(samples)


def _time_stones(browser: Browser, site: str, samples: Samples) -> None:
    for rule in ("freestyle", "renju"):
        with open_page(browser, f"{site}#rule={rule}&black=human&white=human") as page:
            page.wait_for_selector("html[data-offline=ready]")
            for point in MOVES:
                samples[f"click to stone drawn, {rule}"].append(_time_stone(page, point))


def _time_stones_while_pondering(browser: Browser, site: str, samples: Samples) -> None:
    with open_page(browser, site + AGAINST_TOP_LEVEL) as page:
        page.click("[data-action=menu]")
        page.click("[data-action=menu-settings]")
        page.check("[name=ponder]")
        page.keyboard.press("Escape")
        for _ in range(10):
            page.wait_for_timeout(1000)
            samples["click to stone drawn, AI pondering"].append(_time_stone(page, "j6"))
            page.click("[data-action=undo]")


def _time_stone(page: Page, point: str) -> float:
    page.click(f"[data-point={point}]", delay=PRESS_MS)
    return mark(page, "stone") - mark(page, "click")


def _time_tries(browser: Browser, site: str, samples: Samples) -> None:
    """The three most natural first moves in each of 40 puzzles, drawn at random."""
    engine = Engine()
    with open_page(browser, site) as page:
        page.wait_for_selector("html[data-offline=ready]")
        for link in random.Random(0).sample(list(listed()), 40):
            page.goto(site + link)
            page.wait_for_url(site)
            for point in engine.ranked_moves(Puzzle.from_link(link).board)[:3]:
                page.evaluate(heavy_work.STOPWATCH, ["click", ["html:not([data-try=''])"]])
                page.click(f"[data-point={point}]")
                samples["try at a puzzle judged"] += page.evaluate("times")
                page.click("[data-action=undo]")
                page.wait_for_selector("html[data-try='']", state="attached")


def _time_cancels(browser: Browser, site: str, samples: Samples) -> None:
    rng = random.Random(0)
    with open_page(browser, site + AGAINST_TOP_LEVEL) as page:
        page.wait_for_selector("html[data-offline=ready]")
        for action in ["undo"] * 10 + ["new"] * 10:
            page.click("[data-point=j6]")
            wait_for_engine(page, "thinking")
            page.wait_for_timeout(rng.uniform(0, 300))
            page.click(f"[data-action={action}]")
            delay = mark(page, "ready") - mark(page, "click")
            samples[f"{action} to search stopped"].append(delay)
