from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import PEOPLE


def replay(table, link="moves=h8i9j10k11"):
    table.open(link).go("study")
    return table.page


def test_the_list_the_slider_and_the_arrow_keys_move_the_board(table):
    page = replay(table)
    page.locator(".moves button", has_text="i9").click()
    table.expect_stones(2)
    for key, count in [("ArrowLeft", 1), ("End", 4), ("Home", 0), ("ArrowRight", 1)]:
        page.keyboard.press(key)
        table.expect_stones(count)
    page.fill("[name=ply]", "3")
    table.expect_stones(3)


def test_autoplay_keeps_a_fixed_pace_or_the_recorded_times(new_table):
    table = new_table()
    table.page.clock.install()
    table.visit().paste("(;B[hh]XT[20000];W[ig]XT[5000];B[jf]XT[9000])")
    table.expect_stones(3)
    table.choose("settings", pace=500)
    table.press("autoplay")
    for count in (0, 3):
        table.expect_stones(count)

    expect(table.button("autoplay")).to_have_accessible_name(word("study.autoplay"))
    table.choose("settings", pace=0)
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 1)
    table.press("autoplay")
    expect(table.button("autoplay")).to_have_accessible_name(word("action.pause"))
    table.page.clock.run_for(19_000)
    assert table.stones() == {}
    table.page.clock.run_for(1500)
    table.expect_stones(1)


def test_a_variation_is_made_named_promoted_and_deleted(table):
    page = replay(table, "moves=h8i9j10")
    table.press("undo", "undo")
    table.expect_stones(1)
    table.play("g7")
    page.locator("[name=comment]").press_sequentially("<i>稳</i>")
    table.press("undo")
    expect(table.button("enter")).to_have_text(["i9", "g7 · <i>稳</i>"])
    table.press("redo", "promote", "undo")
    expect(table.button("enter")).to_have_text(["g7 · <i>稳</i>", "i9"])
    table.button("enter").last.click()
    table.press("delete")
    expect(page.locator(".moves")).to_have_text("1h82g7<i>稳</i>")
    table.press("restore", "play_on")
    table.play_against_ai("a1")
    assert table.stones()["i9"] == "white"


def test_a_position_is_set_up_and_played_from(table):
    table.open(PEOPLE).menu("edit")
    table.page.check("[name=brush][value=white]")
    table.play("h8 h9 h10 h11 a1")
    table.page.check("[name=brush][value=erase]")
    table.point("a1").click()
    table.expect_stones(4)
    table.page.select_option("[name=turn]", "white")
    table.press("play_on")
    expect(table.page.locator(".app")).to_have_attribute("data-mode", "play")
    table.play("h12")
    table.expect_result("white")
