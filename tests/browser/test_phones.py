"""No text or button is cut off on a phone or a tablet, on any screen that the tours visit."""

from collections import defaultdict
from pathlib import Path

from gomoku_core.messages import LANGUAGES
from tools.browsers.tours import TOURS, Tour

CUT_OFF = Path(__file__).with_name("cut_off.js").read_text("utf-8")
# One is on its side. The narrowest is tried above and below the height where the layout changes.
PHONES = [(640, 360), (430, 930), (412, 732), (390, 720), (360, 704), (360, 640), (360, 560)]
SIZES = [(820, 1180), (1024, 768), *PHONES]
MAX_FAULTS = 4  # For each screen and size, since one cause often cuts off a whole pane.

# Without its stones the board has the same size, and is far quicker to lay out.
HIDE_STONES = """() => {
  const sheet = new CSSStyleSheet();
  sheet.insertRule(".board > * { display: none }");
  document.adoptedStyleSheets.push(sheet);
  return sheet;
}"""
# The page looks at the browser's languages again when any setting changes.
SWITCH_LANGUAGE = """(language) => {
  Object.defineProperty(navigator, "languages", { value: [language], configurable: true });
  document.querySelector("[data-action=sound]").click();
}"""


class Inspection(Tour):
    """A tour that checks each screen at every size and in every language, and takes no picture."""

    def __init__(self, page, address):
        super().__init__(page, address, Path())
        self._browser = page.context.new_cdp_session(page)
        self.faults = defaultdict(list)

    def shoot(self, name):
        bare_board = self.page.evaluate_handle(HIDE_STONES)
        is_game = self.page.locator(".app").count()  # An embedded board keeps its language.
        for language in LANGUAGES if is_game else LANGUAGES[:1]:
            if is_game:
                self.page.evaluate(SWITCH_LANGUAGE, language)
                self.wait_for(f"html[lang={language}]")
            for width, height in SIZES:
                size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
                self._browser.send("Emulation.setDeviceMetricsOverride", size)
                for fault in self.page.evaluate(CUT_OFF)[:MAX_FAULTS]:
                    self.faults[f"{name}: {fault}"].append(f"{width}x{height}")
        bare_board.evaluate("(sheet) => { sheet.disabled = true; }")


def test_nothing_is_clipped_covered_or_out_of_reach(new_table):
    viewport = dict(zip(("width", "height"), SIZES[-1], strict=True))
    table = new_table(viewport=viewport, has_touch=True, reduced_motion="reduce").visit()
    inspection = Inspection(table.page, table.url)
    for name, tour in TOURS.items():
        if name != "course":
            tour(inspection)
    found = [f"{fault} at {' '.join(sizes)}" for fault, sizes in inspection.faults.items()]
    assert not found, "\n".join(found)
