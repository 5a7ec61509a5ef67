import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.links import BOTH_HAVE_FOURS, PEOPLE

# What release 0.1.0 stored. Every later release must open it.
VERSION_1 = json.loads(Path(__file__).with_name("storage_v1.json").read_text("utf-8"))
[ROW], [BODY] = VERSION_1["database"]["rows"], VERSION_1["database"]["bodies"]
COPY = VERSION_1["localStorage"]["gomoku:current"]

BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_STORAGE = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); };
}"""
NOTE_PERSIST = "navigator.storage.persist = async () => (window.askedToPersist = true)"
WRITE_VERSION_1 = """({ localStorage: items, database }) => new Promise((resolve) => {
  for (const [key, value] of Object.entries(items)) localStorage[key] = JSON.stringify(value);
  const request = indexedDB.open("gomoku", 1);
  request.onupgradeneeded = () => {
    for (const [name, values] of Object.entries(database)) {
      const keyPath = name === "puzzles" ? "link" : "key";
      const store = request.result.createObjectStore(name, { keyPath });
      if (name === "rows") store.createIndex("savedAt", "savedAt");
      for (const value of values) store.put(value);
    }
  };
  request.onsuccess = () => resolve(request.result.close());
})"""
CUT_OFF_MIGRATIONS = """const create = IDBDatabase.prototype.createObjectStore;
IDBDatabase.prototype.createObjectStore = function (...options) {
  const store = create.apply(this, options);
  if (sessionStorage.cutsOff && store.name === "bots") store.transaction.abort();
  return store;
};"""
# As a tab that is asleep, it does not close the database when asked to.
HOLD_VERSION_1 = """() => new Promise((resolve) => {
  indexedDB.open("gomoku", 1).onsuccess = ({ target }) => resolve(void (window.db = target.result));
})"""
SAVE_AND_CLOSE = """([row, body]) => {
  const tx = db.transaction(["rows", "bodies"], "readwrite");
  tx.objectStore("rows").put(row);
  tx.objectStore("bodies").put(body);
  db.close();
}"""


def with_storage(new_table, items=None, **stores):
    table = new_table()
    table.page.goto(table.url + "licences.txt")
    database = {"rows": [], "bodies": [], "puzzles": []} | stores
    table.page.evaluate(WRITE_VERSION_1, {"localStorage": items or {}, "database": database})
    return table


def backup_of(table, folder):
    table.go("games")
    return json.loads(table.download("back-up", folder).read_text("utf-8"))


def test_a_reload_keeps_the_moves_since_the_link_and_draws_them_before_python(new_table, host):
    table = new_table().visit("rule=caro&size=19&moves=h8i9")
    table.play("s19 a1")
    table.press("undo")
    table.expect_stones(3)

    table.page.route("**/*.wasm", lambda route: None)  # Never answered.
    table.page.reload()
    table.expect_engine("loading")
    assert table.stones() == {"h8": "black", "i9": "white", "s19": "black"}
    expect(table.button("setup")).to_contain_text("Caro · 19×19")

    table.page.unroute_all(behavior="ignoreErrors")
    table.reload()
    table.press("redo")
    table.expect_stones(4)


def test_a_friends_link_has_its_own_terms_and_the_game_in_progress_is_kept(new_table):
    mine = new_table().visit(f"rule=caro&size=19&{PEOPLE}")
    mine.play("s19")
    context = mine.page.context
    mine.page.close()

    table = new_table(beside=context).visit("rule=renju&moves=h8i9")
    expect(table.button("setup")).to_contain_text("Renju · 15×15")
    expect(table.page.get_by_role("dialog")).to_have_count(0)
    table.play("g7")
    table.press("back")
    expect(table.button("setup")).to_contain_text("Caro · 19×19")
    assert table.stones() == {"s19": "black"}

    table.press("new", "new", "back")  # Stray taps lose nothing.
    table.expect_stones(1)
    table.press("new")
    table.expect_stones(0)
    table.play("a1 b2")
    expect(table.button("back")).to_have_count(0)
    table.go("games")
    expect(table.button("continue")).to_have_count(3)
    table.button("continue").filter(has_text="Renju").click()
    table.expect_stones(3)


def test_two_tabs_on_one_game_do_not_overwrite_each_other(new_table):
    first = new_table().visit("moves=h8")
    second = new_table(beside=first.page.context).visit()
    second.play("a1")
    first.go("study")  # Only looking, from the tab that has fallen behind.
    first.go("play")
    assert len(first.listed_games()) == 1
    first.play("o15 o14")
    second.play("a2 a3")
    first.go("games")
    expect(first.button("continue")).to_contain_text(["moves: 4", "moves: 3"])
    first.go("play")
    for table, count in ((first, 3), (second, 4)):
        table.page.reload()
        table.expect_stones(count)


def test_what_the_first_release_stored_opens_whole(new_table, tmp_path):
    table = with_storage(new_table, VERSION_1["localStorage"], **VERSION_1["database"])
    table.page.add_init_script(NOTE_PERSIST)
    table.visit()
    assert table.stones() == {"h8": "black", "i9": "white", "g7": "black"}
    expect(table.button("setup")).to_contain_text("连珠（有禁手） · 15 路")
    expect(table.page.locator("[data-seat=black]")).to_contain_text("小明")
    expect(table.page.locator("[data-number]")).to_have_count(3)
    table.press("redo")
    table.expect_stones(4)
    assert table.listed_games() == ["周末未下完"]
    assert table.page.evaluate("askedToPersist")
    table.go("learn")
    table.press("section-puzzles")
    expect(table.page.locator("[data-tiles=threats] summary")).to_contain_text("已完成 1 /")

    # A backup of that release is the same three lists.
    (path := tmp_path / "old.json").write_text(
        json.dumps({"format": "gomoku-backup", "version": 1} | VERSION_1["database"])
    )
    table.menu("open")
    table.page.set_input_files("[name=file]", path)
    expect(table.page.get_by_role("alert")).to_contain_text("另有 1 局原本就在")


def test_damaged_and_newer_games_are_set_aside_and_kept(new_table, tmp_path):
    rows = [ROW | {"key": "a", "version": 2}, ROW | {"key": "b", "summary": 7}, ROW | {"key": "c"}]
    bodies = [BODY | {"key": "a"}, BODY | {"key": "b"}, BODY | {"key": "c", "record": "{"}]
    table = with_storage(new_table, {"gomoku:settings": [7]}, rows=rows, bodies=bodies).visit()
    table.go("games")
    expect(table.page.locator("main")).to_contain_text("from a newer version: 2")
    table.press("continue")
    table.expect_status("The saved game is damaged.")
    table.open("id=a&moves=h8").play("i9")  # Not even a game of the same id writes over one.
    backup = backup_of(table, tmp_path)
    expect(table.button("continue").filter(has_text="damaged")).to_have_count(1)
    assert [row for row in rows[:2] if row not in backup["rows"]] == []
    assert [body for body in bodies if body not in backup["bodies"]] == []


@pytest.mark.parametrize("damage", [{"version": 2}, {"saved": COPY["saved"] | {"record": "?"}}])
def test_a_copy_that_cannot_be_opened_is_kept_and_a_link_still_opens(new_table, damage):
    table = with_storage(new_table, {"gomoku:current": COPY | damage}).visit("moves=a1")
    assert table.stones() == {"a1": "black"}
    assert COPY | damage in map(json.loads, table.page.evaluate("Object.values(localStorage)"))


@pytest.mark.parametrize("trouble", ["blocked", "full"])
def test_without_storage_play_goes_on_and_the_page_says_so(new_table, trouble):
    table = new_table()
    if trouble == "blocked":
        table.page.add_init_script(BLOCK_STORAGE)
    table.visit(PEOPLE)
    if trouble == "full":
        table.page.evaluate(FILL_STORAGE)
    table.play("h8 i9")
    expect(table.page.locator("footer")).to_contain_text("Not saving")
    table.page.goto(f"{table.url}#moves=a1")
    table.press("back")
    table.expect_stones(2)


def test_a_migration_that_is_cut_off_loses_nothing_and_runs_again(new_table, tmp_path):
    table = with_storage(new_table, **VERSION_1["database"])
    table.page.add_init_script(CUT_OFF_MIGRATIONS)
    table.page.evaluate("sessionStorage.cutsOff = 1")
    table.visit(PEOPLE).play("h8")
    expect(table.page.locator("footer")).to_contain_text("Not saving")
    assert {"name": "gomoku", "version": 1} in table.page.evaluate("indexedDB.databases()")
    table.page.evaluate("delete sessionStorage.cutsOff")
    table.reload()
    backup = backup_of(table, tmp_path)
    assert (BODY in backup["bodies"], len(backup["bodies"])) == (True, 2)
    assert backup["puzzles"] == VERSION_1["database"]["puzzles"]


def test_a_migration_waits_for_an_old_tab_and_keeps_what_both_tabs_save(new_table):
    old = with_storage(new_table, **VERSION_1["database"])
    old.page.evaluate(HOLD_VERSION_1)
    table = new_table(beside=old.page.context).visit(PEOPLE)
    table.play("h8")
    expect(table.page.locator("footer")).to_contain_text("other tabs")
    won = {"result": "black", "own_color": "black", "is_imported": False}
    row = ROW | {"key": "late", "name": "Late", "summary": ROW["summary"] | won}
    old.page.evaluate(SAVE_AND_CLOSE, [row, BODY | {"key": "late"}])
    assert sorted(table.listed_games()) == ["LateWon", "Two peopleUnfinished", "周末Unfinished"]
    expect(table.page.locator("footer")).not_to_contain_text("other tabs")


def test_a_review_outlasts_a_tab_that_has_not_seen_it_and_its_link_opened_again(new_table):
    def expect_reviewed(table):
        table.go("study")
        expect(table.page.locator(".moves [data-grade]")).to_have_count(9)

    first = new_table().visit(f"{BOTH_HAVE_FOURS}h12")
    behind = new_table(beside=first.page.context).visit()
    first.press("review")
    expect_reviewed(first)
    expect(first.button("cancel")).to_have_count(0)
    assert len(first.listed_games()) == 1
    expect_reviewed(behind)
    first.open("moves=a1").open(f"{BOTH_HAVE_FOURS}h12")
    expect_reviewed(first)
    assert len(first.listed_games()) == 2
