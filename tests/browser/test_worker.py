"""Loading Python, and recovering from failures. session.test.ts has more kinds of failure."""

import re

import pytest
from playwright.sync_api import expect

THROW_AT_NEXT_COMMAND = "() => { self.onmessage = () => { throw new Error('broken'); }; }"
# Makes Python raise on every step of a search, in every worker, until `healthy` is set.
POISON_STEPS = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (request) {
  if (request.command?.type === "step" && !window.healthy) request.command = { type: "step" };
  post.call(this, request);
};"""


@pytest.mark.cold_start
def test_the_board_is_drawn_at_once_with_progress_and_a_tap_is_kept(new_table, host):
    host.faults[".wasm"] = "held"
    table = new_table().visit(engine="loading")
    # Half of the WebAssembly and all of the other files.
    expect(table.status).to_contain_text(re.compile(r"Loading the engine: [56]\d%"))
    table.point("h8").click()
    expect(table.point("h8").locator(".ghost")).to_be_visible()
    table.point("a1").click()  # By then it will be the AI's turn.

    host.release_held.set()
    table.expect_stones(2)
    assert table.stones()["h8"] == "black"
    assert table.stones()[table.last_point()] == "white"


def test_a_failed_load_says_why_and_retry_goes_past_the_http_cache(new_table, host):
    host.faults["pyodide.js"] = "garbled"
    table = new_table().visit("moves=h8", engine="failed")
    table.expect_status("arrived damaged")
    host.faults.clear()
    table.press("retry")
    table.expect_stones(1)
    table.expect_engine("ready")


def test_a_page_that_cannot_load_its_script_or_its_wording_says_so(new_table, host):
    for file in ("page.js", "first-*.js"):
        host.faults = {file: 503}
        table = new_table().visit(engine=None)
        expect(table.page.locator("#not-loaded")).to_be_visible()


@pytest.mark.cold_start
def test_a_broken_worker_is_replaced_and_the_game_goes_on(new_table, host):
    table = new_table().visit("moves=h8i9&white=ai")
    [broken] = table.page.workers
    broken.evaluate(THROW_AT_NEXT_COMMAND)
    host.stop()
    table.play_against_ai("a1")
    assert table.stones().items() >= {"h8": "black", "i9": "white", "a1": "black"}.items()
    assert table.page.workers[-1] is not broken
    table.problems[:] = [problem for problem in table.problems if "broken" not in problem]


def test_a_worker_that_keeps_failing_is_reported_and_the_game_is_kept(new_table):
    table = new_table()
    table.page.add_init_script(POISON_STEPS)
    table.visit().play("h8")
    table.expect_engine("failed")
    table.expect_status("The engine keeps failing. Your game is kept.KeyError: 'job'")
    table.page.evaluate("window.healthy = true")
    table.press("retry")
    table.expect_stones(2)


@pytest.mark.parametrize("feature", ["WebAssembly", "DecompressionStream"])
def test_an_unsupported_browser_gets_a_plain_message(new_table, feature):
    table = new_table()
    table.page.add_init_script(f"delete window.{feature}")
    table.visit(engine="failed")
    expect(table.page.get_by_role("alert")).to_contain_text("This browser cannot run the game.")
    expect(table.page.get_by_role("alert")).to_contain_text("当前浏览器无法运行本游戏")
    expect(table.page.locator(".board")).to_have_count(0)


def test_without_javascript_the_page_says_so(new_table):
    table = new_table(java_script_enabled=False).visit(engine=None)
    expect(table.page.locator("noscript p").first).to_be_visible()
