"""Uses a release's site as a player would, and saves all that it stored, for migration tests.

    python -m tools.browsers.samples RELEASE DIST

It writes `tests/samples/RELEASE.storage.json.gz` and the release's own backup file beside it.
To add a release, write a function that drives its controls, and list it in `RELEASES`.
"""

import argparse
import gzip
import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from playwright.sync_api import Page

from gomoku_core.formats.packing import pack
from tools.browsers.driving import launched_chromium, served
from tools.browsers.synthetic import synthetic_tree
from tools.browsers.tabs import ChromiumTab, Tab
from tools.paths import ROOT
from tools.site.archives import gzipped

SAMPLES = ROOT / "tests/samples"

# Binary values become {"$bytes": base64, "$type": class}. The memory snapshot is only a cache.
_DUMP = """async () => {
  const result = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const databases = {};
  for (const { name, version } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    const stores = {};
    for (const storeName of database.objectStoreNames) {
      const store = database.transaction(storeName).objectStore(storeName);
      const indexes = [...store.indexNames].map((each) => [each, store.index(each).keyPath]);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      const records = name.includes("snapshot") ? [] : keys.map((key, at) => [key, values[at]]);
      stores[storeName] = { keyPath: store.keyPath, indexes, records };
    }
    databases[name] = { version, stores };
    database.close();
  }
  const web = { localStorage: { ...localStorage }, sessionStorage: { ...sessionStorage } };
  return JSON.stringify({ databases, ...web }, (_, value) => {
    if (value instanceof Blob) throw new Error("A Blob cannot be dumped.");
    if (!(value instanceof Uint8Array || value instanceof ArrayBuffer)) return value;
    return { $bytes: new Uint8Array(value).toBase64(), $type: value.constructor.name };
  });
}"""
_LOAD = """async (text) => {
  const dump = JSON.parse(text, (_, value) => {
    if (value?.$bytes === undefined) return value;
    const bytes = Uint8Array.from(atob(value.$bytes), (char) => char.charCodeAt(0));
    return value.$type === "ArrayBuffer" ? bytes.buffer : bytes;
  });
  Object.assign(localStorage, dump.localStorage);
  Object.assign(sessionStorage, dump.sessionStorage);
  for (const [name, { version, stores }] of Object.entries(dump.databases)) {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      for (const [storeName, { keyPath, indexes, records }] of Object.entries(stores)) {
        const store = request.result.createObjectStore(storeName, { keyPath });
        for (const index of indexes) store.createIndex(...index);
        for (const [key, value] of records) store.put(value, keyPath ? undefined : key);
      }
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  }
}"""


def read_sample(release: str, kind: str = "storage") -> Any:
    """`kind` is `storage` or `backup`."""
    return json.loads(gzip.decompress((SAMPLES / f"{release}.{kind}.json.gz").read_bytes()))


def load_sample(page: Page, release: str) -> None:
    """Fill the origin's empty storage. `page` must show a file of it that is not the game."""
    page.evaluate(_LOAD, json.dumps(read_sample(release)))


def use_50f48f8(tab: Tab) -> None:
    """One setting, four games, a review with a comment, and a puzzle made from it."""
    tab.press("settings")
    tab.use("[name=theme][value=dark]", "click()")
    tab.press("close")
    _lose_to_the_ai(tab)
    _play_and_review(tab)
    tab.press("menu", "menu-puzzles")
    tab.click("[data-set=own] [data-action=start-puzzle]")
    _solve_with_hints(tab)
    _leave_two_games_unfinished(tab)


def use_3bbfc3c(tab: Tab) -> None:
    """What `use_50f48f8` stores, and a large tree, a study, a collection, a bot and a lesson."""
    tab.press("menu", "menu-settings")
    tab.use("[name=theme][value=dark]", "click()")
    tab.press("close")
    _lose_to_the_ai(tab)
    _play_and_review(tab)
    tab.press("view-learn", "section-puzzles")
    tab.click("[data-set=own] [data-action=start-puzzle]")
    _solve_with_hints(tab)
    _learn(tab, puzzles=(1,))
    _open_a_large_tree(tab)
    _import_a_study(tab)
    _import_a_collection(tab)
    tab.run(f"void (location.hash = 'bot={pack('def choose(board): pass')}&name=Alpha')")
    tab.expect_text("[name=bot]", "Alpha")
    _leave_two_games_unfinished(tab)


