import pytest
from playwright.sync_api import expect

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
    """What Python is sent. It runs only when sent something, so none means an idle processor."""
    [worker] = table.page.workers
    worker.evaluate(RECORD_COMMANDS)
    action()
    return worker.evaluate("self.commands")


def is_idle(table):
    """It watches for longer than the AI's pause before a reply. A slow machine cannot fail it."""
    return commands_during(table, lambda: table.page.wait_for_timeout(700)) == []


def expect_work(table):
    table.page.workers[0].evaluate(NEXT_STEP, PATIENCE_MS)


def assert_rests_only_while_hidden(table):
    table.page.evaluate(SET_HIDDEN, True)
    table.page.workers[0].evaluate("null")  # Lets the step in flight finish.
    assert is_idle(table)
    table.page.evaluate(SET_HIDDEN, False)
    expect_work(table)


def test_a_whole_game_against_the_ai(table):
    table.choose("setup", level_white=5)
    expect(table.page.locator("[data-seat=white]")).to_contain_text("Level 5")
    scattered = (f"{column}{row}" for column in "aoc" for row in (1, 15, 3, 13, 5, 11))
    while not table.html.get_attribute("data-result"):
        table.play_against_ai(next(point for point in scattered if point not in table.stones()))
    table.expect_result("white")
    table.expect_status("The AI wins")


def test_the_ai_opens_when_the_person_takes_white(table):
    table.choose("setup", color="white")
    table.expect_stones(1)
    table.expect_status("Your turn")
    table.play_against_ai("a1")
    assert table.stones()["a1"] == "white"


def test_undo_returns_to_the_persons_turn_and_redo_restores_the_reply(table):
    reply = table.play_against_ai("h8")
    table.press("undo")
    table.expect_stones(0)
    table.press("redo")
    table.expect_stones(2)
    assert table.stones() == {"h8": "black", reply: "white"}


def test_five_ends_the_game_with_no_reply_though_the_ai_has_a_four(table):
    table.open(f"{BOTH_HAVE_FOURS}&white=ai").play("h12")
    table.expect_status("You win!")
    assert table.html.get_attribute("data-engine") == "ready"
    assert len(table.stones()) == 9


def test_a_click_while_the_ai_thinks_places_nothing(table):
    table.page.evaluate(CLICK_WHILE_THINKING, "[data-point=a15]")
    table.expect_stones(2)
    table.expect_status("Your turn")
    table.press("undo")
    table.expect_stones(0)


def test_the_ais_thinking_is_visible(table):
    table.open(LONG_THOUGHT).play("j6")
    table.expect_status("The AI is thinking…Move 6 · looking")
    expect(table.page.locator("[data-seat=white] .thinking")).to_be_visible()


@pytest.mark.parametrize(("interruption", "stones_left"), [("undo", 4), ("new", 0), ("rule", 0)])
def test_an_interrupted_search_stops_and_never_lands(table, interruption, stones_left):
    table.open(LONG_THOUGHT)
    if interruption == "rule":
        table.play("j6")
        table.choose("setup", rule="standard")
    else:
        table.page.evaluate(CLICK_WHILE_THINKING, f"[data-action={interruption}]")
    table.expect_stones(stones_left)
    table.expect_engine("ready")
    assert is_idle(table)
    assert len(table.stones()) == stones_left


def test_two_ais_play_until_paused(table):
    table.choose("setup", mode="watch", level_black=6, level_white=7)
    table.page.locator("[data-stone]").nth(1).wait_for()
    table.press("pause")
    table.expect_status("Paused")
    table.expect_engine("ready")
    played = len(table.stones())
    table.press("resume")
    table.page.locator("[data-stone]").nth(played).wait_for()


@pytest.mark.parametrize("rule", ["freestyle", "standard", "renju", "caro"])
def test_the_ai_runs_in_the_browser_under_every_rule(table, rule):
    assert table.open(f"rule={rule}&level=6").play_against_ai("a1") != "a1"


def test_a_classic_opponent_is_out_of_sight_until_asked_for(table):
    table.press("setup")
    expect(table.page.locator("[name=classic-white]")).to_be_hidden()
    expect(table.page.locator("[name=seconds]")).to_have_count(0)
    table.press("close")
    table.choose("setup", classic_white="scorer")
    expect(table.page.locator("[data-seat=white]")).to_contain_text("One-move scorer")
    table.play_against_ai("h8")
    table.choose("setup", level_white=4)
    expect(table.page.locator("[data-seat=white]")).to_contain_text("Level 4")


def test_the_top_level_takes_a_thinking_time_and_ponders_only_when_allowed_and_seen(new_table):
    table = new_table().visit(LONG_THOUGHT)
    assert is_idle(table)

    commands = commands_during(table, lambda: table.choose("settings", seconds=1))
    assert commands[0]["preferences"]["seconds"] == 1
    table.play_against_ai("j6")

    table.open(LONG_THOUGHT).choose("settings", ponder=True)
    expect_work(table)
    assert table.html.get_attribute("data-engine") == "ready"
    assert len(table.stones()) == 4
    assert_rests_only_while_hidden(table)
    table.play_against_ai("j6")
