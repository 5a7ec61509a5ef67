"""Connects each pair of Firefox and Chromium for live play, with a reply that is slow to arrive.

Run `python -m tools.browsers.live` after a build. It needs Linux, Firefox and geckodriver.
"""

import argparse
import itertools
import sys
import time
from contextlib import ExitStack

from tools.browsers.driving import launched_chromium, served
from tools.browsers.tabs import Tab, new_tab
from tools.paths import DIST
from tools.processes import become

# WebRTC finds no address on loopback alone, so this adds a virtual link inside a namespace.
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


def _open_link(sender: Tab, receiver: Tab) -> None:
    receiver.run(f"void (location.href = {sender.use('dialog [name=link]', 'value')!r})")


def _connects(host: Tab, guest: Tab, delay: float) -> bool:
    """Whether a move gets through when the host opens the reply `delay` seconds late."""
    for selector in (
        "[data-action=setup]",
        "[name=mode][value=online]",
        "[value=live]",
        "[data-action=start]",
    ):
        host.use(selector, "click()")
    _open_link(host, guest)
    guest.use("dialog [name=link]")
    time.sleep(delay)
    began = time.monotonic()
    try:
        _open_link(guest, host)
        host.use("body:not(:has(dialog, [data-action=invite]))")
        host.play("h8")
        guest.use("[data-point=h8][data-stone]")
    except TimeoutError as error:
        print(f"FAILED. {error}", flush=True)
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

    hosts, guests = ([name] if name else NAMES for name in (options.host, options.guest))
    passes = []
    with served(DIST) as url, launched_chromium() as chromium:
        for delay, *names in itertools.product(options.delays, hosts, guests):
            print(f"{' invites '.join(names)}, {delay:g} s: ", end="", flush=True)
            with ExitStack() as stack:
                host, guest = (stack.enter_context(new_tab(name, chromium)) for name in names)
                for tab in (host, guest):
                    tab.visit(url)
                    tab.use("html[data-engine=ready]")
                passes.append(_connects(host, guest, delay))
    sys.exit(0 if all(passes) else 1)


if __name__ == "__main__":
    main()
