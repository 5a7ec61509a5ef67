"""Times the page's longer jobs: the list of games, a large library, and a review."""

from pathlib import Path

from playwright.sync_api import Browser, Page

from tools.browsers.driving import wait_for_engine

GAMES_IN_THE_LIST = 10_000

# Our own engine's games at level 8, cut to 40 moves.
FORTY_MOVES: tuple[str, ...] = (
    "n12n11m10k9j11k10i10k12k11i11h9j9h8g8j7i9l8k7i8g10k6l5i6j8h10h7h5g4l10l9m9j12n8o7l6m6k5m7j6h6",
    "i5i6g4g3c3h6g6f7h7f5f4e4e5j8f6d4e7g5d6c6e9d5b7f3g2h3e3b8g9j3i3f8f9i7k9d9g8e10i9h9",
    "i10i12k13h12g11i13h14i11g12g13j10k10j11i14i15j9h10h9i9j8"
    "f11f14e15g10e10h13j13e13f13l12j12j14d11h11c10e12c11e11c8d9",
)

COPY_THE_GAME = """(count) => new Promise((resolve) => {
  indexedDB.open("gomoku").onsuccess = ({ target: { result: db } }) => {
    const tx = db.transaction(["rows", "bodies"], "readwrite");
    for (const name of ["rows", "bodies"]) {
      const store = tx.objectStore(name);
      store.getAll().onsuccess = ({ target: { result: [game] } }) => {
        for (let n = 1; n < count; n++) store.put({ ...game, key: `${n}`, savedAt: 1e12 + n });
      };
    }
    tx.oncomplete = () => resolve(db.close());
  };
})"""
# From the next event of a type until each selector in turn has matched and been painted.
STOPWATCH = """([type, selectors]) => {
  window.times = new Promise((resolve) => addEventListener(type, async ({ timeStamp }) => {
    const times = [];
    for (const selector of selectors) {
      while (!document.querySelector(selector)) await new Promise((go) => setTimeout(go, 10));
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      times.push(performance.now() - timeStamp);
    }
    resolve(times);
  }, { once: true, capture: true }));
}"""
# From a click or a keystroke to the end of the next write to the database.
NOTE_WRITES = """() => {
  let began;
  for (const type of ["click", "input"]) addEventListener(type, (e) => (began = e.timeStamp), true);
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (value) {
    const note = () => (window.saved ??= performance.now() - began);
    this.transaction.addEventListener("complete", note);
    return put.call(this, value);
  };
}"""


def time_all(
    browser: Browser, site: str, samples: dict[str, list[float]], runs: int, libraries: list[Path]
) -> None:
    samples["review of 40 moves"] += (time_review(browser, site, moves) for moves in FORTY_MOVES)

    with open_settled(browser, f"{site}#moves={FORTY_MOVES[0]}") as page:
        page.evaluate(COPY_THE_GAME, GAMES_IN_THE_LIST)
        for _ in range(runs):
            page.goto(f"{site}#view=play")
            page.reload()
            wait_for_engine(page)
            page.evaluate(STOPWATCH, ["click", [".game", "[data-action=more]"]])
            page.click("[data-action=view-games]")
            shown, whole = page.evaluate("times")
            samples[f"list of {GAMES_IN_THE_LIST} games shown"].append(shown)
            samples[f"list of {GAMES_IN_THE_LIST} games read whole"].append(whole)

    for library in libraries:
        with open_settled(browser, f"{site}#view=open") as page:
            page.evaluate(STOPWATCH, ["change", ["[data-mode=study]"]])
            page.set_input_files("[name=file]", str(library))
            page.wait_for_selector("[data-mode=study]", timeout=120_000)
            opened = page.evaluate("times")[0]
            name = f"tree of {page.get_attribute('html', 'data-tree-nodes')} nodes"
            samples[f"{name} opened"].append(opened)
            page.evaluate(NOTE_WRITES)
            page.click("[data-action=redo]")
            for column in "abcdefghij":
                samples[f"{name}, move saved"].append(_time_save(page, f"[data-point={column}1]"))
                samples[f"{name}, comment saved"].append(_time_save(page, "[name=comment]"))


def time_review(browser: Browser, site: str, moves: str) -> float:
    with open_settled(browser, f"{site}#moves={moves}&end=resignation&winner=black") as page:
        page.evaluate(STOPWATCH, ["click", [".working", ".app:not(:has(.working))"]])
        page.click("[data-action=review]")
        return float(page.evaluate("times")[-1])


def _time_save(page: Page, selector: str) -> float:
    page.wait_for_timeout(500)
    page.evaluate("void (window.saved = null)")
    if "comment" in selector:
        page.fill(selector, "a note")
    else:
        page.click(selector)
    return float(page.wait_for_function("() => saved", polling=200).json_value())


def open_settled(browser: Browser, url: str) -> Page:
    page = browser.new_page()
    page.goto(url)
    wait_for_engine(page)
    page.wait_for_selector("html[data-offline=ready]")
    return page
