"""A web server and a Chromium, for the tests and tools that drive the page."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from gomoku_core.cli.serve import LOOPBACK, SiteHandler
from tools.browsers import chromium


@contextmanager
def served(folder: Path, handler: type[SiteHandler] = SiteHandler) -> Iterator[str]:
    """Serve `folder` on a free loopback port, and yield its address."""
    with ThreadingHTTPServer((LOOPBACK, 0), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


@contextmanager
def launched_chromium(arguments: Sequence[str] = chromium.ARGUMENTS) -> Iterator[Browser]:
    path = chromium.find_or_install()
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=arguments) as browser,
    ):
        yield browser


def wait_for_engine(page: Page, state: str = "ready") -> None:
    page.wait_for_selector(f"html[data-engine={state}]", state="attached", timeout=90_000)
