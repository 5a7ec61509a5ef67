"""The page decodes a picture for Python, and shows it with the position."""

from playwright.sync_api import expect

from tools.scan import samples


def choose(table, name, data):
    picture = {"name": "board.png", "mimeType": "image/png", "buffer": data}
    table.page.set_input_files(f"[name={name}]", picture)


def test_a_screenshot_and_a_photograph_open_in_the_editor(table):
    page = table.open("moves=h8i9g7a1o15j8&black=human&white=human").page
    table.expect_stones(6)
    page.mouse.move(0, 0)
    stones, screenshot = table.stones(), page.screenshot()
    table.press("new")
    table.visit("view=open")
    choose(table, "file", screenshot)
    expect(page.locator(".original canvas")).to_be_visible()
    assert table.stones() == stones

    table.press("adjust")
    choose(table, "picture", screenshot[:20])
    expect(page.get_by_role("alert")).to_be_visible()

    photograph = samples.photograph(2)
    choose(table, "picture", photograph.data)
    expect(page.locator("[data-corner]")).to_have_count(4)
    assert table.axe_violations() == []
    for index, (x, y) in enumerate(photograph.corners):
        page.locator(f"[data-corner='{index}']").hover()
        frame = page.locator(".corners").bounding_box()
        scale = frame["width"] / samples.PHOTOGRAPH_SIZE[0]
        page.mouse.down()
        page.mouse.move(frame["x"] + x * scale - 3, frame["y"] + y * scale)
        page.mouse.up()
        page.keyboard.press("ArrowRight")
    table.press("read")
    expect(page.locator(".original canvas")).to_be_visible()
    black, white, _ = photograph.position
    assert table.stones() == {str(point): "black" for point in black} | {
        str(point): "white" for point in white
    }
