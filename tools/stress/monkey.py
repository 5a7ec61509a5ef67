"""Uses the page at random, and raises on an error, a stuck page or lost work."""

from collections import Counter
from random import Random

from playwright.sync_api import Page

from gomoku_core import formats
from gomoku_core.formats.packing import pack
from tools.browsers.tours.tour import STUDY
from tools.scan import samples as pictures
from tools.stress.kept import BODIES, Item, items_in

BOT = "def choose(board):\n    return board.legal_points()[0]"
LINKS = [
    "level=1",
    "black=ai&white=ai&level=2&size=9",
    "rule=renju&moves=h8h9i8g7j9i10j10f8",
    "rule=omok&opening=swap&size=19&board=paper",
    "rule=freestyle&moves=h8a1h9a2h10a3h11a4&white=ai&level=10",
    "opening=swap2&clock=20%2B1&level=4",
    "rule=renju&opening=taraguchi10&black=human&white=human",
    "id=afar&moves=h8",
    "puzzle=3",
    "lesson=6",
    "view=puzzles",
    "level=rating:mine",
    "moves=h8h8",
    "rule=standard&moves=h8a1h9a2h10a3h11a4h12",
    "view=study",
    "view=notebook",
    "view=workshop",
    "view=collection",
    "view=ladder",
    "view=lab",
    "view=worksheet",
    "view=insights",
    "view=online",
    "record=open",
    "puzzle=1&set=streak",
    "rule=caro6&level=2&board=wood",
    f"bot={pack(BOT)}",
    formats.write(formats.read(STUDY)[0], "link").strip().removeprefix("#"),
    "opening=soosyrv8&level=4",
]
TEXTS = ["h8 i9 j10", "h8 i9 i9", "(;B[hh](;W[aa])(;W[ig];B[gg]))(;AB[aa])", "?"]
WEIGHTS = {
    "tap": 90,
    "press": 70,
    "double": 10,
    "comment": 5,
    "resign": 2,
    "review": 4,
    "back": 4,
    "choose": 16,
    "link": 6,
    "paste": 3,
    "picture": 1,
    "key": 6,
    "reload": 3,
    "kill": 3,
}

