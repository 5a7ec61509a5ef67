"""Measures the page's size, its start-up, and how soon it answers a click."""

import argparse
import os
import random
import shutil
import statistics
import tempfile
from collections import defaultdict
from pathlib import Path
from zipfile import ZIP_DEFLATED

from playwright.sync_api import Browser, Page

from gomoku_core.cli.serve import SiteHandler
from tools.browsers import heavy_work
from tools.browsers.driving import launched_chromium, served, wait_for_engine
from tools.paths import DIST
from tools.site.archives import gzipped, read_zip, zipped
from tools.site.pyodide import LIBRARY, PYODIDE, compiled_library, compiled_wheel

Samples = dict[str, list[float]]

# A middle game with threes on both sides, in which nobody has a four.
MOVES = "h8 i9 i7 g9 h9 h7 j8 g8 g6 k9 i8 i6 j5 f9 e10 f8 f7 k8".split()  # noqa: SIM905
AGAINST_TOP_LEVEL = f"#moves={''.join(MOVES[:4])}&black=human&white=ai&level=10"
PRESS_MS = 60

# Notes when each thing happens, by the page's own clock, which starts with the navigation.
PROBE = """
window.marks = {};
const afterNextFrame = (note) => requestAnimationFrame(() => setTimeout(note));
addEventListener("click", (event) => { marks = { click: event.timeStamp }; }, true);
new MutationObserver((changes) => {
  const now = marks;
  for (const { attributeName, target } of changes) {
    if (attributeName === "data-stone") afterNextFrame(() => { now.stone ??= performance.now(); });
    else if (target.dataset.engine === "ready") now.ready ??= performance.now();
  }
}).observe(document, { subtree: true, attributeFilter: ["data-stone", "data-engine"] });
"""
FIRST_PAINT = "() => performance.getEntriesByName('first-contentful-paint')[0].startTime"

BARE_PAGE = """<!doctype html><html><script>
new Worker("worker.mjs", { type: "module" }).onmessage = () => {
  document.documentElement.dataset.engine = "ready";
};
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py measure", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="cold starts of each kind (5)")
    parser.add_argument("--library", type=Path, help="a large game file, to time its opening")
    options = parser.parse_args(arguments)
    runs = options.runs
    if hasattr(os, "getloadavg"):
        print(f"{os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f} before the run")

    samples: Samples = defaultdict(list)
    with (
        tempfile.TemporaryDirectory() as folder,
        served(Path(folder)) as bare,
        served(DIST) as site,
    ):
        _write_bare_pyodide(Path(folder))
        for _ in range(runs):
            _time_cold_starts(site, bare, samples)
        with launched_chromium() as browser:
            print(f"Chromium {browser.version}\n")
            _print_sizes(browser)
            _time_stones(browser, site, samples)
            _time_stones_while_pondering(browser, site, samples)
            _time_cancels(browser, site, samples)
            heavy_work.time_all(browser, site, samples, runs, options.library)

    print(f"\n{'milliseconds':44}{'median':>8}{'worst':>8}{'samples':>9}")
    for name, times in samples.items():
        print(f"{name:44}{statistics.median(times):8.0f}{max(times):8.0f}{len(times):9}")
    ours, theirs = (
        statistics.median(samples[f"{who} ready"]) for who in ("engine", "bare Pyodide")
    )
    print(f"\nengine ready / bare Pyodide ready: {ours / theirs:.2f}")


def _write_bare_pyodide(folder: Path) -> None:
    """Pyodide as npm has it, but with its library compiled, and nothing to install."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"):
        shutil.copy(PYODIDE / name, folder)
    library = read_zip(compiled_library() / LIBRARY)
    (folder / "python_stdlib.zip").write_bytes(zipped(library, ZIP_DEFLATED))
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "worker.mjs").write_text(BARE_WORKER)


def _open(browser: Browser, url: str) -> Page:
    page = browser.new_page()
    page.add_init_script(PROBE)
    page.goto(url)
    _mark(page, "ready")
    return page


def _mark(page: Page, name: str) -> float:
    """Polls slowly, so as to take little time from what is being measured."""
    mark = page.wait_for_function("(name) => marks[name]", arg=name, polling=200, timeout=90_000)
    return float(mark.json_value())


def _time_cold_starts(site: str, bare: str, samples: Samples) -> None:
    urls = {"engine": site, "bare Pyodide": bare, "single file": (DIST / "gomoku.html").as_uri()}
    for name, url in urls.items():
        with launched_chromium() as browser:
            browser.new_page().wait_for_timeout(1000)  # Lets the browser finish its own start.
            page = _open(browser, url)
            if url == site:
                samples["board visible"].append(page.evaluate(FIRST_PAINT))
            samples[f"{name} ready"].append(_mark(page, "ready"))


def _print_sizes(browser: Browser) -> None:
    sent: list[bytes] = []

    class Counting(SiteHandler):
        def copyfile(self, source, outputfile) -> None:  # type: ignore[no-untyped-def]
            sent.append(body := source.read())
            outputfile.write(body)

    with served(DIST, Counting) as site, _open(browser, site) as page:
        page.wait_for_selector("html[data-offline=ready]")
    shell = [DIST / "index.html", DIST / "service-worker.js", *DIST.glob("assets/*/worker.js")]
    sizes = {
        "first visit, gzipped, until ready offline": sum(len(gzipped(body)) for body in sent),
        "shell, gzipped": sum(len(gzipped(path.read_bytes())) for path in shell),
        "wheel that the browser loads": compiled_wheel().stat().st_size,
        "single file": (DIST / "gomoku.html").stat().st_size,
    }
    for name, size in sizes.items():
        print(f"{name:44}{size / 1000:8.0f} kB")


def _time_stones(browser: Browser, site: str, samples: Samples) -> None:
    for rule in ("freestyle", "renju"):
        with _open(browser, f"{site}#rule={rule}&black=human&white=human") as page:
            page.wait_for_selector("html[data-offline=ready]")
            for point in MOVES:
                samples[f"click to stone drawn, {rule}"].append(_time_stone(page, point))


def _time_stones_while_pondering(browser: Browser, site: str, samples: Samples) -> None:
    with _open(browser, site + AGAINST_TOP_LEVEL) as page:
        page.click("[data-action=settings]")
        page.check("[name=ponder]")
        page.keyboard.press("Escape")
        for _ in range(10):
            page.wait_for_timeout(1000)
            samples["click to stone drawn, AI pondering"].append(_time_stone(page, "j6"))
            page.click("[data-action=undo]")


def _time_stone(page: Page, point: str) -> float:
    page.click(f"[data-point={point}]", delay=PRESS_MS)
    return _mark(page, "stone") - _mark(page, "click")


def _time_cancels(browser: Browser, site: str, samples: Samples) -> None:
    rng = random.Random(0)
    with _open(browser, site + AGAINST_TOP_LEVEL) as page:
        page.wait_for_selector("html[data-offline=ready]")
        for action in ["undo"] * 10 + ["new"] * 10:
            page.click("[data-point=j6]")
            wait_for_engine(page, "thinking")
            page.wait_for_timeout(rng.uniform(0, 300))
            page.click(f"[data-action={action}]")
            delay = _mark(page, "ready") - _mark(page, "click")
            samples[f"{action} to search stopped"].append(delay)
