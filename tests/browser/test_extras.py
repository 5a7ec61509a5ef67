"""Playing before the extras have loaded, and commands that have to wait for them."""

import pytest
from playwright.sync_api import expect

from tests.links import PEOPLE

EXTRAS = "extras.bin"
RENJU_AGAINST_AI = "rule=renju&moves=h8&black=human&white=ai"
COMMENT = "黑棋这样下是必胜的，白棋没有办法防守。"
DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], "game"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def drop_a_file_in_gbk(table):
    table.page.evaluate(DROP, list(f"(;B[hh];W[ig]C[{COMMENT}])".encode("gbk")))


def open_a_file_in_gbk(table):
    """Only chardet can read it."""
    drop_a_file_in_gbk(table)
    expect(table.page.locator("[name=comment]")).to_have_value(COMMENT)


@pytest.mark.cold_start
def test_play_needs_no_extras(new_table, host):
    host.faults[EXTRAS] = 503
    table = new_table().visit()
    table.play_against_ai("h8")
    table.press("undo")
    table.expect_stones(0)
    table.open("moves=h8i9&white=ai&level=10").play_against_ai("a1")
    table.open(f"moves=h8a1h9a2h10a3h11a4&{PEOPLE}").play("h12")
    table.expect_result("black")
    assert host.times_sent("chardet.bin") == 0


def test_a_file_that_comes_early_opens_once_they_have_loaded(new_table, host):
    host.faults[EXTRAS] = "held"
    table = new_table().visit()
    [worker] = table.page.workers
    drop_a_file_in_gbk(table)
    table.expect_engine("loading")
    assert host.times_sent("chardet.bin") == 0
    host.release_held.set()
    expect(table.page.locator("[name=comment]")).to_have_value(COMMENT)
    assert (table.page.workers, host.times_sent(EXTRAS)) == ([worker], 1)


def test_the_ai_moves_by_itself_when_the_network_is_back(new_table, host):
    host.faults[EXTRAS] = "cut"
    table = new_table().visit(RENJU_AGAINST_AI, engine="failed")
    [worker] = table.page.workers
    host.faults.clear()
    table.expect_stones(2)
    table.play_against_ai("a1")
    assert table.page.workers == [worker]


@pytest.mark.parametrize("link", ["puzzle=1", "lesson=1&step=2"])
def test_a_link_that_comes_early_opens_once_they_have_loaded(new_table, host, link):
    host.faults[EXTRAS] = 503
    table = new_table().visit(link, engine="failed")
    [worker] = table.page.workers
    host.faults.clear()
    table.press("retry")
    expect(table.page.locator(".app")).to_have_attribute("data-mode", link.partition("=")[0])
    assert table.stones()
    assert table.page.workers == [worker]
