"""Games between people, and what the board shows. The rules are tested in tests/controller."""

from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import BEFORE_SIX, BOTH_HAVE_FOURS, DOUBLE_THREE, ONLY_FORBIDDEN, PEOPLE


def active_seat(table):
    return table.page.locator("[data-seat][data-active]")


def test_a_win_is_marked_and_can_be_taken_back_and_new_game_clears_it(table):
    table.open(BOTH_HAVE_FOURS).play("h12")
    table.expect_result("black")
    assert table.points_with("winning") == {f"h{row}" for row in range(8, 13)}
    assert table.last_point() == "h12"
    expect(table.page.locator(".winning-line")).to_be_attached()

    table.point("a5").click()
    table.expect_status(word("move.game_over"))
    table.press("undo")
    table.expect_result("")
    assert table.points_with("winning") == set()
    table.press("redo")
    table.expect_result("black")
    table.press("new")
    table.expect_stones(0)
    expect(table.button("undo")).to_be_disabled()


def test_six_in_a_row_that_does_not_win_is_marked(table):
    table.open(f"rule=standard&{BEFORE_SIX}").play("h6")
    table.expect_status(word("remark.overline"))
    assert len(table.points_with("marked")) == 6


def test_a_forbidden_point_is_marked_and_its_refusal_shows_the_threes(table):
    table.open(DOUBLE_THREE)
    assert table.points_with("forbidden") == {"j8"}
    table.point("j8").click()
    table.expect_status(word("forbidden.double_three", point="j8", color="black"))
    assert table.points_with("marked") == {"h8", "i8", "j8", "j9", "j10"}
    table.play("a1")
    assert table.points_with("marked") == table.points_with("forbidden") == set()


def test_with_only_forbidden_points_left_black_gets_a_button_to_pass(table):
    table.open(ONLY_FORBIDDEN).press("pass")
    table.expect_status(word("status.passed", color="black"))
    table.play("d1")
    table.expect_result("draw")


def test_a_click_on_a_stone_or_a_double_click_passes_no_turn(table):
    table.open(PEOPLE).point("h8").dblclick()
    expect(active_seat(table)).to_have_attribute("data-seat", "white")
    expect(table.status).not_to_have_attribute("data-tone", "warning")
    table.point("h8").click()
    expect(table.status).to_have_attribute("data-tone", "warning")
    table.play("i9")
    assert table.stones() == {"h8": "black", "i9": "white"}


def test_the_set_up_offers_each_rule_its_own_sizes_and_help_opens_on_that_rule(table):
    table.choose("setup", rule="caro", size=19)
    expect(table.page.locator("[data-point]")).to_have_count(361)
    table.press("help")
    expect(table.page.locator("[name=help-rule]")).to_have_value("caro")
    table.page.select_option("[name=help-rule]", "renju")
    expect(table.page.locator("dialog .cross")).to_have_count(3)
    table.press("close")
    table.choose("setup", mode="two_people", rule="renju", handicap=2)
    expect(table.page.locator("[data-point]")).to_have_count(225)
    table.expect_stones(2)


def test_a_links_names_stay_text_and_a_bad_link_says_why_and_leaves_the_game(table):
    table.open("moves=a1&pb=%3Cimg%20src%3Dx%3E%7Bcolor%7D").open("moves=h8i9h8")
    table.expect_status(word("move.occupied", point="h8"))
    expect(table.page.locator("[data-seat=black]")).to_contain_text("<img src=x>{color}")
    assert table.stones() == {"a1": "black"}


def test_hovering_previews_the_stone_of_the_side_to_move(table):
    def preview(name):
        table.point(name).hover()
        return table.point(name).evaluate(
            "(point) => { const style = getComputedStyle(point, '::before');"
            " return style.content === 'none' ? null : style.backgroundImage; }"
        )

    table.open(PEOPLE)
    black = preview("h8")
    table.play("h8")
    assert preview("h8") is None
    assert len({black, preview("i9"), None}) == 3
