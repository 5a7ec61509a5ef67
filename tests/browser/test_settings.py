import pytest
from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import BOTH_HAVE_FOURS, DOUBLE_THREE

COUNT_TONES = """
window.tones = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { window.tones++; start.call(this, when); };
"""
RECORD_ANIMATIONS = """
window.animations = new Set();
addEventListener("animationstart", (event) => animations.add(event.animationName));
"""


@pytest.mark.parametrize(("locale", "tag"), [("zh-TW", "zh-Hant"), ("fr-FR", "en")])
def test_the_language_comes_from_the_browser(new_table, locale, tag):
    table = new_table(locale=locale).visit(engine=None)
    expect(table.html).to_have_attribute("lang", tag)
    expect(table.button("undo")).to_have_text(word("action.undo", tag))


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
    table.choose(
        "settings", language="zh-Hans", theme="dark", numbers=True, coordinates=False, threats=True
    )
    table.expect_status(word("forbidden.double_three", "zh", point="j8", color="black"))

    table.reload()
    expect(table.html).to_have_attribute("lang", "zh-Hans")
    expect(table.html).to_have_attribute("data-theme", "dark")
    expect(table.point("f8").locator(".stone")).to_have_attribute("data-number", "8")
    expect(table.page.locator(".coordinates")).to_have_count(0)
    table.open("ab=g8h8i8&turn=white")
    expect(table.page.locator("[data-band=three]")).to_have_count(1)


def test_stones_click_until_muted_and_are_animated_unless_motion_is_reduced(new_table):
    table = new_table()
    table.page.add_init_script(COUNT_TONES + RECORD_ANIMATIONS)
    table.visit(BOTH_HAVE_FOURS).play("o15")
    table.page.wait_for_function("() => animations.has('drop')")
    tones = table.page.evaluate("tones")
    table.press("sound")
    table.play("a5")
    table.page.wait_for_function("() => animations.has('rise') && animations.has('draw')")
    assert table.page.evaluate("tones") == tones > 0

    table.page.emulate_media(reduced_motion="reduce")
    table.open(BOTH_HAVE_FOURS).play("h12")
    for moving in (".landing", "[data-point=h8] .stone", ".winning-line"):
        expect(table.page.locator(moving)).to_have_css("animation-name", "none")
