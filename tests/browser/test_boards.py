"""The paper board, and zooming with real touch events."""

import time

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SHOWS = """(point) => {
  const { x, y, width } = point.getBoundingClientRect();
  return point.contains(document.elementFromPoint(x + width / 2, y + width / 2));
}"""


class Fingers:
    """Touches the screen. The events carry their own times, so a busy machine changes nothing."""

    def __init__(self, table):
        self._table, self._time = table, time.time()
        self._browser = table.page.context.new_cdp_session(table.page)

    def centre(self, point):
        box = self._table.point(point).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def touch(self, *frames, after=1.0):
        """Each frame lists the fingers' places. `after` is the pause before it, in seconds."""
        self._time += after
        for number, frame in enumerate([*frames, []]):
            self._time += 0.03 if frame or len(frames) == 1 else 0.2  # A drag ends at rest.
            event = {
                "type": "touchEnd" if not frame else "touchMove" if number else "touchStart",
                "touchPoints": [{"x": x, "y": y} for x, y in frame],
                "timestamp": self._time,
            }
            self._browser.send("Input.dispatchTouchEvent", event)

    def tap(self, point, after=1.0):
        self.touch([self.centre(point)], after=after)

    def double_tap(self, point):
        self.tap(point)
        self.tap(point, after=0.1)


def test_a_phone_zooms_and_pans_without_placing_a_stone_and_a_tablet_plays_at_one_tap(new_table):
    table = new_table(**PHONE).visit("size=19&moves=s19r18&black=human&white=human")
    fingers, area = Fingers(table), table.page.locator(".board-area")
    expect(area).to_have_attribute("data-zoom", "1")
    table.expect_stones(2)

    def cell():
        return table.point("j10").bounding_box()["width"]

    usual = cell()
    fingers.tap("c3")
    fingers.tap("d3", after=0.15)
    expect(table.point("d3").locator(".ghost")).to_be_visible()
    assert cell() == usual

    place = fingers.centre("e5")
    fingers.double_tap("e5")
    expect(area).not_to_have_attribute("data-zoom", "1")
    assert cell() > 2 * usual
    assert abs(fingers.centre("e5")[0] - place[0]) < 2
    fingers.touch(*([(250 - 20 * step, 250)] for step in range(6)))
    table.page.wait_for_function("() => document.querySelector('.board-area').scrollLeft > 150")
    expect(table.page.locator(".ghost")).to_have_count(0)
    table.expect_stones(2)

    fingers.tap("h5")
    fingers.tap("h5")
    table.expect_stones(3)
    assert not table.point("r18").evaluate(SHOWS)
    table.button("undo").dispatch_event("click")
    table.page.wait_for_function(SHOWS, arg=table.point("r18").element_handle())

    fingers.touch(*([(180 - gap, 250), (180 + gap, 250)] for gap in (120, 90, 60, 30)))
    expect(area).to_have_attribute("data-zoom", "1")
    fingers.touch(*([(180 - gap, 250), (180 + gap, 250)] for gap in (30, 50, 70, 90)))
    expect(area).not_to_have_attribute("data-zoom", "1")
    fingers.double_tap("j10")
    expect(area).to_have_attribute("data-zoom", "1")
    table.expect_stones(2)

    table.page.set_viewport_size({"width": 820, "height": 1180})
    table.page.wait_for_function("() => innerWidth === 820")
    fingers.tap("j10")
    table.expect_stones(3)


def test_only_a_new_player_gets_the_rule_and_the_board_of_their_language(new_table):
    table = new_table(locale="vi-VN").visit()
    table.play("h8")
    expect(table.html).to_have_attribute("data-board", "paper")
    table.menu("share")
    assert {"rule=caro6", "board=paper"} <= set(table.shown_link().split("&"))

    table = new_table(locale="vi-VN")
    table.page.add_init_script(
        "if (!name) Object.defineProperty(navigator, 'languages', {value: []})"
    )
    table.visit().play("h8")
    table.page.evaluate("name = 'returning'")
    table.listed_games()
    table.page.goto(f"{table.url}licences.txt")
    table.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    table.visit().play("g7")
    expect(table.html).to_have_attribute("lang", "vi")
    expect(table.html).to_have_attribute("data-board", "wood")

    table.open("board=paper").reload()
    expect(table.html).to_have_attribute("data-board", "paper")
    expect(table.point("g7")).to_have_attribute("data-stone", "black")
    assert table.axe_violations() == []
    table.choose("settings", board="wood")
    expect(table.html).to_have_attribute("data-board", "wood")
    table.menu("share")
    assert "rule=freestyle" in table.shown_link()
    assert "board" not in table.shown_link()
