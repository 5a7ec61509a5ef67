"""Times a first visit, a return visit and a replaced worker, in turns with bare Pyodide."""

import shutil
import statistics
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED

from playwright.sync_api import BrowserContext, Page, sync_playwright

from tools.browsers import chromium
from tools.browsers.driving import served
from tools.browsers.marks import Samples, mark, open_page
from tools.paths import DIST
from tools.site.archives import read_zip, zipped
from tools.site.pyodide import LIBRARY, PYODIDE, compiled_library

RATIOS = (
    ("first visit ready", "bare Pyodide ready"),
    ("return visit ready", "first visit ready"),
    ("replaced worker ready", "first visit ready"),
    ("single file, return visit ready", "single file, first visit ready"),
)
COUNT_SNAPSHOTS = """new Promise((resolve) => {
  indexedDB.open("gomoku-memory-snapshot").onsuccess = ({ target: { result: database } }) => {
    const count = database.transaction("snapshots").objectStore("snapshots").count();
    count.onsuccess = () => resolve(count.result);
    database.close();
  };
})"""
FAIL_NEXT_COMMAND = "() => { self.onmessage = () => postMessage({ error: 'replaced' }); }"
FIRST_PAINT = "() => performance.getEntriesByName('first-contentful-paint')[0].startTime"
STORE_EVENTS = """(json) => new Promise((resolve) => {
  indexedDB.open("gomoku").onsuccess = ({ target: { result: database } }) => {
    const store = database.transaction("events", "readwrite").objectStore("events");
    for (const [key, text] of Object.entries(JSON.parse(json))) store.put({ key, text });
    store.transaction.oncomplete = () => resolve(database.close());
  };
})"""

BARE_PAGE = """<!doctype html><html><script>
new Worker("worker.mjs", { type: "module" }).onmessage = () => {
  document.documentElement.dataset.engine = "ready";
};
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""


def time_all(site: str, samples: Samples, runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder, served(Path(folder)) as bare:
        _write_bare_pyodide(Path(folder))
        for _ in range(runs):
            with tempfile.TemporaryDirectory() as profile, started(profile) as browser:
                samples["bare Pyodide ready"].append(mark(open_page(browser, bare), "ready"))
            _time_visits(site, "", samples)
            _time_visits((DIST / "gomoku.html").as_uri(), "single file, ", samples)


def print_ratios(samples: Samples) -> None:
    for ours, theirs in RATIOS:
        ratio = statistics.median(samples[ours]) / statistics.median(samples[theirs])
        print(f"{ours} / {theirs}: {ratio:.2f}")


def wait_for_snapshot(page: Page) -> None:
    for _ in range(300):
        if page.evaluate(COUNT_SNAPSHOTS):
            return
        page.wait_for_timeout(300)
    raise TimeoutError("The page stored no memory snapshot.")


def _time_visits(url: str, edition: str, samples: Samples) -> None:
    with tempfile.TemporaryDirectory() as profile:
        for visit in ("first visit", "return visit"):
            with started(profile) as browser:
                page = open_page(browser, url)
                samples[f"{edition}{visit} ready"].append(mark(page, "ready"))
                samples[f"{edition}{visit}, board visible"].append(page.evaluate(FIRST_PAINT))
                wait_for_snapshot(page)
                if visit == "return visit":
                    samples[f"{edition}replaced worker ready"].append(_time_replacement(page))


def _time_replacement(page: Page) -> float:
    page.workers[0].evaluate(FAIL_NEXT_COMMAND)
    page.click("[data-point=h8]")
    return mark(page, "stone") - mark(page, "click")


@contextmanager
def started(profile: str) -> Iterator[BrowserContext]:
    """A new browser process, which keeps its storage on disk in the folder `profile`."""
    path = chromium.find_or_install()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=path, args=chromium.ARGUMENTS
        ) as browser,
    ):
        browser.pages[0].wait_for_timeout(1000)  # Lets the browser finish its own start.
        yield browser


def _write_bare_pyodide(folder: Path) -> None:
    """Pyodide as npm has it, but with its library compiled, and nothing to install."""
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"):
        shutil.copy(PYODIDE / name, folder)
    library = read_zip(compiled_library() / LIBRARY)
    (folder / "python_stdlib.zip").write_bytes(zipped(library, ZIP_DEFLATED))
    (folder / "index.html").write_text(BARE_PAGE)
    (folder / "worker.mjs").write_text(BARE_WORKER)
