"""A static host like GitHub Pages, on loopback, that can be made to fail."""

import threading
from contextlib import ExitStack
from fnmatch import fnmatch
from pathlib import Path
from urllib.parse import urlsplit

from gomoku_core.cli.serve import SiteHandler
from tools.browsers.driving import served

PATH = "some/path/"
NEXT_VERSION = "999.0.0"


class Host:
    """`sites` maps paths to folders. `faults` maps a pattern for the end of a path to its fault."""

    def __init__(self, site):
        self.sites = {PATH: site}
        self.faults = {}
        self.requests = []
        self.release_held = threading.Event()
        self._running = ExitStack()
        self.origin = self._running.enter_context(served(site, _handler(self)))
        self.url = self.origin + PATH

    def stop(self):
        self.release_held.set()
        self._running.close()

    def times_sent(self, ending):
        return sum(path.endswith(ending) for path in self.requests)


def _handler(host):
    class Handler(SiteHandler):
        cache_control = "max-age=600"

        def translate_path(self, path):
            path = urlsplit(path).path[1:]
            prefix = max((p for p in host.sites if path.startswith(p)), key=len, default=None)
            if prefix is None:
                return ""
            return str(host.sites[prefix] / (path.removeprefix(prefix) or "index.html"))

        def do_GET(self):  # noqa: N802 - named by http.server
            host.requests.append(self.path)
            del self.headers["If-Modified-Since"]  # Builds made in one second look alike by date.
            faults = host.faults.items()
            fault = next((fault for end, fault in faults if fnmatch(self.path, f"*{end}")), None)
            if fault is None:
                super().do_GET()
            elif isinstance(fault, int):
                self.send_error(fault)
            else:
                self._send_badly(fault, Path(self.translate_path(self.path)).read_bytes())

        def _send_badly(self, fault, data):
            data = {"garbled": bytes(len(data)), "replaced": b"<h1>Sign in</h1>"}.get(fault, data)
            self.send_response(200)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            self.wfile.write(data[: len(data) // 2])
            if fault == "held":
                host.release_held.wait(120)
            if fault != "cut":
                self.wfile.write(data[len(data) // 2 :])

    return Handler
