"""Loading Python, and getting over its failures."""

import re

import pytest
from playwright.sync_api import expect

from tests.links import PEOPLE

pytestmark = pytest.mark.cold_start

# Ways for a worker to fail at the next command that it gets.
BREAK = {
    "hangs": "() => { self.onmessage = () => { for (;;); }; }",
    "throws": "() => { self.onmessage = () => { throw new Error('broken'); }; }",
}
# Makes Python raise on every step of a search, in every worker, until `healthy` is set.
POISON_STEPS = """
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (request) {
  if (request.command?.type === "step" && !window.healthy) request.command = { type: "step" };
  post.call(this, request);
};"""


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


@pytest.mark.parametrize(
    ("file", "fault", "message"),
    [
        (".wasm", "cut", "could not be downloaded"),
        (".whl.bin", 404, "missing from the site"),
        ("pyodide.js", "garbled", "arrived damaged"),
        (".zip.bin", "replaced", "arrived damaged"),
    ],
)
def test_a_failed_load_says_why_and_retry_works(new_table, host, file, fault, message):
    host.faults[file] = fault
    table = new_table().visit("moves=h8", engine="failed")
    table.expect_status(message)
    host.faults.clear()
    table.press("retry")
    table.expect_stones(1)
    table.expect_engine("ready")


def test_a_stalled_download_is_given_up_and_a_tap_outlives_the_retry(new_table, host):
    host.faults[".wasm"] = "held"
    table = new_table()
    table.page.clock.install()
    table.visit(PEOPLE, engine="loading")
    expect(table.status).to_contain_text(re.compile(r"[56]\d%"))
    table.point("h8").click()
    while table.html.get_attribute("data-engine") == "loading":
        table.page.clock.run_for(16_000)
    table.expect_status("stalled")
    host.faults.clear()
    table.press("retry")
    table.expect_stones(1)


@pytest.mark.parametrize("failure", BREAK)
def test_a_broken_worker_is_replaced_and_the_game_goes_on(new_table, host, failure):
    table = new_table().visit("moves=h8i9&white=ai")
    [broken] = table.page.workers
    broken.evaluate(BREAK[failure])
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
