import pytest
from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import BOTH_HAVE_FOURS, DOUBLE_THREE, PEOPLE
from tools.browsers.inspection import HIDE_STONES


def keys(table, names):
    for name in names.split():
        table.page.keyboard.press(name)


def test_a_game_by_keyboard_alone(new_table):
    table = new_table().visit()
    keys(table, "Tab Tab Tab Tab Tab Enter Tab Tab ArrowRight")
    expect(table.page.locator("[name=mode][value=two_people]")).to_be_checked()
    table.button("start").press("Enter")
    expect(table.button("setup")).to_be_focused()
    table.expect_status(word("status.to_move", color="black"))

    keys(table, "Tab Tab Tab Tab")
    expect(table.point("h8")).to_be_focused()
    keys(table, "Enter ArrowUp Space")
    for _ in range(3):
        keys(table, "ArrowRight ArrowDown Enter ArrowUp Enter")
    keys(table, "ArrowRight ArrowDown Enter")
    table.expect_result("black")
    keys(table, "Control+z")
    table.expect_result("")
    keys(table, "Control+Shift+z")
    table.expect_result("black")

    keys(table, "Home PageDown ArrowLeft ArrowDown")
    expect(table.point("a1")).to_be_focused()
    keys(table, "End PageUp ArrowRight ArrowUp")
    expect(table.point("o15")).to_be_focused()
    keys(table, "Tab")  # The board is one stop.
    expect(table.page.locator("[data-seat=black]")).to_be_focused()


def test_the_keyboard_keeps_its_place_when_a_button_goes_away(table):
    table.open(f"opening=swap2&moves=h8h9i10&{PEOPLE}")
    table.button("decide-white").press("Enter")
    tab_stop = table.page.locator(".point[tabindex='0']")
    expect(tab_stop).to_be_focused()
    keys(table, "h h")
    expect(table.page.locator(".label[data-tone=best]")).to_be_visible()

    table.button("view-learn").press("Enter")
    table.button("section-puzzles").press("Enter")
    table.button("start-puzzle").first.press("Enter")
    expect(tab_stop).to_be_focused()


def test_a_screen_reader_is_told_of_points_moves_and_refusals(table):
    def name(point, *facts):
        return ", ".join([point, *(word(f"point.{fact}") for fact in facts)])

    announcer = table.page.get_by_role("status")
    table.open(DOUBLE_THREE)
    expect(table.point("a1")).to_have_accessible_name(name("a1", "empty"))
    expect(table.point("f8")).to_have_accessible_name(name("f8", "white", "last"))
    expect(table.point("j8")).to_have_accessible_name(name("j8", "double_three"))
    table.point("j8").click()
    expect(announcer).to_contain_text(word("forbidden.double_three", point="j8", color="black"))
    table.play("a1")
    played = word("status.played", color="black", point="a1")
    expect(announcer).to_have_text(f"{played} {word('status.to_move', color='white')}")


@pytest.mark.parametrize(
    ("theme", "locale", "size"), [("light", "en", (1280, 720)), ("dark", "zh", (360, 640))]
)
def test_axe_finds_nothing_on_any_screen(new_table, host, theme, locale, size):
    viewport = {"width": size[0], "height": size[1]}
    table = new_table(color_scheme=theme, locale=locale, viewport=viewport, reduced_motion="reduce")
    host.faults[".wasm"] = 503
    table.visit(f"size=9&{PEOPLE}", engine="failed")  # A small board is quicker to check.
    found = table.axe_violations()

    host.faults.clear()
    table.press("retry")
    table.expect_engine("ready")
    table.play("e5")
    table.choose("settings", faceToFace=True)
    found += table.axe_violations()

    table.open(f"{BOTH_HAVE_FOURS}h12&white=ai&level=10&size=12")
    found += table.axe_violations()
    table.page.evaluate(HIDE_STONES)  # The board has been checked, and takes most of the time.
    for dialog in ("setup", "help", "menu"):
        table.press(dialog)
        found += table.axe_violations()
        keys(table, "Escape")
        expect(table.button(dialog)).to_be_focused()

    def check(*actions, once="body"):
        table.press(*actions)
        table.page.locator(once).first.wait_for()
        found.extend(table.axe_violations())

    check("menu", "menu-settings")
    check("close", "menu", "menu-share")
    check("close", "view-games", once=".game")
    check("open", once="[name=moves]")
    check("view-learn", once=".chapter")
    check("section-puzzles", once="[data-set]")
    check("section-ladder", once="[data-level]")
    check("worksheet", once="[data-action=print]")
    check("menu", "menu-lab", once="[data-action=watch]")
    check("menu", "menu-profiles", once="[data-profile]")
    check("view-learn", "next-step", once=".teaching")
    table.open("size=9&ab=e5f5g5&aw=e6f6&turn=white&moves=i1a1")
    check("view-study", once=".moves")
    table.press("undo", "tab-review")
    check(once=".verdict")
    check("tab-analysis", once=".candidate")
    check("menu", "menu-edit", once=".brushes")
    table.open("size=9&puzzle=fours&ab=e5f5g5")
    check(once=".banner")
    table.open(f"size=9&opening=swap1&moves=e5&clock=600&{PEOPLE}").press("resume")
    check(once="[data-action=decide-black]")
    assert found == []
