"""Playing before the extras have loaded, and commands that have to wait for them."""

import pytest
from playwright.sync_api import expect

from tests.links import PEOPLE

pytestmark = pytest.mark.cold_start

EXTRAS = "extras.bin"
RENJU_AGAINST_AI = "rule=renju&moves=h8&black=human&white=ai"
COMMENT = "黑棋这样下是必胜的，白棋没有办法防守。"
DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(bytes)], "game"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_play_needs_no_extras(new_table, host):
    host.faults[EXTRAS] = 503
    table = new_table().visit()
    table.play_against_ai("h8")
    table.press("undo")
    table.expect_stones(0)
    table.open("moves=h8i9&white=ai&level=10").play_against_ai("a1")
    table.open(f"moves=h8a1h9a2h10a3h11a4&{PEOPLE}").play("h12")
    table.expect_result("black")


def test_a_file_that_comes_early_opens_once_they_have_loaded(new_table, host):
    host.faults[EXTRAS] = "held"
    table = new_table().visit()
    [worker] = table.page.workers
    table.page.evaluate(DROP, list(f"(;B[hh];W[ig]C[{COMMENT}])".encode("gbk")))
    table.expect_engine("loading")
    host.release_held.set()
    expect(table.page.locator("[name=comment]")).to_have_value(COMMENT)
    assert (table.page.workers, host.times_sent(EXTRAS)) == ([worker], 1)


@pytest.mark.parametrize(
    ("fault", "message"), [("cut", "could not be downloaded"), ("garbled", "arrived damaged")]
)
def test_the_ai_moves_by_itself_when_the_network_is_back(new_table, host, fault, message):
    host.faults[EXTRAS] = fault
    table = new_table().visit(RENJU_AGAINST_AI, engine="failed")
    table.expect_status(message)
    [worker] = table.page.workers
    host.faults.clear()
    table.expect_stones(2)
    table.play_against_ai("a1")
    assert table.page.workers == [worker]


def test_a_waiting_link_opens_on_retry(new_table, host):
    host.faults[EXTRAS] = 503
    table = new_table()
    table.page.clock.install()
    table.visit("puzzle=1", engine="failed")
    table.page.clock.pause_at(table.page.evaluate("Date.now()") / 1000 + 1)
    host.faults.clear()
    table.press("retry")
    table.expect_engine("ready")
    assert table.stones()


def test_a_new_game_gives_up_the_command_that_waits(new_table, host):
    host.faults[EXTRAS] = 503
    table = new_table().visit("puzzle=1", engine="failed")
    table.press("new")
    table.expect_engine("ready")
    table.play_against_ai("h8")