def _sample_50f48f8(tab: ChromiumTab) -> None:
    use_50f48f8(tab)
    _open_a_large_tree(tab)
    for _ in range(2):
        tab.press("menu", "menu-puzzles")
        tab.page.locator("[data-action=start-puzzle]").last.click()
        _solve_with_hints(tab)
    tab.follow("black=human&white=human&pb=Last")
    tab.play("h8 i9 j10")
    tab.press("menu", "menu-games")


def _sample_3bbfc3c(tab: ChromiumTab) -> None:
    page = tab.page
    tab.press("view-learn", "profiles")
    page.fill("[name=profile-name]", "Dad")
    tab.press("view-play", "menu", "menu-settings")
    page.check("[name=theme][value=dark]")
    page.check("[name=numbers]")
    tab.press("close")
    _lose_to_the_ai(tab)
    _play_and_review(tab)
    _leave_two_games_unfinished(tab)
    _open_a_large_tree(tab)
    _write_two_studies(tab)
    _import_a_collection(tab)
    _write_two_bots(tab)
    _learn(tab, puzzles=(1, 2))

    for name, language, puzzle in (("小明", "zh", 3), ("Mum", "en", 4)):
        tab.press("view-learn", "profiles")
        page.fill("[name=new-profile]", name)
        tab.press("add-profile")
        tab.until(f"document.querySelector('[data-action=profiles]')?.innerText.includes({name!r})")
        tab.use("html[data-engine=ready]")
        tab.press("menu", "menu-settings")
        page.check(f"[name=language][value={language}]")
        tab.press("close")
        _learn(tab, puzzles=(puzzle,))
        tab.follow(f"black=human&white=human&pb={name}")
        tab.play("h8 g7")

    tab.press("view-learn", "profiles")
    page.locator("[data-action=use-profile]").first.click()
    tab.until("document.querySelector('[data-action=profiles]')?.innerText.includes('Dad')")
    tab.use("html[data-engine=ready]")
    tab.follow("black=human&white=human&pb=Last")
    tab.play("h8 i9 j10")
    tab.press("view-games")


def _lose_to_the_ai(tab: Tab) -> None:
    tab.follow("level=2")
    tab.play("h8")
    tab.use("[data-stone=white]")
    tab.press("menu", "menu-resign")
    tab.use("html[data-result=white]")


def _play_and_review(tab: Tab) -> None:
    tab.follow("black=human&white=human&pb=Ann")
    tab.play("h8 h9 i8 i9 j8 o1 a1 k8 a3 j9 a5 k9 g9 l9")
    tab.press("review", "fault")
    tab.until("!document.querySelector('[data-action=cancel]')")
    tab.press("tab-moves")
    tab.type("[name=comment]", "我的笔记")
    tab.play("g7")


def _leave_two_games_unfinished(tab: Tab) -> None:
    tab.follow("rule=renju&opening=swap2&clock=600%2B5&black=human&white=human")
    tab.expect_text("main", "3 to go")  # 3bbfc3c drops a click that comes before it has drawn this.
    tab.play("h8 h9 i10")
    tab.press("decide-white")
    tab.play("g7")
    tab.follow("rule=caro&size=19&black=human&white=human")
    tab.play("s19 a1")


def _solve_with_hints(tab: Tab) -> None:
    tab.use("[data-action=hint][aria-disabled=false]")
    while not tab.count("[data-action=next-puzzle]"):
        tab.press("hint", "hint")
        tab.play(tab.use("[data-point]:has([data-tone=best])", "dataset.point"))
        tab.use("[data-action=next-puzzle], [data-action=hint][aria-disabled=false]")


def _open_a_large_tree(tab: Tab) -> None:
    tab.press("menu", "menu-open")
    tab.choose_file("file", "library.sgf", synthetic_tree(1500))
    tab.press("tab-moves")
    tab.type("[name=comment]", "A note in the large tree")
    tab.play("a1")


