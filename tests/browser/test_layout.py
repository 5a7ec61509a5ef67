import pytest
from playwright.sync_api import expect

from tests.links import DOUBLE_THREE, PEOPLE
from tools.browsers.screenshots import DEVICES

# Where the drawn grid has a crossing, which is what a player aims at.
CROSSING = """([column, row]) => {
  const { left, bottom, width } = document.querySelector(".grid .edge").getBoundingClientRect();
  return [left + (column * width) / 14, bottom - (row * width) / 14];
}"""
OUT_OF_SIGHT = """() => [...document.querySelectorAll(".board, .status, [data-action]")]
  .filter((element) => !element.closest(".pane")) // It scrolls.
  .filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const { scrollHeight, clientHeight, scrollWidth, clientWidth } = element;
    const overflow = Math.max(scrollHeight - clientHeight, scrollWidth - clientWidth);
    const isClipped = element.matches(".status") && overflow > 1;
    return isClipped || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  }).map((element) => element.dataset.action ?? element.className)"""
OVERFLOWING = """() => [...document.querySelectorAll(".action, .places a, .moves button")]
  .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
  .map(({ textContent }) => textContent)"""


def resize(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})


@pytest.mark.parametrize("device", DEVICES)
def test_play_needs_no_scrolling_and_the_board_stays_put(table, device):
    width, height = DEVICES[device]
    resize(table, width, height)
    board = table.page.locator(".board").bounding_box()
    assert (
        board["width"]
        == board["height"]
        >= min(0.92 * width, 0.92 * height, width - 360 * (width > height))
    )

    table.open(DOUBLE_THREE).point("j8").click()
    table.expect_status("forbidden")
    assert table.page.evaluate(OUT_OF_SIGHT) == []
    assert table.page.evaluate("document.documentElement.scrollHeight") == height
    assert table.page.locator(".board").bounding_box() == board


def test_a_puzzles_verdict_and_the_analysis_buttons_are_in_sight_on_every_device(table):
    table.open("puzzle=fours&ab=e5f5g5").play("a1")
    table.button("try-again").wait_for()
    for size in DEVICES.values():
        resize(table, *size)
        assert table.page.evaluate(OUT_OF_SIGHT) == []
    table.open(f"moves=h8i9&{PEOPLE}").go("study")
    table.press("tab-analysis")
    expect(table.button("candidate")).to_have_count(3)
    for size in DEVICES.values():
        resize(table, *size)
        expect(table.button("stop")).to_be_in_viewport(ratio=0.99)
        expect(table.button("candidate").first).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("face_to_face", [False, True])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_choice_of_an_opening_rule_is_in_sight_on_every_device(
    new_table, language, face_to_face
):
    table = new_table(locale=language).visit()
    table.choose("settings", faceToFace=face_to_face)
    for opening, last_move in {
        "opening=swap2&moves=h8h9": "i10",
        "rule=renju&opening=taraguchi10&moves=h8&choices=white": "h9",
        "rule=renju&opening=taraguchi10&moves=h8&choices=black": "h9",
        "rule=renju&opening=taraguchi10&moves=h8h9h6&choices=white,black,white": "h10",
        "rule=renju&opening=taraguchi10&moves=h8h9h6&choices=white,black,black": "h10",
    }.items():
        table.open(f"{opening}&clock=300%2B5&{PEOPLE}").press("resume")
        table.play(last_move)
        table.button("decide-black").first.wait_for()
        for size in DEVICES.values():
            resize(table, *size)
            assert table.page.evaluate(OUT_OF_SIGHT) == [], (opening, size)


def test_face_to_face_a_draw_is_offered_to_the_far_side(new_table):
    table = new_table().visit(f"moves=h8h9&{PEOPLE}")
    table.choose("settings", faceToFace=True)
    table.menu("draw")
    table.page.click(".far-side [data-action=accept]")
    table.expect_result("draw")


