import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import BOTH_HAVE_FOURS, PEOPLE
from tools.browsers.samples import load_sample, read_sample

# What release 0.1.0 stored. Every later release must open it.
VERSION_1 = json.loads(Path(__file__).with_name("storage_v1.json").read_text("utf-8"))
[ROW], [BODY] = VERSION_1["database"]["rows"], VERSION_1["database"]["bodies"]
COPY = VERSION_1["localStorage"]["gomoku:current"]

BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage", "indexedDB"]) {
  Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_STORAGE = """() => {
  window.isFull = true;
  for (const [owner, name] of [[IDBObjectStore, "put"], [Storage, "setItem"]]) {
    const write = owner.prototype[name];
    owner.prototype[name] = function (...values) {
      if (isFull) throw new DOMException("", "QuotaExceededError");
      return write.apply(this, values);
    };
  }
}"""
REFUSE_TO_PERSIST = "navigator.storage.persist = async () => !(window.askedToPersist = true)"
DAMAGE = """() => new Promise((resolve) => {
  indexedDB.open("gomoku").onsuccess = ({ target: { result: db } }) => {
    const tx = db.transaction(["events", "batches", "bots"], "readwrite");
    const damage = { events: { text: "{" }, batches: { text: "{" }, bots: { source: 7 } };
    for (const name in damage) {
      const store = tx.objectStore(name);
      store.getAll().onsuccess = ({ target }) =>
        store.put({ ...target.result[0], ...damage[name] });
    }
    tx.oncomplete = () => resolve(db.close());
  };
})"""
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
  if (sessionStorage.cutsOff && store.name === "profile") store.transaction.abort();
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
    """The first profile's stores."""
    return people_in_backup(table, folder)[0]["stores"]


def people_in_backup(table, folder):
    table.go("games")
    return json.loads(table.download("back-up", folder).read_text("utf-8"))["people"]


def with_sample(new_table, release):
    table = new_table()
    table.page.goto(table.url + "icon.svg")
    load_sample(table.page, release)
    return table.visit()


def sample_file(release, folder):
    (path := folder / f"{release}.json").write_text(json.dumps(read_sample(release, "backup")))
    return path


def assert_holds(people, backup):
    """Every item of an old backup is in a new one, with all its fields."""
    olds = [backup, *backup.get("profiles", [])]
    assert sorted(each["name"] for each in people) == sorted(each.get("name", "") for each in olds)
    for old in olds:
        [stores] = (each["stores"] for each in people if each["name"] == old.get("name", ""))
        for kind in ("rows", "bodies", "sources", "events", "batches", "bots"):
            found = {item["key"]: item for item in stores[kind]}
            for item in old.get(kind, []):
                assert contains(found[item["key"]], item | {"state": {}}), (kind, item["key"])
        settings = {item["key"]: item["value"] for item in stores["settings"]}
        assert contains(settings, old["settings"] | {"version": {}})
        subjects = {json.loads(event["text"])["subject"] for event in stores["events"]}
        assert {puzzle["link"] for puzzle in old["puzzles"]} <= subjects


def contains(new, old):
    """An empty dict stands for any value."""
    if isinstance(old, dict):
        return all(contains(new.get(field), value) for field, value in old.items())
    return new == old


@pytest.mark.parametrize("release", ["50f48f8", "3bbfc3c"])
def test_what_a_release_stored_and_backed_up_opens_whole(new_table, tmp_path, release):
    upgraded, fresh = with_sample(new_table, release), new_table().visit()
    fresh.restore(sample_file(release, tmp_path))
    report = upgraded.restore(sample_file(release, tmp_path))
    first = read_sample(release, "backup").get("name") or word("profiles.first")
    assert report.startswith(word("backup.nothing_new", name=first))
    for table in (upgraded, fresh):
        assert_holds(people_in_backup(table, tmp_path), read_sample(release, "backup"))
        expect(table.html).to_have_attribute("data-theme", "dark")
        expect(table.page.locator(".game [data-score=loss]")).to_have_count(1)


def test_the_data_of_3bbfc3c_is_in_use_outlasts_cleared_web_storage_and_can_be_repaired(
    new_table, tmp_path
):
    table = with_sample(new_table, "3bbfc3c")
    table.go("games")
    table.button("continue").filter(has_text=word("games.imported")).click()
    table.page.wait_for_function("() => document.documentElement.dataset.treeNodes > 1000")
    table.press("notebook")
    expect(table.page.locator("h3")).to_have_text(["Club night", "开局"])
    before = people_in_backup(table, tmp_path)

    table.page.goto(table.url + "icon.svg")
    table.page.evaluate(DAMAGE)
    table.page.evaluate("() => { localStorage.clear(); sessionStorage.clear(); }")
    table.visit()
    expect(table.html).to_have_attribute("data-theme", "dark")
    table.open_workshop()
    expect(table.page.get_by_role("alert")).to_have_text(word("workshop.unreadable", count=1))
    assert word("backup.kind.bots", count=1) in table.restore(sample_file("3bbfc3c", tmp_path))
    after = people_in_backup(table, tmp_path)
    assert [(each["id"], each["name"]) for each in after] == [
        (each["id"], each["name"]) for each in before
    ]
    for kind in ("events", "batches", "bots"):
        # A visit to an empty board may log the coach's offer of the puzzles that are due.
        kept = [each for each in after[0]["stores"][kind] if "offered:" not in str(each)]
        assert kept == [each for each in before[0]["stores"][kind] if "offered:" not in str(each)]
    assert_holds(after, read_sample("3bbfc3c", "backup"))


