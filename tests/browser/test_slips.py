"""Double presses, stray drags and awkward moments lose nothing."""

import json

from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import PEOPLE


def test_a_double_click_on_start_plays_no_stone(table):
    table.press("setup")
    table.button("start").dblclick()
    table.play_against_ai("a1")
    table.expect_stones(2)


def test_a_double_click_deletes_one_game_and_every_deletion_can_be_undone(new_table):
    table = new_table().visit(PEOPLE)
    for point in ("a1", "b2", "c3"):
        table.play(point)
        table.press("new")
        table.expect_stones(0)
    table.go("games")
    table.button("remove").first.dblclick(delay=150)
    expect(table.button("continue")).to_have_count(2)
    table.button("remove").first.click()
    for count in (1, 2):
        expect(table.button("continue")).to_have_count(count)
        table.press("undo-delete")
    expect(table.button("continue")).to_have_count(3)

    table.button("rename").first.click()
    table.page.keyboard.type("Not this")
    table.page.keyboard.press("Escape")
    expect(table.button("continue")).to_have_count(3)
    expect(table.page.locator("main")).not_to_contain_text("Not this")


def test_a_drag_past_the_dialogs_edge_leaves_it_open(table):
    table.press("setup")
    table.page.locator("#dialog-title").hover()
    table.page.mouse.down()
    table.page.mouse.move(2, 2)
    table.page.mouse.up()
    expect(table.button("start")).to_be_visible()


def test_a_comment_typed_during_autoplay_stays_whole_on_its_move(table):
    table.open("moves=h8i9j10k11l12m13").go("study")
    table.press("autoplay")
    table.expect_stones(1)
    comment = table.page.locator("[name=comment]")
    comment.click()
    shown = len(table.stones())
    comment.press_sequentially("a note", delay=200)
    table.press("redo")
    expect(comment).to_have_value("")
    table.press("undo")
    expect(comment).to_have_value("a note")
    assert len(table.stones()) in (shown, shown + 1)


def test_pointing_at_a_second_forbidden_point_gives_its_own_reason(table):
    table.open("rule=renju&ab=g8i8h7h9a1b1c1e1f1&aw=o15&turn=black").point("h8").click()
    table.expect_status(word("forbidden.double_three", point="h8", color="black"))
    table.point("d1").hover()
    table.expect_status(word("forbidden.overline", point="d1"))


def test_a_damaged_snapshot_is_dropped_and_the_record_opens(table, new_table):
    table.open(PEOPLE).play("h8 a1")
    copy = json.loads(table.page.evaluate("localStorage['gomoku:current']"))
    copy["snapshot"]["stones"] = None
    second = new_table()
    second.page.add_init_script(f"localStorage['gomoku:current'] = {json.dumps(json.dumps(copy))}")
    assert second.visit().stones() == {"h8": "black", "a1": "white"}


def test_a_file_and_a_tap_that_come_before_the_engine_are_not_dropped(new_table):
    table = new_table().visit(engine=None)
    table.paste("h8 i9 j10\nh8 h9 h10 h11")
    expect(table.button("pick")).to_have_count(2)
    table.go("play")

    table.menu("edit")
    table.play("a1")
    table.page.reload()
    table.point("c3").click()
    table.expect_engine("ready")
    table.expect_stones(2)


def test_the_level_outlasts_a_look_at_other_opponents(table):
    table.open("black=ai&white=human&level=7&moves=h8").press("setup")
    for mode in ("two_people", "online", "versus_ai"):
        table.page.check(f"[name=mode][value={mode}]")
    expect(table.page.locator("[name=level-black]")).to_have_value("7")
