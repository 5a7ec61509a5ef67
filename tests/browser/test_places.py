"""The four places, their addresses, and the look of a game's end."""

from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import PEOPLE

WINNING = "moves=h8a1h9a2h10a3h11a4&black=human&white=ai&level=4"


def expect_at(table, place, mode):
    expect(table.button(f"view-{place}")).to_have_attribute("aria-current", "page")
    expect(table.page.locator(".app")).to_have_attribute("data-mode", mode)


def test_back_and_forward_go_through_the_places_and_the_game_waits(new_table):
    table = new_table(reduced_motion="reduce").visit()
    table.open(PEOPLE).play("h8 i9")
    table.go("study")
    table.go("games")
    table.go("learn")
    table.press("next-step")
    expect_at(table, "learn", "lesson")
    puzzle = table.stones()
    table.press("view-play", "view-play")
    way = [("learn", "lesson"), ("learn", "page"), ("games", "page"), ("study", "study")]
    for place, mode in [*way, ("play", "play")]:
        table.page.go_back()
        expect_at(table, place, mode)
    table.play("j10")
    for place, mode in reversed(way):
        table.page.go_forward()
        expect_at(table, place, mode)
    assert table.stones() == puzzle
    table.go("play")
    assert table.stones() == {"h8": "black", "i9": "white", "j10": "black"}


def test_each_address_opens_its_view_and_a_reload_stays_there(new_table):
    table = new_table().visit("view=open")
    expect(table.page.locator("[type=file]")).to_have_count(1)
    for view, place, mode in [
        ("puzzles", "learn", "page"),
        ("study", "study", "study"),
        ("nowhere", "play", "play"),
        ("games", "games", "page"),
    ]:
        table.visit(f"view={view}")
        expect_at(table, place, mode)
    table.reload()
    expect_at(table, "games", "page")
    table.open(WINNING).play("h12")
    table.press("review")
    table.page.wait_for_url("**#view=study")
    table.page.go_back()
    expect_at(table, "play", "play")
    table.go("study")
    table.press("notebook")
    table.open("moves=a1").page.go_back()  # A link that is opened from a page takes one entry.
    expect_at(table, "study", "page")


def test_a_place_that_cannot_be_loaded_says_so_and_play_goes_on(new_table, host):
    host.faults["games-*.js"] = 503
    table = new_table().visit(PEOPLE)
    table.play("h8")
    table.press("view-games")
    expect(table.page.get_by_role("alert")).to_contain_text(word("app.part_failed"))
    table.go("study")
    table.go("games")
    host.faults.clear()
    table.press("retry")
    expect(table.button("continue")).to_have_count(1)


def test_the_loudest_button_is_the_next_step_and_a_win_is_unlike_a_loss(new_table):
    table = new_table().visit(WINNING)
    loud, line = table.page.locator("[data-loud]"), table.page.locator(".winning-line")
    expect(loud).to_have_count(0)
    table.play("h12")
    table.expect_result("black")
    won = line.evaluate("(line) => getComputedStyle(line).stroke")
    expect(loud).to_have_attribute("data-action", "next_level")
    loud.dblclick()
    expect(table.page.locator("[data-seat=white]")).to_contain_text("5")

    table.open(WINNING.replace("h11", "o1")).play("o3")
    table.expect_result("white")
    expect(loud).to_have_attribute("data-action", "retry")
    expect(line).not_to_have_css("stroke", won)

    table.open(WINNING.replace("a4", "a4h12") + "&pb=Ann").expect_status("Ann")


def test_an_ipad_is_offered_the_home_screen_in_place_of_the_single_file(new_table):
    table = new_table()
    table.page.add_init_script("navigator.standalone = false")
    table.visit("view=games", engine=None).press("install")
    expect(table.page.get_by_role("status")).to_contain_text(word("install.apple"))
    table.menu("settings")
    expect(table.page.get_by_role("dialog")).to_contain_text(word("install.apple"))
    expect(table.button("download")).to_have_count(0)