@pytest.mark.parametrize("device", ["short-phone", "phone-sideways"])
def test_a_small_phone_shows_a_moves_comment_and_keeps_still_while_one_is_typed(table, device):
    resize(table, *DEVICES[device])
    table.open(f"moves=h8h9&{PEOPLE}").go("study")
    comment = table.page.locator("[name=comment]")
    place = "(box) => box.offsetTop"
    before = comment.evaluate(place)
    comment.fill("A direct opening.")
    assert comment.evaluate(place) == before
    comment.blur()
    table.page.keyboard.press("ArrowLeft")
    expect(comment).to_have_value("")
    table.page.keyboard.press("ArrowRight")
    expect(comment).to_have_value("A direct opening.")
    table.page.locator(".pane").evaluate("(pane) => pane.scrollTo(0, 0)")
    expect(comment).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("change", ["resize", "rotate", "zoom", "scroll"])
def test_the_stone_and_its_marker_land_on_the_crossing_clicked(table, change):
    resize(table, 820, 1180)
    table.open(PEOPLE)
    # Zooming a page in is, to its layout, a smaller window; the last is small enough to scroll.
    sizes = {"resize": (701, 933), "rotate": (1180, 820), "zoom": (328, 472), "scroll": (230, 300)}
    resize(table, *sizes[change])
    for name, place in {"a1": [0, 0], "h8": [7, 7], "o15": [14, 14]}.items():
        table.point(name).scroll_into_view_if_needed()
        x, y = table.page.evaluate(CROSSING, place)
        table.page.mouse.click(x, y)
        stone = table.page.locator(f"[data-point={name}][data-last] .stone").bounding_box()
        centre = stone["x"] + stone["width"] / 2, stone["y"] + stone["height"] / 2
        assert centre == pytest.approx((x, y), abs=1.5)


def test_a_finger_previews_and_then_confirms_unless_that_is_turned_off(new_table):
    table = new_table(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    table.visit(PEOPLE).point("g7").tap()
    table.point("h8").tap()
    expect(table.point("h8").locator(".ghost.black")).to_be_visible()
    assert table.stones() == {}
    table.point("h8").tap()
    table.expect_stones(1)

    table.point("a1").tap()
    table.button("confirm").tap()
    table.expect_stones(2)

    table.point("b2").tap()
    table.button("undo").tap()
    expect(table.page.locator(".ghost")).to_have_count(0)

    table.choose("settings", confirmTouch=False)
    table.point("o15").tap()
    table.expect_stones(2)
    assert table.stones() == {"h8": "black", "o15": "white"}


def test_face_to_face_turns_whites_side_round(new_table):
    table = new_table().visit()
    table.choose("setup", mode="two_people", rule="renju", faceToFace=True)
    table.play("h8")
    far_side = table.page.locator(".far-side")
    expect(far_side).to_contain_text("White to move")
    expect(far_side).to_have_css("rotate", "180deg")
    for width, height in DEVICES.values():
        resize(table, width, height)
        assert table.page.evaluate(OUT_OF_SIGHT) == []
        assert far_side.bounding_box()["y"] < height / 4
    table.press("far-undo")
    table.expect_stones(0)


def test_a_result_a_score_and_long_names_are_in_sight_on_every_device(new_table):
    def check(selector):
        for size in DEVICES.values():
            resize(table, *size)
            expect(table.page.locator(selector)).to_be_in_viewport(ratio=0.99)
            assert table.page.evaluate(OUT_OF_SIGHT) == [], size
            assert table.page.evaluate(OVERFLOWING) == [], size

    table = new_table(reduced_motion="reduce").visit("puzzle=fours&ab=e5f5g5h5&aw=d5&turn=black")
    table.play("i5")
    check("[data-ending=win] > .headline")
    table.open("moves=h8a1h9a2h10a3h11a4&white=ai").play("h12")
    check("[data-ending=win] > .headline")

    table.open(f"pb={'W' * 40}&pw={'M' * 40}&clock=300%2B5&{PEOPLE}").play("h8")
    table.menu("draw")
    check("[data-action=decline]")
    table.press("decline")
    table.menu("resign")
    check("[data-action=rematch]")
    table.press("rematch")
    check(".tally")
    table.choose("settings", faceToFace=True)
    expect(table.page.locator(".far-side .holder")).to_have_text("0–1")
    check(".far-side .holder")

    table.open("opening=swap2&moves=h8h9i10a1a3&choices=two,black&end=resignation&winner=white")
    table.go("study")
    check("[data-action=tab-analysis]")
