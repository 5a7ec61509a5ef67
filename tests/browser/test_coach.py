from playwright.sync_api import expect

from tests.browser.test_against_ai import assert_rests_only_while_hidden, is_idle
from tests.controller.test_coaching import FOUR_THREE, PUZZLE
from tests.links import PEOPLE


def ghosts(table):
    return table.page.locator(".ghost[data-number]")


def test_a_hint_comes_in_two_steps(table):
    table.open(FOUR_THREE).press("hint")
    table.expect_status("You have a forced win in 3 moves.")
    expect(table.page.locator(".label")).to_have_count(0)
    table.press("hint")
    table.expect_status("h8 makes a four and an open three at once.")
    expect(table.point("h8")).to_have_accessible_name("h8, empty, advised")
    assert table.points_with("marked") == {"e8", "f8", "g8", "h8", "h9", "h10"}


def test_a_hint_in_a_lost_game_says_so(table):
    table.open("ab=a1a3o1o3o15&aw=g8h8i8h7h9&turn=black").press("hint")
    table.expect_status("The game is lost: White has two threats")
    table.press("hint")
    table.expect_status("puts up the most resistance")


def test_a_win_outside_a_puzzles_task_does_not_count(table):
    table.open("puzzle=35").play("o1")
    table.expect_status("That wins too, but here every move must be a four.")
    expect(table.html).to_have_attribute("data-try", "slow")
    table.press("try-again")
    expect(table.html).to_have_attribute("data-try", "")


def test_pointing_at_a_false_double_three_explains_it(table):
    table.open("rule=renju&ab=g8i8h7h9&aw=e8k8&turn=black").point("h8").hover()
    table.expect_status("h8 looks like a double three, but is allowed. The marked three is false")
    assert table.points_with("marked") >= {"g8", "h8", "i8"}


def test_analysis_previews_lines_rests_in_a_hidden_tab_and_stops(table):
    table.open("moves=h8i9i7g9").go("study")
    table.press("tab-analysis")
    expect(table.page.locator(".label")).to_have_count(3)
    expect(table.page.locator(".chances")).to_contain_text("Black’s winning chance")
    table.button("candidate").first.hover()
    expect(ghosts(table).first).to_be_visible()

    assert_rests_only_while_hidden(table)
    table.press("stop")
    expect(table.button("analyse")).to_be_visible()
    assert is_idle(table)


def test_a_forced_win_answers_the_defence_tried_and_plays_out(table):
    table.open("ab=g8i8h7h9&aw=a1&turn=black").go("study")
    table.press("tab-analysis", "prove")
    table.expect_status("Black wins by force in 3 moves.")
    table.play("h10")
    table.expect_status("open four")
    table.press("autoplay")
    table.expect_result("black")


def test_a_review_explains_mistakes_is_saved_and_feeds_my_mistakes(new_table):
    table = new_table().visit(PEOPLE)
    table.choose("settings", threats=True)
    table.play("h8 h9 i8 i9 j8")
    expect(table.page.locator("[data-band=three]")).to_have_count(1)
    table.play("o1 a1 k8 a3 j9 a5 k9 g9 l9")
    table.press("review")
    expect(table.button("fault").filter(has_text="6 · Losing move")).to_be_visible()
    expect(table.button("cancel")).to_have_count(0)

    table.reload()
    table.press("tab-review")
    chart = table.page.locator(".chart")
    chart.click(position={"x": chart.bounding_box()["width"] * 11 / 14, "y": 10})
    expect(table.page.locator(".verdict")).to_contain_text(
        "White had an open three, and this move did not stop it. White now wins by force"
    )
    table.press("punishment")
    expect(ghosts(table)).to_have_count(3)
    table.press("retry")
    table.expect_status("Your turn")
    table.expect_stones(10)

    table.go("learn")
    table.press("section-puzzles")
    table.page.locator("[data-set=own] [data-action=start-puzzle]").click()
    table.expect_status("In the game,")


def test_a_puzzle_refutes_a_wrong_try_and_remembers_a_solution(new_table):
    table = new_table().visit(PUZZLE[1:])
    table.play("o15")
    table.expect_status("White now wins by force in 2 moves")
    table.expect_result("white")
    table.press("try-again")
    table.expect_stones(9)

    table.go("learn")
    table.press("section-puzzles")
    table.page.locator("[data-set=fours] [data-action=start-puzzle]").click()
    expect(table.page.locator(".banner")).to_contain_text("Win in 2")
    while not table.button("next-puzzle").count():
        table.press("hint", "hint")
        table.play(table.page.locator("[data-point]:has(.label)").get_attribute("data-point"))
        table.page.wait_for_selector("[data-ending], [data-action=hint][aria-disabled=false]")
    table.expect_status("Solved with hints")
    table.press("next-puzzle")
    table.expect_status("Your move")
    table.reload()
    table.go("learn")
    table.press("section-puzzles")
    table.page.click("[data-tiles=fours] summary")
    expect(table.page.locator("[data-solved=hinted]")).to_have_count(1)
