from time import time

import pytest
from playwright.sync_api import expect

from tests.links import DOUBLE_THREE, PEOPLE
from tools.browsers.screenshots import DEVICES

# Where the drawn grid has a crossing, which is what a player aims at.
CROSSING = """([column, row]) => {
  const { left, bottom, width } = document.querySelector(".grid .edge").getBoundingClientRect();
  return [left + (column * width) / 14, bottom - (row * width) / 14];
}"""
COUNT_CLICKS = "window.clicks = []; addEventListener('click', (e) => clicks.push(e.detail), true)"


def resize(table, width, height):
    table.page.set_viewport_size({"width": width, "height": height})


def test_play_needs_no_scrolling_and_the_board_is_large_and_stays_put(table):
    def boards():
        for width, height in DEVICES.values():
            resize(table, width, height)
            assert table.page.evaluate("document.documentElement.scrollHeight") == height
            yield table.page.locator(".board").bounding_box()

    before = list(boards())
    for board, (width, height) in zip(before, DEVICES.values(), strict=True):
        least = min(0.92 * width, 0.92 * height, width - 360 * (width > height))
        assert board["width"] == board["height"] >= least
    table.open(f"{DOUBLE_THREE}&white=ai").point("j8").click()
    expect(table.status).to_have_attribute("data-tone", "warning")
    assert list(boards()) == before


def test_the_analysis_buttons_are_in_sight_on_every_device(table):
    table.open(f"moves=h8i9&{PEOPLE}").go("study")
    table.press("tab-analysis")
    expect(table.button("candidate")).to_have_count(3)
    for size in DEVICES.values():
        resize(table, *size)
        expect(table.button("stop")).to_be_in_viewport(ratio=0.99)
        expect(table.button("candidate").first).to_be_in_viewport(ratio=0.99)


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
def test_the_stone_its_marker_and_its_letter_are_at_the_crossing_clicked(table, change):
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
        letter = table.page.locator(".column-letters > *").nth(place[0]).bounding_box()
        assert letter["x"] + letter["width"] / 2 == pytest.approx(x, abs=1)


def test_a_finger_previews_and_then_confirms_unless_that_is_turned_off(new_table):
    def tap(name, when):
        """`when` is in seconds. The browser takes two taps close together for a double click."""
        box = table.point(name).bounding_box()
        place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for kind, points, delay in (("touchStart", [place], 0), ("touchEnd", [], 0.05)):
            event = {"type": kind, "touchPoints": points, "timestamp": when + delay}
            browser.send("Input.dispatchTouchEvent", event)

    table = new_table(viewport={"width": 360, "height": 640}, has_touch=True, is_mobile=True)
    browser = table.page.context.new_cdp_session(table.page)
    table.visit(f"size=19&ab=q1q2q3q4&turn=black&{PEOPLE}").page.evaluate(COUNT_CLICKS)
    now = time()
    tap("c3", now)
    tap("d3", now + 0.2)
    expect(table.point("d3").locator(".ghost.black")).to_be_visible()
    assert (table.page.evaluate("clicks"), len(table.stones())) == ([1, 2], 4)
    table.press("hint")  # Anything new that there is to say ends a preview.
    expect(table.page.locator(".ghost")).to_have_count(0)

    tap("h8", now + 2)
    tap("h8", now + 3)  # Sooner, it would be a double tap and zoom.
    table.expect_stones(5)
    table.point("a1").tap()
    table.button("confirm").tap()
    table.expect_stones(6)
    table.point("b2").tap()
    table.button("undo").tap()
    expect(table.page.locator(".ghost")).to_have_count(0)

    table.choose("settings", confirmTouch=False)
    table.point("o15").tap()
    expect(table.point("o15")).to_have_attribute("data-stone", "white")


def test_face_to_face_turns_whites_side_round_with_its_buttons_and_its_score(new_table):
    table = new_table().visit()
    table.choose("setup", mode="two_people", faceToFace=True)
    table.play("h8")
    far_side = table.page.locator(".far-side")
    expect(far_side).to_have_attribute("data-active", "true")
    expect(far_side).to_have_css("rotate", "180deg")
    for width, height in DEVICES.values():
        resize(table, width, height)
        assert far_side.bounding_box()["y"] < height / 4
    table.press("far-undo")
    table.expect_stones(0)
    table.play("h8 h9")
    table.menu("draw")
    far_side.locator("[data-action=accept]").click()
    table.expect_result("draw")
    expect(far_side.locator(".player")).to_have_text("½–½")
