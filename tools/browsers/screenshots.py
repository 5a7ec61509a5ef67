"""Photographs every screen at each size, in both themes and languages, to be looked over."""

import argparse
import base64
import itertools
from pathlib import Path

from playwright.sync_api import Browser, Page

from tools.browsers.driving import launched_chromium, served, wait_for_engine
from tools.paths import CACHE, DIST, ROOT, WEB
from tools.processes import say

DEVICES = {
    "phone": (360, 640),
    "short-phone": (375, 600),
    "tall-phone": (390, 844),
    "phone-sideways": (740, 360),
    "tablet": (820, 1180),
    "tablet-sideways": (1180, 820),
    "laptop": (1366, 768),
}
MIDDLE_GAME = "#moves=h8i9i7g9h9h7j8g8g6k9i8i6j5f9e10f8f7k8&black=human&white=ai&level=4"
WON_GAME = "#moves=h8h9i9g7i7j8i8i10g9i6f10e11j7g10j6&black=human&white=ai"
RENJU_GAME = "#rule=renju&moves=h8h9i8g7j9i10j10f8"


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="build.py screenshots", description=__doc__)
    parser.add_argument("--device", choices=DEVICES, action="append", help="default: all")
    parser.add_argument("--out", type=Path, default=CACHE / "screenshots")
    parser.add_argument(
        "--artwork", action="store_true", help="redraw the icons, link preview and README picture"
    )
    options = parser.parse_args(arguments)
    with served(DIST) as address, launched_chromium() as browser:
        if options.artwork:
            _draw_artwork(browser, address)
            return
        looks = itertools.product(options.device or DEVICES, ("light", "dark"), ("en", "zh"))
        for device, theme, language in looks:
            page = _open(browser, address, DEVICES[device], theme, language)
            _tour(page, address, options.out / f"{device}-{theme}-{language}")
            page.context.close()
    say(f"The screenshots are in {options.out}.")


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


def _tour(page: Page, address: str, folder: Path) -> None:
    def shoot(name: str) -> None:
        page.wait_for_timeout(150)
        page.screenshot(path=folder / f"{name}.png")

    def show(link: str) -> None:
        page.goto(address + link)
        page.wait_for_url(address)  # The page drops the fragment once the game is open.

    shoot("first-visit")
    show(WON_GAME)
    shoot("won")
    show(MIDDLE_GAME)
    page.tap("[data-point=g10]")
    shoot("preview")
    for dialog in ("setup", "help", "settings"):
        page.click(f"[data-action={dialog}]")
        shoot(dialog)
        page.keyboard.press("Escape")
    show("#level=10")
    page.click("[data-action=setup]")
    page.click("summary")
    shoot("setup-top-level")
    page.keyboard.press("Escape")
    show(RENJU_GAME)
    page.tap("[data-forbidden]")
    shoot("forbidden")
    page.click("[data-action=settings]")
    page.check("[name=faceToFace]")
    page.check("[name=numbers]")
    page.keyboard.press("Escape")
    shoot("face-to-face")


def _draw_artwork(browser: Browser, address: str) -> None:
    pictures = {
        ROOT / "docs/screenshot.png": (1280, 800),
        WEB / "public/preview.png": (1200, 630),
    }
    for path, size in pictures.items():
        page = _open(browser, address + MIDDLE_GAME, size, "light", "en", scale=1)
        page.wait_for_selector("html[data-offline=ready]")
        page.screenshot(path=path)

    # Square, because each system cuts an icon to its own shape.
    square = (WEB / "public/icon.svg").read_bytes().replace(b' rx="20"', b"")
    for side in (180, 192, 512):
        page = browser.new_page(viewport={"width": side, "height": side})
        page.goto(f"data:image/svg+xml;base64,{base64.b64encode(square).decode()}")
        page.screenshot(path=WEB / f"public/icon-{side}.png")
