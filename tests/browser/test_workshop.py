import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from gomoku_core.bots.sandbox import MODULES
from gomoku_core.messages import word
from tests.links import MARKUP
from tools.browsers.other_browsers import TRIES_FROM_JAVASCRIPT

BACKUP_V5 = Path(__file__).with_name("backup_v5.json")
FIRST_POINT = "def choose(board):\n    return board.legal_points()[0]"
# The list of modules is no wall: any class leads to the real `sys` and the real import.
BREAKS_OUT = """import random
sys = random._os.sys
real_import = sys.modules["builtins"].__import__
def attempt(name, action):
    try:
        action()
        print(name, "got through")
    except BaseException as error:
        print(name, "failed")
"""


def editor(table):
    return table.page.locator(".cm-content")


def outcome(table):
    return table.page.locator(".outcome")


def output(table):
    return table.page.locator(".output")


def write(table, source):
    editor(table).click()
    table.page.keyboard.press("ControlOrMeta+a")
    table.page.keyboard.insert_text(source)


def run(table, source=None, **terms):
    if source:
        write(table, source)
    for name, value in terms.items():
        table.page.select_option(f".trial [name={name}]", str(value))
    table.press("run")


def own_bots(table):
    return table.page.locator("[name=bot] optgroup + optgroup option")


@pytest.fixture
def workshop(new_table):
    return new_table().visit("view=workshop")


def test_an_example_is_watched_played_and_sent_up_the_ladder(workshop):
    table = workshop
    table.page.select_option("[name=bot]", "scorer")
    expect(editor(table)).to_contain_text("DEFENCE")
    run(table, level="random")
    table.expect_result("black")
    assert table.page.locator("[data-heat]").count() > 20
    assert table.axe_violations() == []

    run(table, trial="play", color="white")
    table.expect_stones(0)
    table.play("h8")
    table.expect_stones(2)
    table.page.select_option("[name=bot]", "random")
    table.expect_stones(0)

    run(table, trial="ladder")
    expect(outcome(table)).to_contain_text(word("workshop.status.none_held"))
    expect(table.page.locator("[data-level='1'] td").last).to_have_text("4")
    expect(output(table)).to_contain_text("Choosing from")
    expect(table.page.locator("iframe")).to_have_count(0)
    table.page.select_option("[name=bot]", "scorer")
    expect(table.page.locator(".bot-ladder, .output")).to_have_count(0)


def test_a_bot_that_misbehaves_loses_with_a_reason_and_harms_nothing(new_table):
    table = new_table().visit("moves=h8i9")
    table.open_workshop()
    raised = word("bot.raised", error="ZeroDivisionError", line=3)
    for body, reason, printed in [
        (f"print({MARKUP!r})\n    1 / 0", raised, f"{MARKUP}\n  File"),
        ("print('once')\n    while True: pass", word("bot.slow", seconds=5), "once"),
        ("while True: print('x' * 999, end='')", word("bot.flood"), "xxx"),
        ("all = []\n    while True: all.append(bytearray(10**7))", word("bot.memory"), None),
        ("open('/tmp/x', 'w')", "PermissionError", "cannot write"),
        ("import js", "ImportError", "it can import bisect"),
    ]:
        run(table, f"def choose(board):\n    {body}")
        expect(outcome(table)).to_contain_text(reason)
        table.expect_result("white")
        assert printed is None or printed in output(table).inner_text()
    expect(table.page.locator("iframe, main img")).to_have_count(0)
    table.go("play")
    table.play("g7")
    assert len(table.listed_games()) == 1


def test_a_bot_that_breaks_out_finds_no_network_and_no_storage(workshop, host):
    table, url = workshop, f"{host.origin}stolen"
    address = ("127.0.0.1", int(host.origin.rstrip("/").rpartition(":")[2]))
    tries = {
        "fetch": f"real_import('js').fetch('{url}')",
        "storage": "real_import('js').indexedDB.open('gomoku')",
        "eval": "real_import('pyodide_js').runPython.constructor('return fetch')()",
        "http": f"real_import('pyodide.http').http.open_url('{url}')",
        "socket": f"real_import('socket').create_connection({address}, 1).recv(1)[0]",
    }
    attempts = "".join(f"attempt('{name}', lambda: {code})\n" for name, code in tries.items())
    imports = "".join(f"import {name}\n" for name in MODULES)
    run(table, BREAKS_OUT + imports + attempts + FIRST_POINT, trial="play")
    table.expect_stones(1)
    assert output(table).inner_text().splitlines() == [f"{name} failed" for name in tries]

    # As a bot that had got as far as JavaScript would.
    [worker] = (each for each in table.page.workers if each.evaluate("name") == "bot")
    assert worker.evaluate(TRIES_FROM_JAVASCRIPT, url) == ["null", []]
    assert [path for path in host.requests if "some/path" not in path] == []
    table.problems = [each for each in table.problems if "Content Security Policy" not in each]


