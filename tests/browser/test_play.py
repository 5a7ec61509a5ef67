"""Games between people, and what the board shows."""

from playwright.sync_api import expect

from tests.links import BEFORE_SIX, BOTH_HAVE_FOURS, DOUBLE_THREE, ONLY_FORBIDDEN, PEOPLE


def test_two_people_play_to_a_win_and_take_it_back(table):
    table.choose("setup", mode="two_people")
    table.expect_status("Black to move")
    table.play("h8")
    table.expect_status("White to move")
    table.play("a1 i9 a2 j10 a3 k11 a4 g7")
    table.expect_result("black")
    table.expect_status("Black wins: five in a row.")
    assert table.points_with("winning") == {"g7", "h8", "i9", "j10", "k11"}
    assert table.last_point() == "g7"
    expect(table.page.locator(".winning-line")).to_be_visible()

    table.point("a5").click()
    table.expect_status("The game is already over.")
    table.press("undo")
    table.expect_result("")
    assert table.points_with("winning") == set()
    table.press("redo")
    table.expect_result("black")


def test_six_in_a_row_follows_the_rule_each_time_it_is_changed(table):
    table.open(f"rule=freestyle&{BEFORE_SIX}").play("h6")
    table.expect_result("black")

    table.open(f"rule=standard&{BEFORE_SIX}").play("h6")
    table.expect_status("Six or more does not win")
    table.expect_status("White to move")
    assert len(table.points_with("marked")) == 6

    table.open(f"rule=renju&{BEFORE_SIX}").point("h6").click()
    table.expect_status("h6 is forbidden: Black may not make six or more")
    assert "h6" not in table.stones()


def test_a_forbidden_point_is_marked_and_its_refusal_shows_the_threes(table):
    table.open(DOUBLE_THREE)
    assert table.points_with("forbidden") == {"j8"}
    table.point("j8").click()
    table.expect_status("two open threes")
    assert table.points_with("marked") == {"h8", "i8", "j8", "j9", "j10"}
    table.play("a1")
    assert table.points_with("marked") == table.points_with("forbidden") == set()


def test_with_only_forbidden_points_left_black_passes_and_the_draw_is_announced(table):
    table.open(ONLY_FORBIDDEN).expect_status("Black must pass")
    table.press("pass")
    table.expect_status("Black passed.")
    table.play("d1")
    table.expect_result("draw")
    table.expect_status("Draw: the board is full.")


def test_a_click_on_a_stone_or_a_double_click_passes_no_turn(table):
    table.open(PEOPLE).point("h8").dblclick()
    table.expect_status("White to move")
    table.point("h8").click()
    table.expect_status("h8 is already taken.")
    table.play("i9")
    assert table.stones() == {"h8": "black", "i9": "white"}


def test_the_result_follows_the_board_through_a_loss_and_a_win(table):
    table.open(BOTH_HAVE_FOURS).play("o15 a5")
    table.expect_result("white")
    table.press("undo", "undo")
    table.expect_stones(8)
    table.play("h12")
    table.expect_result("black")


def test_after_new_game_undo_brings_nothing_back(table):
    table.open("moves=h8i9").press("new")
    table.expect_stones(0)
    expect(table.button("undo")).to_be_disabled()
    table.button("undo").click(force=True)
    table.play("a1")
    assert table.stones() == {"a1": "black"}


def test_resigning(table):
    table.open("moves=h8").menu("resign")
    table.expect_result("black")
    table.expect_status("by resignation")


def test_the_set_up_offers_each_rule_its_own_sizes(table):
    table.choose("setup", rule="caro", size=19)
    expect(table.button("setup")).to_contain_text("Caro · 19×19")
    expect(table.page.locator("[data-point]")).to_have_count(361)
    table.choose("setup", rule="renju")
    expect(table.button("setup")).to_contain_text("Renju · 15×15")


def test_how_to_play_opens_on_the_rule_in_force(table):
    table.open("rule=caro").press("help")
    dialog = table.page.get_by_role("dialog")
    expect(dialog).to_contain_text("The edge of the board does not block.")
    dialog.get_by_label("Renju").check()
    expect(dialog).to_contain_text("Double three")


def test_names_from_a_link_stay_text(table):
    table.open("moves=h8&pb=%3Cimg%20src%3Dx%3E%7Bcolor%7D")
    expect(table.page.locator("[data-seat=black]")).to_contain_text("<img src=x>{color}")


def test_a_bad_link_says_why_and_leaves_the_game(table):
    table.open("moves=a1").open("moves=h8i9h8")
    table.expect_status("The link could not be opened. Move 3: h8 is already taken.")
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
