"""The page draws what the coach says. tests/coach and tests/controller test what it says."""

from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.browser.test_against_ai import assert_rests_only_while_hidden, is_idle
from tests.controller.test_coaching import FOUR_THREE

# Black leaves White's three on h9 i9 j9 standing, and loses.
MISSED_THREE = "ab=h8i8h7&aw=h9i9j9&turn=black&moves=a5k9g9l9&white=ai"


def ghosts(table):
    return table.page.locator(".ghost[data-number]")


def test_a_hint_comes_in_two_steps(table):
    table.open(FOUR_THREE).press("hint")
    table.expect_status(word("idea.win", moves=3))
    expect(table.page.locator(".label")).to_have_count(0)
    table.press("hint")
    expect(table.point("h8").locator("[data-tone=best]")).to_be_visible()
    assert table.points_with("marked") == {"e8", "f8", "g8", "h8", "h9", "h10"}


def test_pointing_at_a_false_double_three_explains_it(table):
    table.open("rule=renju&ab=g8i8h7h9&aw=e8k8&turn=black").point("h8").hover()
    table.expect_status(word("false_three.allowed", point="h8"))
    assert table.points_with("marked") >= {"g8", "h8", "i8"}


def test_analysis_previews_lines_rests_in_a_hidden_tab_and_stops(table):
    table.open("moves=h8i9i7g9").go("study")
    table.press("tab-analysis")
    expect(table.page.locator(".label")).to_have_count(3)
    expect(table.page.locator(".chances")).to_contain_text("%")
    table.button("candidate").first.hover()
    expect(ghosts(table).first).to_be_visible()

    assert_rests_only_while_hidden(table)
    table.press("stop")
    expect(table.button("analyse")).to_be_visible()
    assert is_idle(table)


def test_a_forced_win_answers_the_defence_tried_and_plays_out(table):
    table.open("ab=g8h8i8&aw=a1&turn=black").go("study")
    table.press("tab-analysis", "prove")
    table.expect_status(word("proof.win", color="black", moves=2))
    table.press("autoplay")
    table.expect_result("black")


def test_a_review_marks_a_missed_three_and_leads_to_its_puzzle_and_its_lesson_and_back(new_table):
    table = new_table(reduced_motion="reduce").visit()
    three = {"h9", "i9", "j9"}
    table.open(MISSED_THREE).press("review")
    table.button("find-better").wait_for()
    chart = table.page.locator(".chart")
    chart.click(position={"x": chart.bounding_box()["width"] / 4, "y": 10})
    expect(table.page.locator(".verdict")).to_have_attribute("data-grade", "losing")
    assert table.points_with("marked") == three
    table.press("punishment")
    expect(ghosts(table)).to_have_count(3)

    table.press("find-better")
    table.expect_status(word("puzzles.played", point="a5"))
    table.play("k9")
    expect(table.status).to_have_attribute("data-ending", "win")
    assert table.points_with("marked") == three
    table.press("next-puzzle", "lesson")
    expect(table.page.locator(".banner")).to_contain_text(word("course.block_three"))
    table.page.go_back()
    expect(table.button("tab-review")).to_have_attribute("aria-pressed", "true")
    table.press("fault", "retry")
    expect(table.page.locator("[data-seat=black]")).to_have_attribute("data-active", "true")
    table.expect_stones(6)


def test_a_loss_is_explained_unasked_and_its_repeat_is_counted(new_table):
    table = new_table().visit().open("moves=a1h8o1h9a15h10&white=ai&level=5")
    table.play_against_ai("o15")
    table.play_against_ai("a8")
    table.press("retry")  # A game from a link adds no mistake, but the one that follows it does.
    table.expect_stones(6)
    table.play_against_ai("o15")
    table.play_against_ai("a8")
    expect(table.page.locator("[data-mark=circle]")).to_have_count(3)
    expect(table.button("view-learn").get_by_role("img")).to_have_text("1")
    table.reload()
    number = int(table.page.locator("[data-recap]").get_attribute("data-recap"))
    table.press("retry")
    table.expect_stones(number - 1)
    expect(table.page.locator("[data-mark]")).to_have_count(0)
    table.press("new", "repeat")
    expect(table.page.locator("[data-mode=puzzle]")).to_be_visible()


def test_a_coach_that_is_turned_off_says_nothing_until_it_is_turned_on(new_table):
    table = new_table().visit("moves=a1h8a3h9a5h10a7h11&white=ai")
    table.choose("settings", coach=False)
    table.play_against_ai("a9")
    table.expect_result("white")
    table.go("learn")
    table.page.wait_for_selector("[data-lesson]")  # Python has by now answered all that was asked.
    table.go("play")
    expect(table.page.locator("[data-recap], [data-mark]")).to_have_count(0)
    table.choose("settings", coach=True)
    expect(table.page.locator("[data-recap]")).to_be_visible()
