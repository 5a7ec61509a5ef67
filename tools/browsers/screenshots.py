"""Photographs every screen at each size, in each theme and language, to be looked over."""

import argparse
import base64
import itertools
import sys
from pathlib import Path

from playwright.sync_api import Browser, Page

from gomoku_core.messages import LANGUAGES
from tools.browsers.driving import launched_chromium, served, wait_for_engine
from tools.browsers.inspection import Inspection
from tools.browsers.tours import TOURS
from tools.browsers.tours.publish import readme
from tools.browsers.tours.tour import MIDDLE_GAME, Tour
from tools.paths import CACHE, DIST, ROOT, WEB
from tools.processes import say

DEVICES = {
    "phone": (360, 640),
    "short-phone": (375, 600),
    "tall-phone": (390, 844),
    "phone-sideways": (640, 360),
    "tablet": (820, 1180),
    "tablet-sideways": (1180, 820),
    "small-tablet-sideways": (1024, 768),
    "laptop": (1366, 768),
}
THEMES = ("light", "dark")


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py screenshots", description=__doc__)
    choices = {"device": DEVICES, "theme": THEMES, "language": LANGUAGES, "tour": TOURS}
    for name, allowed in choices.items():
        parser.add_argument(f"--{name}", choices=allowed, action="append", help="default: all")
    parser.add_argument("--out", type=Path, default=CACHE / "screenshots")
    parser.add_argument(
        "--artwork", action="store_true", help="redraw the icons, link preview and README pictures"
    )
    parser.add_argument(
        "--check",
        action="store_true",
        help="take no pictures: list what is cut off, and what axe finds inaccessible",
    )
    options = parser.parse_args(arguments)
    with served(DIST) as address, launched_chromium() as browser:
        if options.artwork:
            _draw_artwork(browser, address)
            return
        if options.check:
            sys.exit("\n".join(_cut_off(browser, address, options)) or 0)
        looks = itertools.product(
            options.device or DEVICES, options.theme or THEMES, options.language or LANGUAGES
        )
        for device, theme, language in looks:
            page = _open(browser, address, DEVICES[device], theme, language)
            _walk(Tour(page, address, options.out / f"{device}-{theme}-{language}"), options)
            page.context.close()
    say(f"The screenshots are in {options.out}.")


def _walk(tour: Tour, options: argparse.Namespace) -> None:
    for name, visit in TOURS.items():  # In this order: the last one leaves the game.
        if name in (options.tour or TOURS):
            visit(tour)


def _cut_off(browser: Browser, address: str, options: argparse.Namespace) -> list[str]:
    sizes = [DEVICES[device] for device in options.device or DEVICES]
    languages = options.language or LANGUAGES[::-1]
    page = _open(browser, address, sizes[-1], (options.theme or THEMES)[0], "en", scale=1)
    inspection = Inspection(page, address, dict.fromkeys(languages, sizes), runs_axe=True)
    _walk(inspection, options)
    return inspection.faults()


def _open(
    browser: Browser, url: str, size: tuple[int, int], theme: str, language: str, scale: float = 1.5
) -> Page:
    page = browser.new_page(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=scale,
        color_scheme="dark" if theme == "dark" else "light",
        locale=language,
        has_touch=True,
        reduced_motion="reduce",
    )
    page.goto(url)
    wait_for_engine(page)
    return page


def _draw_artwork(browser: Browser, address: str) -> None:
    page = _open(browser, address + MIDDLE_GAME, (1200, 630), "light", "en", scale=1)
    page.wait_for_selector("html[data-offline=ready]")
    page.screenshot(path=WEB / "public/preview.png")
    for language in ("en", "zh"):  # The README's languages.
        page = _open(browser, address, (1280, 720), "light", language, scale=0.75)
        readme(Tour(page, address, ROOT / "docs/pictures" / language))

    # Square, because each system cuts an icon to its own shape.
    square = (WEB / "public/icon.svg").read_bytes().replace(b' rx="20"', b"")
    for side in (180, 192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        page.goto(f"data:image/svg+xml;base64,{base64.b64encode(square).decode()}")
        page.screenshot(path=WEB / f"public/icon-{side}.png")
