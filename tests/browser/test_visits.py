"""Whole visits, as different players would make them. The keyboard's is in test_accessibility."""

import re

import pytest
from playwright.sync_api import expect

from gomoku_core import Game, Opening, Termination, formats
from tests.browser.test_offline import go_offline, install

pytestmark = pytest.mark.cold_start

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}
EDGE_POINTS = ["a1", "o1", "a15", "o15", "a4", "o4", "d1", "l1", "d15", "l15", "a12", "o12"]
NAMES_IN_ANY_LANGUAGE = {
    "Caro",
    "Omok",
    "RIF",
    "Long",
    "Pro",
    "Swap",
    "VCF",
    "VCT",
    "Tab",
    "Ctrl",
    "Shift",
}


def tap_a_move(table, point):
    """Tap a point, confirm it if this is a phone, and wait for the reply."""
    count = len(table.stones())
    table.point(point).tap()
    if table.page.viewport_size == PHONE["viewport"]:
        table.button("confirm").tap()
    table.expect_stones(count + 2)
    table.expect_engine("ready")


def english_words(table):
    text = table.page.locator("body").inner_text()
    return set(re.findall("[A-Za-z]{3,}", text)) - NAMES_IN_ANY_LANGUAGE


def test_a_beginner_on_a_phone_in_chinese(new_table):
    table = new_table(locale="zh-CN", **PHONE).visit()
    table.expect_status("轮到你了")
    tap_a_move(table, "h8")
    table.button("undo").tap()
    table.expect_stones(0)
    tap_a_move(table, "h8")
    table.button("hint").tap()
    table.page.locator(".advice").wait_for()
    table.button("hint").tap()
    hinted = table.page.locator(".point:has([data-tone=best])").get_attribute("data-point")
    untranslated = english_words(table)
    tap_a_move(table, hinted)

    for path in (["help"], ["setup"], ["menu"], ["view-games"], ["view-learn"]):
        table.press(*path)
        table.page.locator("dialog, .page-main").first.wait_for()
        untranslated |= english_words(table)
        table.page.keyboard.press("Escape")
    table.go("play")
    table.button("new").tap()
    table.expect_stones(0)
    assert untranslated == set()


def test_a_club_player_on_a_tablet_offline(new_table, host, tmp_path):
    table = install(new_table(service_workers="allow", **TABLET))
    go_offline(table, host)
    table.reload()
    terms = {"rule": "standard", "opening": "swap2", "clock": "total", "total": 300, "increment": 5}
    table.choose("setup", color="white", level_black=8, **terms)
    table.button("decide-white").tap()
    for point in [point for point in EDGE_POINTS if point not in table.stones()][:2]:
        tap_a_move(table, point)
    table.menu("resign")
    table.expect_result("black")

    table.button("review").tap()
    table.button("fault").first.tap()
    expect(table.page.locator(".verdict")).to_be_visible()
    table.menu("share")
    [record] = formats.read(table.download("save-sgf", tmp_path).read_bytes())
    game = Game(record)
    assert (record.opening, str(record.clock)) == (Opening.SWAP2, "300+5")
    assert len(game.board.moves) == 7
    assert game.outcome().termination is Termination.RESIGNATION
