"""Times Study: stepping through a large tree, and importing and exploring a large collection."""

import argparse
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from time import monotonic

from playwright.sync_api import Browser, Page

from tools.browsers.driving import launched_chromium, served, wait_for_engine
from tools.browsers.heavy_work import open_settled
from tools.browsers.marks import Samples, print_samples
from tools.browsers.synthetic import synthetic_rif, synthetic_tree
from tools.paths import CACHE, DIST

IMPORT_MS = 900_000
# From a click or a keystroke to the frame after the next change within an element.
STOPWATCH = """(selector) => {
  window.time = new Promise((resolve) => {
    let began;
    const begin = ({ timeStamp }) => (began ??= timeStamp);
    for (const type of ["click", "input"]) addEventListener(type, begin, true);
    setTimeout(() => resolve(null), 10000);
    const changes = { subtree: true, childList: true, characterData: true };
    new MutationObserver((_, observer) => {
      if (!began) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    }).observe(document.querySelector(selector), changes);
  });
}"""


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py measure-study", description=__doc__)
    parser.add_argument("--games", type=int, nargs="*", default=[15_000, 150_000])
    parser.add_argument("--library", type=Path, nargs="*", help="trees (a synthetic one)")
    options = parser.parse_args(arguments)
    samples: Samples = defaultdict(list)
    libraries = options.library
    if libraries is None:
        libraries = [_made("synthetic-150000.sgf", partial(synthetic_tree, 150_000))]
    with served(DIST) as site:
        for library in libraries:
            with launched_chromium() as browser:
                _time_steps(_open(browser, f"{site}#view=open"), library, samples)
        for games in options.games:
            file = _made(f"synthetic-{games}.rif", partial(synthetic_rif, games))
            with launched_chromium() as browser:
                page = _open(browser, f"{site}#view=collection")
                _time_import(browser, page, file)
                _time_answers(page, f"{games} games", samples)
    print_samples(samples)


def _made(name: str, make: Callable[[], str]) -> Path:
    if not (file := CACHE / name).exists():
        file.write_text(make(), "utf-8")
    return file


def _open(browser: Browser, url: str) -> Page:
    page = open_settled(browser, url)
    page.wait_for_timeout(5000)  # For the memory snapshot, which is made when idle.
    return page


def _time(page: Page, watched: str, pressed: str) -> float:
    page.evaluate(STOPWATCH, watched)
    page.click(pressed)
    return float(page.evaluate("time"))


def _time_steps(page: Page, library: Path, samples: Samples) -> None:
    """Time stepping down five lines and back, taking a random branch at each fork."""
    rng = Random(0)
    page.set_input_files("[name=file]", library)
    page.wait_for_selector("[data-mode=study]")
    name = f"{library.name}, {page.get_attribute('html', 'data-tree-nodes')} nodes, a step"
    for _ in range(5):
        for _ in range(8):
            if branches := page.locator("[data-action=enter]").count():
                pressed = f"[data-action=enter] >> nth={rng.randrange(branches)}"
            elif page.input_value("[name=ply]") != page.get_attribute("[name=ply]", "max"):
                pressed = "[data-action=redo]"
            else:
                break
            samples[name].append(_time(page, ".points", pressed))
        while page.locator("[data-stone]").count():
            samples[name].append(_time(page, ".points", "[data-action=undo]"))


def _time_import(browser: Browser, page: Page, file: Path) -> None:
    before, started = _megabytes(browser, "VmRSS"), monotonic()
    page.set_input_files("[name=games]", file)
    page.wait_for_selector("[data-imported]", timeout=IMPORT_MS)
    print(f"{file.name}, {file.stat().st_size / 1e6:.0f} MB: {page.inner_text('[data-imported]')}")
    seconds, peak = monotonic() - started, _megabytes(browser, "VmHWM")
    print(f"  {seconds:.0f} s. The tab: {before} MB before, and at most {peak} MB", flush=True)


def _megabytes(browser: Browser, field: str) -> int | None:
    """Return the memory of the largest renderer process, which holds the page. Linux only."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    files = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]
    rows = [row.split() for file in files if file.exists() for row in file.read_text().splitlines()]
    return max((int(row[1]) * 1024 // 10**6 for row in rows if row[0] == f"{field}:"), default=None)


def _time_answers(page: Page, name: str, samples: Samples) -> None:
    page.reload()
    wait_for_engine(page)
    started = monotonic()
    page.click("[data-action=explore]")
    page.wait_for_selector("[data-explored]")
    samples[f"{name}, read after a reload"].append(1000 * (monotonic() - started))
    for choice in range(5):
        for ply in range(6):
            rows = page.locator("[data-action=explore-move]").count()
            pressed = f"[data-action=explore-move] >> nth={choice % rows}"
            samples[f"{name}, {'first moves' if ply < 2 else 'later moves'}"].append(
                _time(page, ".side", pressed)
            )
        for ply in reversed(range(6)):
            samples[f"{name}, {'first moves' if ply < 3 else 'later moves'}"].append(
                _time(page, ".side", "[data-action=undo]")
            )
    page.click(".filter summary")
    for player in ("Player 1", "Player 22", "Player", "Player 5", "ж"):
        page.evaluate(STOPWATCH, "[data-explored]")
        page.fill("[name=player]", player)
        samples[f"{name}, a new filter"].append(page.evaluate("time"))
