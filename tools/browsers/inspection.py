"""Finds text and controls that are cut off or inaccessible, on each screen of a tour."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from playwright.sync_api import Page

from tools.browsers.tours.tour import Tour
from tools.paths import NODE_MODULES

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
CUT_OFF = Path(__file__).with_name("cut_off.js").read_text("utf-8")
MAX_FAULTS = 4  # For each screen and size, since one cause often cuts off a whole pane.

# Without its stones the board has the same size, and is far quicker to lay out.
HIDE_STONES = """() => {
  const sheet = new CSSStyleSheet();
  sheet.insertRule(".board > * { display: none }");
  document.adoptedStyleSheets.push(sheet);
  return sheet;
}"""
# The page looks at the browser's languages again when any setting changes.
SWITCH_LANGUAGE = """async (language) => {
  Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
  document.querySelector("[data-action=sound]").click();
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.documentElement.lang !== language);
}"""
# Study redraws its columns for a new size only at the next frame.
SETTLE = """() => document.querySelector("[data-mode=study]") &&
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"""

Sizes = Mapping[str, Sequence[tuple[int, int]]]
"""The window sizes to try in each language. The tour goes on in the last language and size."""


def axe_violations(page: Page) -> list[str]:
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    violations: list[str] = page.evaluate(VIOLATIONS)
    return violations


class Inspection(Tour):
    """A tour that switches the language and the size in place, and takes no picture."""

    def __init__(self, page: Page, address: str, sizes: Sizes, runs_axe: bool = False) -> None:
        super().__init__(page, address, Path())
        self._browser, self._sizes = page.context.new_cdp_session(page), sizes
        self._runs_axe = runs_axe
        self._faults = defaultdict[str, list[str]](list)

    def shoot(self, name: str) -> None:
        bare_board = self.page.evaluate_handle(HIDE_STONES)
        is_game = self.page.locator(".app").count()  # An embedded board keeps its language.
        for language in self._sizes if is_game else [*self._sizes][-1:]:
            if is_game:
                self.page.evaluate(SWITCH_LANGUAGE, language)
            for width, height in self._sizes[language]:
                size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
                self._browser.send("Emulation.setDeviceMetricsOverride", size)
                self.page.evaluate(SETTLE)
                for fault in self.page.evaluate(CUT_OFF)[:MAX_FAULTS]:
                    self._faults[f"{name}, {language}: {fault}"].append(f"{width}x{height}")
        bare_board.evaluate("(sheet) => { sheet.disabled = true; }")
        for fault in axe_violations(self.page)[:MAX_FAULTS] if self._runs_axe else ():
            self._faults[f"{name}: {fault}"].append("the last size")

    def faults(self) -> list[str]:
        return [f"{fault} at {' '.join(sizes)}" for fault, sizes in self._faults.items()]