def _import_a_study(tab: Tab) -> None:
    tab.press("view-study", "notebook")
    chapters = (
        "(;RU[renju]GN[Kagetsu];B[hh];W[hg];B[ig]C[The flower moon]TR[ig](;W[gi])(;W[jf]))"
        "(;RU[renju]GN[Hogetsu];B[hh];W[ig];B[ii])"
    )
    tab.choose_file("study-file", "Club night.sgf", chapters)
    tab.use("[data-action=open-chapter]")


def _write_two_studies(tab: ChromiumTab) -> None:
    page = tab.page
    _import_a_study(tab)
    for start, names, moves in (
        ("new-study", {"study": "开局", "chapter": "First ideas"}, "h8 i9"),
        ("add-chapter", {"chapter": "Second thoughts"}, "h8 h9 i10"),
    ):
        page.locator(f"[data-action={start}]").last.click()
        for field, name in names.items():
            page.fill(f"[name={field}]", name)
        if tab.count("[name=holds]"):
            page.check("[name=holds][value=nothing]")
        tab.press("create")
        tab.use("[data-mode=study]")
        tab.play(moves)
        tab.press("notebook")


def _import_a_collection(tab: Tab) -> None:
    tab.run("void (location.hash = 'view=collection')")
    games = [
        f"(;RU[renju]PB[Player {number}]PW[Dad]RE[B+R]DT[2024-05-0{number}];B[hh];W[{reply}])"
        for number, reply in enumerate(("hg", "ig", "gg", "ih", "hi"), start=1)
    ]
    for count, (name, held) in enumerate({"spring": games[:3], "summer": games[1:]}.items(), 1):
        tab.choose_file("games", f"{name}.sgf", "".join(held))
        tab.until(f"document.querySelectorAll('[data-action=remove]').length === {count}")
        tab.use("[data-imported]")
    tab.press("import-own")
    tab.until("document.querySelectorAll('[data-action=remove]').length === 3")
    tab.use("[data-imported]")
    tab.type("[name=me]", "Dad; Ann")
    tab.use("[name=me]", "blur()")


def _write_two_bots(tab: ChromiumTab) -> None:
    page = tab.page
    tab.press("menu", "menu-workshop")
    for name in ("Alpha", "机器人"):
        tab.press("new-bot", "rename")
        page.fill(".shelf input", name)
        page.keyboard.press("Enter")
        page.click(".cm-content")
        page.keyboard.press("ControlOrMeta+End")
        page.keyboard.insert_text(f"# {name}")
        page.wait_for_timeout(1500)  # The editor saves after a pause.


def _learn(tab: Tab, puzzles: tuple[int, ...]) -> None:
    for step, answer in ((2, "g5"), (3, "e7")):
        tab.follow(f"lesson=1&step={step}")
        tab.play(answer)
        tab.use("html[data-try=right]")
    for number in puzzles:
        tab.follow(f"puzzle={number}")
        _solve_with_hints(tab)


RELEASES: dict[str, Callable[[ChromiumTab], None]] = {
    "50f48f8": _sample_50f48f8,
    "3bbfc3c": _sample_3bbfc3c,
}
"""Each function ends on the page that has the Back up button."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", choices=RELEASES)
    parser.add_argument("dist", type=Path, help="the site that this release builds")
    options = parser.parse_args()
    with served(options.dist) as site, launched_chromium() as browser:
        page = browser.new_page(locale="en", viewport={"width": 1280, "height": 900})
        tab = ChromiumTab(page)
        tab.visit(site)
        tab.use("html[data-engine=ready]")
        RELEASES[options.release](tab)
        with page.expect_download() as download:
            tab.press("back-up")
        with tempfile.TemporaryDirectory() as folder:
            download.value.save_as(path := Path(folder, "backup"))
            files = {"backup": path.read_bytes(), "storage": page.evaluate(_DUMP).encode()}
    SAMPLES.mkdir(exist_ok=True)
    for kind, data in files.items():
        (SAMPLES / f"{options.release}.{kind}.json.gz").write_bytes(gzipped(data, 9))


if __name__ == "__main__":
    main()