def test_a_restore_that_was_cut_off_says_so(new_table, tmp_path):
    table = new_table().visit()
    table.page.evaluate(FILL_STORAGE.replace(', [Storage, "setItem"]', ""))
    table.restore(sample_file("3bbfc3c", tmp_path))
    expect(table.page.locator("footer .warning")).to_be_visible()
    table.go("play")
    table.reload()
    table.press("restore_again")
    table.restore(sample_file("3bbfc3c", tmp_path), answer="restore-into")
    assert_holds(people_in_backup(table, tmp_path), read_sample("3bbfc3c", "backup"))
    expect(table.page.locator(".page-main .warning")).to_have_count(0)


def test_with_storage_full_work_waits_is_backed_up_and_is_saved_when_there_is_room(
    new_table, tmp_path
):
    table = new_table().visit(PEOPLE)
    page, warning = table.page, table.page.locator("footer .warning")
    page.evaluate(FILL_STORAGE)
    table.play("h8 i9 j10")
    table.press("new")
    table.expect_stones(0)
    expect(table.button("back")).to_be_visible()
    table.go("study")
    table.press("notebook", "new-study")
    page.fill("[name=study]", "Club")
    page.fill("[name=chapter]", "Main")
    table.press("create")
    table.play("a1")
    page.fill("[name=comment]", "my idea")
    table.press("notebook")
    expect(page.locator(".study")).to_contain_text("ClubMain")
    assert b"my idea" in table.download("export-study", tmp_path).read_bytes()
    table.open_workshop()
    table.press("new-bot")
    unsaved = backup_of(table, tmp_path)
    assert (len(unsaved["bodies"]), len(unsaved["bots"])) == (2, 1)
    expect(warning).to_be_visible()

    page.evaluate("isFull = false")
    expect(warning).to_have_count(0)
    table.reload()
    saved = backup_of(table, tmp_path)
    for kind in ("rows", "bodies", "bots"):
        assert sorted(saved[kind], key=str) == sorted(unsaved[kind], key=str)


def test_a_browser_that_may_erase_progress_is_asked_not_to_and_the_player_is_told_once(
    new_table, tmp_path
):
    table = new_table()
    table.page.add_init_script(REFUSE_TO_PERSIST)
    for visit in range(2):
        table.visit(f"puzzle={visit + 1}")
        table.press("hint")
        table.page.wait_for_function("() => window.askedToPersist")
        if visit == 0:
            table.press("keep_safe", "install")
            table.download("back-up", tmp_path)
            expect(table.page.locator("[data-backup-age]")).to_have_text(word("backup.age", days=0))
            table.page.goto(table.url + "icon.svg")
    expect(table.button("keep_safe")).to_have_count(0)


def test_a_reload_keeps_the_moves_since_the_link_and_draws_them_before_python(new_table, host):
    table = new_table().visit("rule=caro&size=19&moves=h8i9")
    table.play("s19 a1")
    table.press("undo")
    table.expect_stones(3)

    table.page.route("**/*.wasm", lambda route: None)  # Never answered.
    table.page.reload()
    table.expect_engine("loading")
    assert table.stones() == {"h8": "black", "i9": "white", "s19": "black"}
    expect(table.button("setup")).to_contain_text(re.compile("Caro.* 19×19"))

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
    expect(table.button("setup")).to_contain_text(re.compile("Caro.* 19×19"))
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
    lengths = [word("games.moves", moves=count) for count in (4, 3)]
    expect(first.button("continue")).to_contain_text(lengths)
    first.go("play")
    for table, count in ((first, 3), (second, 4)):
        table.page.reload()
        table.expect_stones(count)


