"""Measures what is published: the embedded board, exported pages, puzzles and bots."""

import argparse
import gzip
from collections import defaultdict
from itertools import islice
from random import Random
from time import monotonic

from playwright.sync_api import Browser, Page

from gomoku_core import formats
from gomoku_core.ai import Engine
from gomoku_core.coach.puzzles import Puzzle, listed
from gomoku_core.publish import page as pages
from gomoku_core.publish.posing import pose
from gomoku_core.steps import finish
from tools.browsers.driving import launched_chromium, served
from tools.browsers.heavy_work import open_settled
from tools.browsers.marks import Samples, print_samples
from tools.browsers.synthetic import synthetic_tree
from tools.browsers.tours.tour import LONG_GAME
from tools.paths import DIST

BOARDS = """async ([link, count]) => {
  const frame = () => new Promise((then) => requestAnimationFrame(() => setTimeout(then)));
  const button = (board) => board.shadowRoot.querySelector("[data-action=previous]");
  const times = [performance.now()];
  document.body.innerHTML = `<gomoku-board link="${link}"></gomoku-board>`.repeat(count);
  for (const board of [document.body.firstChild, document.body.lastChild]) {
    do await frame();
    while (!button(board));
    times.push(performance.now());
  }
  button(document.body.firstChild).click();
  await frame();
  return [times[1] - times[0], times[2] - times[0], performance.now() - times[2]];
}"""


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py measure-sharing", description=__doc__)
    parser.add_argument("--puzzles", type=int, default=5, help="of each kind")
    count = parser.parse_args(arguments).puzzles
    _print_sizes()
    samples: Samples = defaultdict(list)
    with served(DIST) as site, launched_chromium() as browser:
        _time_boards(browser, site, samples)
        page = open_settled(browser, site)
        _time_puzzles(page, site, count, samples)
        _time_bots(page, site, samples)
    print_samples(samples)


def _print_sizes() -> None:
    script, engine = (DIST / "embed.js").read_text("utf-8"), Engine()
    packed = sum(len(gzip.compress((DIST / n).read_bytes(), 6)) for n in ("embed.html", "embed.js"))
    print(f"embed.html and embed.js, gzipped: {packed / 1000:.0f} kB")
    by_fours = (each for each in listed().values() if each.kind == "fours")
    fullest = islice(sorted(by_fours, key=lambda each: -each.stones), 12)
    posed = [finish(pose(engine, Puzzle.from_link(each.link))) for each in fullest]
    contents = {"the 12 fullest puzzles by fours": [pages.item_of_puzzle(p, "en") for p in posed]}
    for text in (LONG_GAME, synthetic_tree(500), synthetic_tree(2000)):
        record = formats.read(text)[0]
        contents[f"{record.root.count_nodes() - 1} moves"] = [pages.item_of_record(record)]
    for name, items in contents.items():
        html = pages.write_page(items, "", script, "en", "https://example.org/gomoku/")
        print(f"A page of {name}: {len(html.encode()) / 1000:.0f} kB")


def _time_boards(browser: Browser, site: str, samples: Samples) -> None:
    for _ in range(5):
        with browser.new_page() as page:
            page.goto(f"{site}embed.html#puzzle=1")  # It shows no board, so nothing is warmed up.
            first, drawn, stepped = page.evaluate(BOARDS, [LONG_GAME, 20])
        samples["The first of 20 boards drawn"].append(first)
        samples["All 20 drawn"].append(drawn)
        samples["A step on one of them"].append(stepped)


def _time_puzzles(page: Page, site: str, count: int, samples: Samples) -> None:
    for kind in ("fours", "threats", "defence", "trap"):
        for each in Random(1).sample([p for p in listed().values() if p.kind == kind], count):
            samples[f"Answers worked out: {kind}"].append(time_answers(page, site, each.link))


def time_answers(page: Page, site: str, link: str) -> float:
    page.goto(site + link)
    page.wait_for_url(site)
    page.click("[data-action=menu]")
    page.click("[data-action=menu-share]")
    time = _time(page, "[type=radio][value=puzzle]", "[data-task] + .link-box")
    page.keyboard.press("Escape")
    return time


def _time_bots(page: Page, site: str, samples: Samples) -> None:
    page.goto(f"{site}#view=workshop")
    page.select_option("[name=trial]", "play")
    for _ in range(3):
        page.select_option("[name=bot]", "random")
        samples["Run to a bot's first move"].append(
            _time(page, "[data-action=run]", "[data-stone]")
        )
        page.select_option("[name=color]", "white")
        page.select_option("[name=bot]", "monte_carlo")
        page.click("[data-action=run]")
        for stones, point in enumerate(["h8", "d4", "l4", "d12"]):
            reply = f"[data-stone] >> nth={2 * stones + 1}"
            time = _time(page, f"[data-point={point}]", reply)
            samples["A move of the Monte Carlo example"] += [time] if stones else []
        page.click("[data-action=run]")
        page.wait_for_selector("[data-stone]", state="detached")
        page.select_option("[name=color]", "black")


def _time(page: Page, pressed: str, shown: str) -> float:
    began = monotonic()
    page.click(pressed)
    while not page.locator(shown).count():  # Playwright's own wait looks only twice a second.
        if monotonic() - began > 300:
            raise TimeoutError(shown)
        page.wait_for_timeout(20)
    return 1000 * (monotonic() - began)
