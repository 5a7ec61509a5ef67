"""`gomoku serve`: the web game, on this machine only."""

import errno
import threading
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from gomoku_core import messages
from gomoku_core.errors import GomokuError

LOOPBACK = "127.0.0.1"
_PACKAGE = Path(__file__).resolve().parent.parent
SITES = (_PACKAGE / "site", _PACKAGE.parent / "dist")  # When installed, and in a checkout.


class SiteHandler(SimpleHTTPRequestHandler):
    cache_control = "no-cache"
    # The system's table of MIME types may lack these or, on Windows, have them wrong.
    extensions_map = {  # noqa: RUF012 - the base class declares it so
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # The tab was closed in mid-download.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """Print no request log."""


def serve(port: int, open_browser: bool) -> None:
    """Serve until interrupted. Port 0 takes any free port."""
    with _listen(port) as server:
        address = f"http://{LOOPBACK}:{server.server_port}/"
        print(messages.say("cli.serving", address=address), flush=True)
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def site_folder(holding: str) -> Path:
    if site := next((site for site in SITES if (site / holding).exists()), None):
        return site
    raise GomokuError("cli.no_site")


def _listen(port: int) -> ThreadingHTTPServer:
    site = site_folder("index.html")
    try:
        return ThreadingHTTPServer((LOOPBACK, port), partial(SiteHandler, directory=str(site)))
    except (OSError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise GomokuError("cli.port_taken", port=port) from error
        raise GomokuError("cli.port_refused", port=port, reason=error) from error