# It never presses what leaves the page, deletes on purpose, or looks for another device.
PRESS = """([share, presses]) => {
  const skipped = /^(save-|print|back-up|download|copy|share-sheet|update|delete|invite|join)/;
  const scope = document.querySelector("dialog") ?? document;
  const buttons = [...scope.querySelectorAll("[data-action]:not(.game [data-action=remove])")]
    .filter((button) => !skipped.test(button.dataset.action) && button.checkVisibility());
  const button = buttons[Math.floor(share * buttons.length)];
  if (presses) return button?.click();
  button?.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = button?.getBoundingClientRect() ?? new DOMRect();
  return [x + width / 2, y + height / 2];
}"""
PRESS_IN_TURN = """async (actions) => {
  for (const action of actions) {
    document.querySelector(`[data-action=${action}]`)?.click();
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}"""
COMMENT = """(word) => {
  const field = document.querySelector("[name=comment]");
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
  if (field && document.activeElement === field) document.execCommand("insertText", false, word);
  field?.blur();
}"""
CHOOSE = """([share, value]) => {
  const scope = document.querySelector("dialog") ?? document;
  const fields = [...scope.querySelectorAll("select, [type=radio], [type=checkbox], [type=range]")]
    .filter((field) => field.value !== "live" && !field.disabled);
  const field = fields[Math.floor(share * fields.length)];
  if (field?.type === "range") field.value = Math.round(value * field.max);
  else if (field?.options) field.selectedIndex = Math.floor(value * field.options.length);
  else return field?.click();
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}"""
TAP = """(point) => {
  if (!document.querySelector("dialog")) document.querySelector(`[data-point=${point}]`)?.click();
}"""
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
PASTE_PICTURE = """(bytes) => {
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([new Uint8Array(bytes)], "board.png", { type: "image/png" }));
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
_ACTIONS_PER_CHECK, _ACTIONS_PER_COUNT = 100, 5


class Monkey:
    def __init__(self, page: Page, site: str, seed: int) -> None:
        self._page, self._site, self._rng = page, site, Random(seed)
        self._errors: list[str] = []
        self._kept = set[Item]()
        page.set_default_timeout(90_000)
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda message: self._note_console(message.type, message.text))

    def run(self, count: int) -> Counter[str]:
        """Returns how often each kind of action was taken, and how much was kept."""
        self._page.goto(self._site)
        self._check_still_plays()
        self._write_a_comment()
        kinds = self._rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=count)
        for number, kind in enumerate(kinds, start=1):
            self.take(kind)
            self._page.wait_for_timeout(self._rng.choice((0, 0, 20, 20, 150)))
            if self._page.locator("[data-mode=record]").count():
                # Correcting a score sheet replaces moves on purpose, and other items name them.
                self._kept = {item for item in self._kept if item[0] == "game"}
            assert not self._errors, f"after action {number}: {self._errors}"
            if number % _ACTIONS_PER_CHECK == 0 or number == count:
                self._check_still_plays()
            elif number % _ACTIONS_PER_COUNT == 0:
                self._check_nothing_lost()
        return Counter(kinds) + Counter(f"{kind}s kept" for kind, _, _ in self._kept)

    def take(self, kind: str) -> None:
        page, rng = self._page, self._rng
        match kind:
            case "tap":
                page.evaluate(TAP, f"{rng.choice('efghij')}{rng.randint(5, 11)}")
            case "press":
                page.evaluate(PRESS, [rng.random(), True])
            case "double":
                page.mouse.dblclick(*page.evaluate(PRESS, [rng.random(), False]), delay=40)
            case "comment":
                page.evaluate(PRESS_IN_TURN, ["close", "view-study", "tab-moves"])
                page.evaluate(COMMENT, f" note{rng.randrange(10**6)}")
            case "resign":
                page.evaluate(PRESS_IN_TURN, ["close", "view-play", "menu", "menu-resign"])
            case "review":
                page.evaluate(PRESS_IN_TURN, ["close", "view-study", "tab-review"])
                page.wait_for_timeout(2000)
            case "back":
                page.evaluate("navigation.canGoBack && history.back()")
            case "choose":
                page.evaluate(CHOOSE, [rng.random(), rng.random()])
            case "link":
                page.evaluate("(link) => { location.hash = link; }", rng.choice(LINKS))
            case "paste":
                page.evaluate(PASTE, rng.choice(TEXTS))
            case "picture":
                page.evaluate(PASTE_PICTURE, list(pictures.screenshot(rng.randrange(100)).data))
            case "key":
                page.keyboard.press(rng.choice(("Escape", "ArrowLeft", "End", "Control+z")))
            case "reload":
                page.reload()
                self._wait_for_engine()
            case "kill":
                self._wait_for_engine()
                engine = [each for each in page.workers if each.evaluate("name") == "engine"][-1]
                engine.evaluate("self.onmessage = () => postMessage({ error: 'killed' })")

    def _note_console(self, kind: str, text: str) -> None:
        """The page survives a Python exception and logs only a warning, so that counts too."""
        if kind == "error" or (kind == "warning" and "Traceback" in text):
            self._errors.append(text)

    def _wait_for_engine(self) -> None:
        self._page.wait_for_selector("html:is([data-engine=ready], [data-engine=thinking])")

    def _write_a_comment(self) -> None:
        """Write one comment first, so that even a short run has a comment that it could lose."""
        self._page.click("[data-action=view-study]")
        self._page.click("[data-action=tab-moves]")
        self._page.fill("[name=comment]", "first")
        self._page.click("[data-action=view-play]")

    def _check_still_plays(self) -> None:
        page = self._page
        page.keyboard.press("Escape")
        page.goto(f"{self._site}#size=9&moves=a1&check={len(self._kept)}")
        page.wait_for_url(self._site)
        page.click("[data-point=b2]")
        page.wait_for_selector("[data-point=b2][data-stone=white]")
        self._check_nothing_lost()

    def _check_nothing_lost(self) -> None:
        """No game, move, comment, result or verdict that was once stored has gone."""
        kept = items_in(self._page.evaluate(BODIES))
        assert kept >= self._kept, f"lost: {self._kept - kept}"
        self._kept = kept