def test_a_bot_is_kept_backed_up_and_shared_and_runs_only_when_asked(workshop, new_table, tmp_path):
    table, source = workshop, f"print('ran')  # 五子\n{FIRST_POINT}"
    write(table, source)
    table.press("rename")
    table.page.fill("[name=name]", MARKUP)
    table.page.keyboard.press("Enter")
    table.reload()
    expect(own_bots(table)).to_have_text([MARKUP])
    table.press("remove", "undo-delete", "share-bot")
    link = table.page.input_value("[name=link]").partition("#")[2]

    friend = new_table().visit(link)
    expect(editor(friend)).to_contain_text("# 五子")
    expect(friend.page.locator(".code")).to_contain_text(word("workshop.shared"))
    friend.page.goto(f"{friend.url}#{link}")
    friend.reload()
    expect(own_bots(friend)).to_have_text([MARKUP])
    expect(friend.page.locator("iframe, .output")).to_have_count(0)
    run(friend, trial="play")
    expect(output(friend)).to_have_text("ran")
    friend.reload()
    expect(outcome(friend)).to_have_text(word("workshop.status.ready"))
    run(friend, trial="play")
    friend.expect_stones(1)
    friend.go("games")
    expect(friend.page.locator("iframe")).to_have_count(0)
    friend.page.goto(f"{friend.url}#{link[:30]}")
    expect(friend.page.get_by_role("alert")).to_contain_text(word("read.cut_link"))
    friend.page.select_option("[name=bot]", "scorer")
    expect(friend.page.get_by_role("alert")).to_have_count(0)
    assert "bot=" not in friend.page.url

    table.go("games")
    backup = json.loads(table.download("back-up", tmp_path).read_text("utf-8"))
    assert [bot["source"] for bot in backup["people"][0]["stores"]["bots"]] == [source]


def test_tab_passes_through_the_editor_until_it_is_used_and_escape_then_leaves_it(table):
    table.open_workshop()
    keyboard, after = table.page.keyboard, table.page.locator("summary")
    source = editor(table).inner_text()
    editor(table).focus()
    keyboard.press("Tab")
    expect(after).to_be_focused()
    assert editor(table).inner_text() == source

    for key in ("Shift+Tab", "Home", "Tab"):
        keyboard.press(key)
    assert editor(table).inner_text() == f"    {source}"
    expect(table.page.get_by_role("alert")).to_have_text(word("workshop.keys"))
    keyboard.press("Escape")
    keyboard.press("Tab")
    expect(after).to_be_focused()


def test_a_backup_of_version_5_restores_once(new_table):
    table = new_table().visit()
    table.restore(BACKUP_V5)
    table.go("play")
    table.restore(BACKUP_V5, answer="restore-into")
    table.open_workshop()
    expect(own_bots(table)).to_have_text(["角落"])
    table.page.select_option("[name=bot]", label="角落")
    expect(editor(table)).to_contain_text("legal_points")


def test_two_tabs_that_change_one_bot_keep_both(workshop, new_table):
    write(workshop, "# one")
    expect(own_bots(workshop)).to_have_count(1)
    other = new_table(beside=workshop.page.context).visit("view=workshop")
    expect(editor(other)).to_have_text("# one")
    write(other, "# two")
    other.reload()
    write(workshop, "# three")
    expect(own_bots(workshop)).to_have_count(2)
    workshop.reload()
    expect(editor(workshop)).to_have_text("# three")
    assert len(set(own_bots(workshop).all_inner_texts())) == 2


def test_the_ai_is_seen_thinking_and_can_be_paused_and_stepped(new_table):
    table = new_table().visit("moves=d5e6f5e4e5c5&white=ai&level=8")
    table.menu("lab")
    table.page.check("[name=thinking]")
    table.go("play")
    table.play("d4")
    table.press("pause_thinking")
    table.button("resume_thinking").wait_for()
    table.page.locator("[data-heat]").nth(1).wait_for()
    assert table.axe_violations() == []
    table.press("step_thinking")
    table.expect_stones(7)
    table.press("resume_thinking")
    table.expect_stones(8)
    table.menu("analysis")
    expect(table.page.locator("[data-heat]")).to_have_count(0)


def test_a_saved_bot_is_an_opponent_in_the_lab(new_table):
    table = new_table().visit()
    table.menu("lab")
    expect(table.button("play-bot")).to_have_count(0)
    table.press("workshop", "new-bot", "menu", "menu-lab", "play-bot")
    table.expect_status(word("workshop.status.your_turn"))
    table.play("h8")
    table.expect_stones(2)
    table.press("new")
    table.expect_stones(0)
    table.press("source")
    expect(table.page.locator(".cm-content")).to_be_visible()
