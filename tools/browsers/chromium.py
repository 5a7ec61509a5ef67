"""Finds a Chrome, Chromium or Edge for Playwright to drive, or gets one."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from tools.processes import say

VARIABLE = "GOMOKU_BROWSER"
ON_PATH = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "microsoft-edge",
)
USUAL_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge",
    r"%ProgramFiles%\Google\Chrome\Application\chrome.exe",
    r"%LocalAppData%\Google\Chrome\Application\chrome.exe",
    r"%ProgramFiles(x86)%\Microsoft\Edge\Application\msedge.exe",
)
# These keep the browser from making requests of its own, and a page from finding any outside host.
ARGUMENTS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost, EXCLUDE *.local",
]
# A second --disable-features replaces Playwright's, so the first line repeats what we need of it.
_UNWANTED = (
    "HttpsUpgrades,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,Translate,"
    "AimEnabled,PreconnectToSearch,InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess"
)
QUICK_START = [
    *ARGUMENTS,
    f"--disable-features={_UNWANTED}",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--liftoff-only",
]
"""For tests, not timings. It halves the work of a new tab, which goes mostly on the browser's own
toolbar and on optimising WebAssembly."""

ADVICE = f"""\
The tests need Chrome, Chromium or Edge. None was found, and none could be installed.
Install one (on Debian: `sudo apt-get install chromium`; elsewhere:
`{sys.executable} -m playwright install --with-deps chromium`),
or set {VARIABLE} to the path of its program."""


def find() -> str | None:
    if chosen := os.environ.get(VARIABLE):
        return shutil.which(chosen) or sys.exit(f"{VARIABLE} is {chosen}, which is not a program.")
    candidates = (*ON_PATH, *map(os.path.expandvars, USUAL_PLACES))
    return next(filter(None, map(shutil.which, candidates)), None) or _downloaded()


def find_or_install() -> str:
    if found := find():
        return found
    for commands in _ways_to_install():
        say(f"No browser was found. Trying: {' '.join(commands[-1])}")
        if all(_succeeds(command) for command in commands) and (found := find()):
            return found
    sys.exit(ADVICE)


def _ways_to_install() -> list[list[list[str]]]:
    playwright = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if not (shutil.which("apt-get") and os.geteuid() == 0):
        return [[playwright]]
    apt = [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", "chromium"]]
    return [[playwright, [*playwright, "--with-deps"]], apt]


def _succeeds(command: list[str]) -> bool:
    environment = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, stdin=subprocess.DEVNULL, env=environment).returncode == 0


def _downloaded() -> str | None:
    # In a thread of its own, since the caller may be running Playwright, which does not nest.
    with ThreadPoolExecutor(1) as pool:
        return shutil.which(pool.submit(_download_path).result())


def _download_path() -> str:
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return playwright.chromium.executable_path
