import pytest
from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.browser.table import PATIENCE_MS
from tests.links import BOTH_HAVE_FOURS

LONG_THOUGHT = "moves=g8h9h7f9&black=human&white=ai&level=10"

# Clicks in the same task that first sees the AI thinking, however slow the machine is.
CLICK_WHILE_THINKING = """(selector) => new Promise((resolve) => {
  const root = document.documentElement;
  new MutationObserver((_, observer) => {
    if (root.dataset.engine !== "thinking") return;
    observer.disconnect();
    resolve(document.querySelector(selector).click());
  }).observe(root, { attributes: true });
  document.querySelector("[data-point=j6]").click();
})"""
RECORD_COMMANDS = """() => {
  self.commands = [];
  self.addEventListener("message", ({ data }) => self.commands.push(data.command));
}"""
NEXT_STEP = """(patience) => new Promise((resolve, reject) => {
  self.addEventListener("message", ({ data }) => data.command.type === "step" && resolve());
  setTimeout(reject, patience, "Python was given no work");
})"""
SET_HIDDEN = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def commands_during(table, action):
    """What Python is sent. It runs only when sent something, and long work takes many commands."""
    [worker] = table.page.workers
    worker.evaluate(RECORD_COMMANDS)
    action()
    return worker.evaluate("self.commands")


def is_idle(table):
    """It watches for longer than the AI's pause before a reply. A slow machine cannot fail it."""
    commands = commands_during(table, lambda: table.page.wait_for_timeout(700))
    return not any(command["type"] in ("step", "resume_call") for command in commands)


def expect_work(table):
    table.page.workers[0].evaluate(NEXT_STEP, PATIENCE_MS)


def assert_rests_only_while_hidden(table):
    table.page.evaluate(SET_HIDDEN, True)
    table.page.workers[0].evaluate("null")  # Lets the step in flight finish.
    assert is_idle(table)
    table.page.evaluate(SET_HIDDEN, False)
    expect_work(table)


def test_the_ai_opens_replies_and_wins_at_the_level_that_was_chosen(table):
    table.choose("setup", color="white", level_black=5)
    expect(table.page.locator("[data-seat=black]")).to_contain_text(word("level.name.5"))
    table.expect_stones(1)
    table.play_against_ai("a1")
    table.open(f"{BOTH_HAVE_FOURS}&white=ai").play_against_ai("o15")
    expect(table.status).to_have_attribute("data-ending", "loss")


def test_a_click_while_the_ai_thinks_places_nothing(table):
    table.page.evaluate(CLICK_WHILE_THINKING, "[data-point=a15]")
    table.expect_stones(2)
    table.expect_engine("ready")
    table.press("undo")
    table.expect_stones(0)


def test_a_second_press_of_next_level_before_the_page_has_changed_does_nothing(table):
    table.open(f"{BOTH_HAVE_FOURS}&white=ai&level=1").play("h12")
    table.button("next_level").evaluate("(button) => [button.click(), button.click()]")
    expect(table.page.locator("[data-seat=white]")).to_contain_text(word("level.name.2"))
    table.page.workers[0].evaluate("null")  # Lets the second command finish.
    expect(table.status).not_to_have_attribute("data-tone", "warning")


def test_the_ais_thinking_shows_and_an_undo_stops_it(table):
    table.open(LONG_THOUGHT).play("j6")
    expect(table.page.locator("[data-seat=white] .thinking")).to_be_visible()
    table.expect_status(word("status.depth", depth=""))
    table.press("undo")
    table.expect_stones(4)
    table.expect_engine("ready")
    assert is_idle(table)
    assert len(table.stones()) == 4


def test_two_ais_play_until_paused(table):
    table.choose("watch", level_black=2, level_white=2)
    table.page.locator("[data-stone]").first.wait_for()
    table.press("pause")
    table.button("resume").wait_for()
    played = len(table.stones())
    table.press("resume")
    table.page.locator("[data-stone]").nth(played).wait_for()


@pytest.mark.parametrize("rule", ["standard", "renju", "caro"])
def test_the_ai_finds_its_data_in_the_browser_under_the_other_rules(table, rule):
    assert table.open(f"rule={rule}&level=6").play_against_ai("a1") != "a1"


def test_a_classic_opponent_is_out_of_sight_until_asked_for(table):
    table.press("setup")
    expect(table.page.locator("[name=classic-white], [name=seconds], [value=watch]")).to_have_count(
        0
    )
    table.press("close", "menu", "menu-lab", "play-scorer")
    expect(table.page.locator("[data-seat=white]")).to_contain_text(word("level.scorer"))
    table.play_against_ai("h8")


def test_the_top_level_takes_a_thinking_time_and_ponders_only_when_allowed_and_seen(new_table):
    table = new_table().visit(LONG_THOUGHT)
    assert is_idle(table)

    commands = commands_during(table, lambda: table.choose("settings", seconds=1))
    assert {each["preferences"]["seconds"] for each in commands if "preferences" in each} == {1}

    table.choose("settings", ponder=True)
    expect_work(table)
    assert table.html.get_attribute("data-engine") == "ready"
    assert len(table.stones()) == 4
    assert_rests_only_while_hidden(table)
    table.play_against_ai("j6")
