import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.links import PEOPLE

# What release 0.1.0 left in localStorage. Every later release must open it.
VERSION_1 = json.loads(Path(__file__).with_name("storage_v1.json").read_text("utf-8"))
GAME_KEY = next(key for key in VERSION_1 if key.startswith("gomoku:game:"))

BLOCK_STORAGE = """for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });
}"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, key = 0; size >= 1; key++) {
    try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""


def with_storage(new_table, host, entries):
    items = [{"name": key, "value": json.dumps(value)} for key, value in entries.items()]
    origin = {"origin": host.origin.rstrip("/"), "localStorage": items}
    return new_table(storage_state={"cookies": [], "origins": [origin]})


def stored(table, key):
    return json.loads(table.page.evaluate("(key) => localStorage.getItem(key)", key))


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
    table.press("setup")
    expect(table.button("continue")).to_have_count(2)
    table.button("continue").filter(has_text="Renju").click()
    table.expect_stones(3)


def test_two_tabs_on_one_game_do_not_overwrite_each_other(new_table):
    first = new_table().visit("moves=h8")
    second = new_table(beside=first.page.context).visit()
    second.play("a1")
    first.page.wait_for_function(
        "(a1) => Object.values(localStorage).join().includes(a1)", arg='"a1"'
    )
    first.play("o15")
    for table, point in ((first, "o15"), (second, "a1")):
        table.page.reload()
        table.expect_stones(2)
        assert table.stones() == {"h8": "black", point: "white"}


def test_what_the_first_release_stored_opens_whole(new_table, host):
    table = with_storage(new_table, host, VERSION_1).visit()
    assert table.stones() == {"h8": "black", "i9": "white", "g7": "black"}
    expect(table.button("setup")).to_contain_text("连珠（有禁手） · 15 路")
    expect(table.page.locator("[data-seat=black]")).to_contain_text("小明")
    expect(table.page.locator("[data-number]")).to_have_count(3)
    table.press("redo")
    table.expect_stones(4)
    assert stored(table, GAME_KEY)["version"] == stored(table, "gomoku:settings")["version"] == 1


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        ({"record": '{"version":1,"id"'}, "The saved game is damaged."),
        ({"version": 2}, "Your turn"),
        ({"summary": {"terms": {"rule": "caro"}}}, "Your turn"),
    ],
)
def test_a_damaged_or_newer_game_is_left_as_it_is(new_table, host, damage, message):
    entry = VERSION_1[GAME_KEY] | damage
    table = with_storage(new_table, host, {GAME_KEY: entry, "gomoku:settings": [7]}).visit()
    table.expect_status(message)
    table.play_against_ai("h8")
    assert stored(table, GAME_KEY) == entry


def test_a_link_opens_though_the_stored_game_is_damaged(new_table, host):
    entry = VERSION_1[GAME_KEY] | {"record": "?"}
    table = with_storage(new_table, host, {GAME_KEY: entry}).visit("moves=a1")
    assert table.stones() == {"a1": "black"}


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


def test_the_fifty_latest_unfinished_games_are_kept(new_table, host):
    games = {f"gomoku:game:{n}": VERSION_1[GAME_KEY] | {"savedAt": n} for n in range(52)}
    table = with_storage(new_table, host, games).visit("moves=a1")
    table.press("setup")
    expect(table.button("continue")).to_have_count(50)
    keys = set(table.page.evaluate("Object.keys(localStorage)"))
    assert games.keys() - keys == {"gomoku:game:0", "gomoku:game:1"}
