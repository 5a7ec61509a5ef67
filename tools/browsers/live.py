"""Connects each pair of Firefox and Chromium for live play, with a reply that is slow to arrive.

Run `python -m tools.browsers.live` after a build. It needs Linux, Firefox and geckodriver.
"""

import argparse
import itertools
import os
import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

from playwright.sync_api import Browser

from tools.browsers.driving import launched_chromium, served
from tools.browsers.other_browsers import BROWSERS
from tools.paths import DIST
from tools.processes import become

# WebRTC finds no address on loopback alone. Both ends of this cable lie inside the namespace.
PRIVATE_NETWORK = [
    *("unshare", "--user", "--map-root-user", "--net", "sh", "-ec"),
    """PATH="$PATH:/usr/sbin:/sbin"
    ip link set lo up
    ip link add near type veth peer name far
    ip address add 10.0.0.1/24 dev near
    ip link set near up
    ip link set far up
    ip route add default dev near
    exec "$@"
    """,
    "sh",
]
NAMES = ("firefox", "chromium")
PATIENCE_S = 40


class Device:
    """A page in either browser, driven by scripts so that both drivers are used alike."""

    def __init__(self, name: str, url: str, chromium: Browser, stack: ExitStack) -> None:
        self.run: Callable[[str], Any]
        if name == "firefox":
            driver = stack.enter_context(BROWSERS[name]())
            driver.get(url)
            self.run = lambda script: driver.execute_script(f"return {script}")
        else:
            page = stack.enter_context(chromium.new_context()).new_page()
            page.goto(url)
            self.run = page.evaluate
        self.use("html[data-engine=ready]")

    def use(self, selector: str, member: str = "tagName") -> Any:
        """Wait for an element, then evaluate one of its members."""
        element, end = f"document.querySelector({selector!r})", time.monotonic() + PATIENCE_S
        while not self.run(f"!!{element}"):
            if time.monotonic() > end:
                raise TimeoutError(self.run("document.querySelector('dialog')?.innerText"))
            time.sleep(0.1)
        return self.run(f"{element}.{member}")

    def press(self, *selectors: str) -> None:
        for selector in selectors:
            self.use(selector, "click()")

    def open_link_of(self, other: "Device") -> None:
        self.run(f"void (location.href = {other.use('dialog [name=link]', 'value')!r})")


def _connects(host: Device, guest: Device, delay: float) -> bool:
    host.press("[data-action=setup]", "[value=afar]", "[value=live]", "[data-action=start]")
    guest.open_link_of(host)
    guest.use("dialog [name=link]")
    time.sleep(delay)
    began = time.monotonic()
    try:
        host.open_link_of(guest)
        host.use("body:not(:has(dialog, [data-action=invite]))")
        host.press("[data-point=h8]")
        guest.use("[data-point=h8][data-stone]")
    except TimeoutError as error:
        print(f"FAILED. The page says: {error}", flush=True)
        return False
    print(f"the first move arrived {time.monotonic() - began:.1f} s after the reply", flush=True)
    return True


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("delays", nargs="*", type=float, default=[13], help="in seconds")
    parser.add_argument("--host", choices=NAMES)
    parser.add_argument("--guest", choices=NAMES)
    parser.add_argument("--isolated", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.isolated:
        become(["/usr/bin/env", *PRIVATE_NETWORK, *sys.orig_argv, "--isolated"])
    os.environ["SE_OFFLINE"] = "true"  # Selenium is to use the driver given, and fetch none.

    hosts, guests = ([name] if name else NAMES for name in (options.host, options.guest))
    passes = []
    with served(DIST) as url, launched_chromium() as chromium:
        for delay, *names in itertools.product(options.delays, hosts, guests):
            print(f"{' invites '.join(names)}, {delay:g} s: ", end="", flush=True)
            with ExitStack() as stack:
                host, guest = (Device(name, url, chromium, stack) for name in names)
                passes.append(_connects(host, guest, delay))
    sys.exit(0 if all(passes) else 1)


if __name__ == "__main__":
    main()