def test_what_the_first_release_stored_opens_whole(new_table, tmp_path):
    table = with_storage(new_table, VERSION_1["localStorage"], **VERSION_1["database"])
    table.page.add_init_script(REFUSE_TO_PERSIST)
    table.visit()
    assert table.stones() == {"h8": "black", "i9": "white", "g7": "black"}
    expect(table.button("setup")).to_contain_text(word("rule.renju.short", "zh"))
    expect(table.page.locator("[data-seat=black]")).to_contain_text("小明")
    expect(table.page.locator("[data-number]")).to_have_count(3)
    table.press("redo")
    table.expect_stones(4)
    assert table.listed_games() == ["周末" + word("games.unfinished", "zh")]
    assert table.page.evaluate("askedToPersist")
    table.go("learn")
    table.press("section-puzzles")
    expect(table.page.locator("[data-set=threats] [data-solved]")).to_have_attribute(
        "data-solved", "1"
    )

    # A backup of that release is the same three lists.
    (path := tmp_path / "old.json").write_text(
        json.dumps({"format": "gomoku-backup", "version": 1} | VERSION_1["database"])
    )
    table.menu("open")
    table.page.set_input_files("[name=file]", path)
    table.press("restore-into")
    expect(table.page.locator("[data-restored]")).to_have_attribute("data-restored", "0")


def test_damaged_and_newer_games_are_set_aside_and_kept(new_table, tmp_path):
    rows = [ROW | {"key": "a", "version": 2}, ROW | {"key": "b", "summary": 7}, ROW | {"key": "c"}]
    bodies = [BODY | {"key": "a"}, BODY | {"key": "b"}, BODY | {"key": "c", "record": "{"}]
    table = with_storage(new_table, {"gomoku:settings": [7]}, rows=rows, bodies=bodies).visit()
    table.go("games")
    expect(table.page.locator("main")).to_contain_text(word("games.unreadable", count=2))
    table.press("continue")
    table.expect_status(word("stored.damaged"))
    table.open("id=a&moves=h8").play("i9")  # Not even a game of the same id writes over one.
    backup = backup_of(table, tmp_path)
    expect(table.button("continue").filter(has_text=word("stored.damaged"))).to_have_count(1)
    assert [row for row in rows[:2] if row not in backup["rows"]] == []
    assert [body for body in bodies if body not in backup["bodies"]] == []


@pytest.mark.parametrize("damage", [{"version": 2}, {"saved": COPY["saved"] | {"record": "?"}}])
def test_a_copy_that_cannot_be_opened_is_kept_and_a_link_still_opens(new_table, damage):
    table = with_storage(new_table, {"gomoku:current": COPY | damage}).visit("moves=a1")
    assert table.stones() == {"a1": "black"}
    assert COPY | damage in map(json.loads, table.page.evaluate("Object.values(localStorage)"))


def test_with_storage_blocked_play_goes_on_and_the_page_says_so(new_table):
    table = new_table()
    table.page.add_init_script(BLOCK_STORAGE)
    table.visit(PEOPLE).play("h8 i9")
    expect(table.page.locator("footer")).to_contain_text(word("storage.not_saving"))
    table.page.goto(f"{table.url}#moves=a1")
    table.press("back")
    table.expect_stones(2)


def test_a_migration_that_is_cut_off_loses_nothing_and_runs_again(new_table, tmp_path):
    table = with_storage(new_table, **VERSION_1["database"])
    table.page.add_init_script(CUT_OFF_MIGRATIONS)
    table.page.evaluate("sessionStorage.cutsOff = 1")
    table.visit(PEOPLE).play("h8")
    expect(table.page.locator("footer")).to_contain_text(word("storage.not_saving"))
    assert {"name": "gomoku", "version": 1} in table.page.evaluate("indexedDB.databases()")
    table.page.evaluate("delete sessionStorage.cutsOff")
    table.reload()
    backup = backup_of(table, tmp_path)
    assert (BODY in backup["bodies"], len(backup["bodies"])) == (True, 2)
    assert VERSION_1["database"]["puzzles"][0]["link"] in json.dumps(backup["events"])


def test_a_migration_waits_for_an_old_tab_and_keeps_what_both_tabs_save(new_table):
    old = with_storage(new_table, **VERSION_1["database"])
    old.page.evaluate(HOLD_VERSION_1)
    table = new_table(beside=old.page.context).visit(PEOPLE)
    table.play("h8")
    expect(table.page.locator("footer")).to_contain_text(word("storage.other_tab"))
    won = {"result": "black", "own_color": "black", "is_imported": False}
    row = ROW | {"key": "late", "name": "Late", "summary": ROW["summary"] | won}
    old.page.evaluate(SAVE_AND_CLOSE, [row, BODY | {"key": "late"}])
    assert len(table.listed_games()) == 3
    table.go("games")
    expect(table.button("continue").filter(has_text="Late")).to_contain_text(word("score.win"))
    expect(table.page.locator("footer")).not_to_contain_text(word("storage.other_tab"))


def test_games_that_are_listed_before_their_upgrade_then_show_their_results(new_table):
    won = {"result": "black", "own_color": "black", "is_imported": False}
    table = with_storage(new_table, rows=[ROW | {"summary": ROW["summary"] | won}], bodies=[BODY])
    table.page.route("**/*.wasm", lambda route: None)  # Answered when the route is removed.
    table.visit(engine="loading").go("games")
    expect(table.button("continue")).to_contain_text(word("result.black"))
    table.page.unroute_all()
    expect(table.button("continue")).to_contain_text(word("score.win"))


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
