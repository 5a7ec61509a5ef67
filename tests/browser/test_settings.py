import pytest
from playwright.sync_api import expect

from tests.links import BOTH_HAVE_FOURS, DOUBLE_THREE, PEOPLE

COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
"""
RECORD_ANIMATIONS = """
window.animations = new Set();
addEventListener("animationstart", (event) => animations.add(event.animationName));
"""


@pytest.mark.parametrize(
    ("locale", "tag", "undo"),
    [("zh-CN", "zh-Hans", "悔棋"), ("zh-TW", "zh-Hans", "悔棋"), ("fr-FR", "en", "Undo")],
)
def test_the_language_comes_from_the_browser(new_table, locale, tag, undo):
    table = new_table(locale=locale).visit(engine=None)
    expect(table.html).to_have_attribute("lang", tag)
    expect(table.button("undo")).to_have_text(undo)


def test_the_theme_follows_the_system_until_one_is_chosen(new_table):
    table = new_table(color_scheme="dark").visit(engine=None)
    expect(table.html).to_have_css("color-scheme", "dark")
    table.page.emulate_media(color_scheme="light")
    expect(table.html).to_have_css("color-scheme", "light")
    table.choose("settings", theme="dark")
    expect(table.html).to_have_css("color-scheme", "dark")


def test_settings_take_effect_and_survive_a_reload(new_table):
    table = new_table().visit(DOUBLE_THREE)
    expect(table.page.locator(".coordinates")).to_contain_text("abcdefghijklmno")
    expect(table.page.locator("[data-number]")).to_have_count(0)
    table.point("j8").click()
    table.choose("settings", language="zh", theme="dark", numbers=True, coordinates=False)
    table.expect_status("j8 是三三禁手")

    table.reload()
    table.expect_status("轮到黑方")
    expect(table.html).to_have_attribute("data-theme", "dark")
    expect(table.point("f8").locator(".stone")).to_have_attribute("data-number", "8")
    expect(table.page.locator(".coordinates")).to_have_count(0)


def test_stones_click_until_muted(new_table):
    table = new_table()
    table.page.add_init_script(COUNT_TONES)
    table.visit(PEOPLE).play("h8")
    tones = table.page.evaluate("tones")
    assert tones > 0
    table.press("sound")
    table.play("i9")
    assert table.page.evaluate("tones") == tones


def test_moves_and_wins_are_animated_unless_motion_is_reduced(new_table):
    table = new_table()
    table.page.add_init_script(RECORD_ANIMATIONS)
    table.visit(BOTH_HAVE_FOURS).play("o15")
    table.page.wait_for_function("() => animations.has('drop')")
    table.play("a5")
    table.page.wait_for_function("() => animations.has('rise') && animations.has('draw')")

    table.page.emulate_media(reduced_motion="reduce")
    table.open(BOTH_HAVE_FOURS).play("h12")
    for moving in (".landing", "[data-point=h8] .stone", ".winning-line"):
        expect(table.page.locator(moving)).to_have_css("animation-name", "none")
