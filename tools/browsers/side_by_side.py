"""Times this release's page in turns with another's."""

import argparse
import json
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from pathlib import Path
from random import Random

from playwright.sync_api import Page

from gomoku_core.coach.puzzles import listed
from tools.browsers.driving import launched_chromium, served
from tools.browsers.heavy_work import FORTY_MOVES, open_settled, time_review
from tools.browsers.marks import Samples, mark, open_page, print_samples
from tools.browsers.sharing import time_answers
from tools.browsers.start_up import FIRST_PAINT, STORE_EVENTS, started, wait_for_snapshot
from tools.browsers.synthetic import synthetic_log
from tools.site.assembly import SINGLE_FILE, built_site

PUZZLES_IN_BOTH = 1500


def time_starts(urls: dict[str, str], runs: int, samples: Samples) -> None:
    def note(name: str, page: Page) -> None:
        samples[f"ready, {name}"].append(mark(page, "ready"))
        samples[f"board visible, {name}"].append(page.evaluate(FIRST_PAINT))

    urls = urls | {"new with 50,000 events": urls["new"]}
    with ExitStack() as stack:
        profiles = {name: stack.enter_context(tempfile.TemporaryDirectory()) for name in urls}
        for name, url in urls.items():
            with started(profiles[name]) as browser:
                wait_for_snapshot(page := open_page(browser, url))
                page.wait_for_selector("html:is([data-offline=ready], [data-offline=single_file])")
                if "events" in name:
                    page.evaluate(STORE_EVENTS, json.dumps(synthetic_log(50_000)))
        for _ in range(runs):
            for name, url in urls.items():
                with started(profiles[name]) as browser:
                    note(f"return visit, {name}", open_page(browser, url))
                if "events" not in name:
                    with tempfile.TemporaryDirectory() as empty, started(empty) as browser:
                        note(f"first visit, {name}", open_page(browser, url))


def time_reviews(urls: dict[str, str], runs: int, samples: Samples) -> None:
    with launched_chromium() as browser:
        for moves in FORTY_MOVES[:runs]:
            for name, url in urls.items():
                samples[f"review of 40 moves, {name}"].append(time_review(browser, url, moves))


def time_puzzles(urls: dict[str, str], runs: int, samples: Samples) -> None:
    puzzles = [each for each in listed().values() if each.number <= PUZZLES_IN_BOTH]
    with launched_chromium() as browser:
        pages = {name: open_settled(browser, url) for name, url in urls.items()}
        for kind in ("fours", "trap", "defence", "threats"):
            for each in Random(3).sample([p for p in puzzles if p.kind == kind], runs):
                for name, page in pages.items():
                    samples[f"{kind}, {name}"].append(time_answers(page, urls[name], each.link))


TIMERS = {
    "start": time_starts,
    "single-file": time_starts,
    "review": time_reviews,
    "puzzles": time_puzzles,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path, help="the built site of another release")
    parser.add_argument("what", choices=TIMERS)
    parser.add_argument("--runs", type=int, default=5)
    options, samples = parser.parse_args(), defaultdict[str, list[float]](list)
    with ExitStack() as stack:
        urls = {
            name: (site / SINGLE_FILE).resolve().as_uri()
            if options.what == "single-file"
            else stack.enter_context(served(site))
            for name, site in {"old": options.old, "new": built_site()}.items()
        }
        TIMERS[options.what](urls, options.runs, samples)
    print_samples(dict(sorted(samples.items())))


if __name__ == "__main__":
    main()
