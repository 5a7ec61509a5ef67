"""A page in Chromium, Firefox or WebKitGTK, driven alike whichever driver is behind it."""

import json
import os
import shutil
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Page
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webdriver import WebDriver

from tools.processes import become

ADVICE = """\
{missing} was not found. On Debian, run
  sudo apt-get install firefox-esr webkit2gtk-driver xvfb xauth
and put geckodriver on the PATH (conda-forge has it, and so do Mozilla's releases)."""
PATIENCE_S = 60
IPAD_USER_AGENT = (
    "Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/18.0 Mobile/15E148 Safari/604.1"
)
_CHOOSE_FILE = """(selector, name, text) => {
  const [field, transfer] = [document.querySelector(selector), new DataTransfer()];
  transfer.items.add(new File([text], name));
  field.files = transfer.files;
  field.dispatchEvent(new Event("change", { bubbles: true }));
}"""


class Tab(ABC):
    @abstractmethod
    def visit(self, url: str) -> None: ...

    @abstractmethod
    def run(self, expression: str) -> Any:
        """Its value, or that of the promise which it gives."""

    @abstractmethod
    def click(self, selector: str) -> None:
        """With the mouse, once the element is there."""

    def until(self, expression: str) -> Any:
        """Wait until it is true. It may fail meanwhile, as during a reload."""
        end, failure = time.monotonic() + PATIENCE_S, ""
        while time.monotonic() < end:
            try:
                if value := self.run(expression):
                    return value
            except (Error, WebDriverException) as error:
                failure = str(error)
            time.sleep(0.1)
        raise TimeoutError(f"Never {expression}. {failure}\n{self.run('document.body.innerText')}")

    def use(self, selector: str, member: str = "tagName") -> Any:
        """Wait for an element, then evaluate one of its members."""
        self.until(f"!!document.querySelector({selector!r})")
        return self.run(f"document.querySelector({selector!r})?.{member}")

    def expect_text(self, selector: str, text: str) -> None:
        self.until(f"document.querySelector({selector!r})?.textContent.includes({text!r})")

    def press(self, *actions: str) -> None:
        for action in actions:
            self.click(f"[data-action={action}]")

    def play(self, points: str) -> None:
        for point in points.split():
            self.click(f"[data-point={point}]")
            self.use(f"[data-point={point}][data-stone]")

    def follow(self, fragment: str) -> None:
        """A game's link, in the running page, which drops it once Python has read it."""
        self.run(f"void (location.hash = {fragment!r})")
        self.until("!location.hash || location.hash.startsWith('#view=')")

    def type(self, selector: str, text: str) -> None:
        self.use(selector, "focus()")
        self.run(f"document.execCommand('insertText', false, {text!r})")

    def choose_file(self, field: str, name: str, text: str) -> None:
        self.use(selector := f"[type=file][name={field}]")
        self.run(f"({_CHOOSE_FILE})(...{json.dumps([selector, name, text])})")

    def count(self, selector: str) -> int:
        return int(self.run(f"document.querySelectorAll({selector!r}).length"))


class ChromiumTab(Tab):
    def __init__(self, page: Page) -> None:
        self.page = page

    def visit(self, url: str) -> None:
        self.page.goto(url)

    def run(self, expression: str) -> Any:
        return self.page.evaluate(expression)

    def click(self, selector: str) -> None:
        self.page.click(selector)


class WebDriverTab(Tab):
    def __init__(self, driver: WebDriver) -> None:
        self.driver = driver
        driver.set_window_size(1280, 800)

    def visit(self, url: str) -> None:
        self.driver.get(url)

    def run(self, expression: str) -> Any:
        return self.driver.execute_script(f"return {expression}")

    def click(self, selector: str) -> None:
        self.use(selector)
        self.driver.find_element(By.CSS_SELECTOR, selector).click()


def _program(*names: str) -> str:
    found = next(filter(None, map(shutil.which, names)), None)
    return found or sys.exit(ADVICE.format(missing=names[0]))


def _firefox() -> WebDriver:
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox", "firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit(*arguments: str, **environment: str) -> WebDriver:
    places = [
        *Path("/usr/lib").glob("*/webkit*/MiniBrowser"),
        *Path("/usr/libexec").glob("*/Mini*"),
    ]
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _program("MiniBrowser", *map(str, places))
    for argument in ("--automation", *arguments):
        options.add_argument(argument)
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=os.environ | environment)
    return webdriver.WebKitGTK(options, service)


def _ipad() -> WebDriver:
    """WebKitGTK, on Pyodide's code path for iOS and with the small stack of a worker there."""
    return _webkit(f"--user-agent={IPAD_USER_AGENT}", JSC_maxPerThreadStackUsage="524288")


DRIVERS: dict[str, Callable[[], WebDriver]] = {
    "firefox": _firefox,
    "webkit": _webkit,
    "ipad": _ipad,
}
os.environ["SE_OFFLINE"] = "true"  # Selenium is to use the drivers given, and fetch none.


@contextmanager
def new_tab(name: str, chromium: Browser) -> Iterator[Tab]:
    """In a new profile of `chromium`, or of one of `DRIVERS`."""
    if name in DRIVERS:
        with DRIVERS[name]() as driver:
            yield WebDriverTab(driver)
    else:
        with chromium.new_context(locale="en") as context:
            yield ChromiumTab(context.new_page())


def require_display() -> None:
    """WebKitGTK has no headless mode. Without a display, the command starts again under Xvfb."""
    if not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        screen = ["--auto-servernum", "-s", "-screen 0 1400x900x24"]
        become([_program("xvfb-run"), *screen, *sys.orig_argv])
