"""Measures what the browser downloads."""

import re
import threading
from pathlib import Path

from playwright.sync_api import Browser

from gomoku_core.cli.serve import SiteHandler
from tools.browsers.driving import served, wait_for_engine
from tools.paths import DIST
from tools.site.archives import gzipped


def play_files(site: Path) -> list[Path]:
    """The page, its modules and its two workers, with the wording of the largest language."""
    page = site / "index.html"
    modules = re.findall(r'rel="modulepreload" href="(.+?)"', page.read_text("utf-8"))
    wording = max(
        site.glob("assets/*/first-*.js"), key=lambda path: len(gzipped(path.read_bytes()))
    )
    workers = [site / "service-worker.js", *site.glob("assets/*/worker.js")]
    return [page, *(site / path for path in modules), wording, *workers]


def print_sizes(browser: Browser) -> None:
    sent: list[bytes] = []
    has_moved = threading.Event()

    class Counting(SiteHandler):
        def copyfile(self, source, outputfile) -> None:  # type: ignore[no-untyped-def]
            if self.path.endswith("extras.bin"):
                has_moved.wait(90)  # Shows that the first move does without them.
            sent.append(body := source.read())
            outputfile.write(body)

    with served(DIST, Counting) as site, browser.new_page() as page:
        page.goto(site)
        wait_for_engine(page)
        page.click("[data-point=h8]")
        page.wait_for_selector("[data-stone=white]")
        before_first_move = sent.copy()
        has_moved.set()
        page.wait_for_selector("html[data-offline=ready]")

    downloads = {
        "until the first move is answered": before_first_move,
        "until ready offline": sent,
        "shell for Play": [path.read_bytes() for path in play_files(DIST)],
        "library": _read("assets/*/python_stdlib.zip.bin"),
        "wheel": _read("assets/*/*.whl.bin"),
        "extras": _read("assets/*/extras.bin"),
    }
    sizes = {
        f"{name}, gzipped": sum(len(gzipped(body)) for body in bodies)
        for name, bodies in downloads.items()
    }
    sizes["single file"] = (DIST / "gomoku.html").stat().st_size
    for name, size in sizes.items():
        print(f"{name:44}{size / 1000:8.0f} kB")


def _read(*patterns: str) -> list[bytes]:
    return [path.read_bytes() for pattern in patterns for path in DIST.glob(pattern)]
