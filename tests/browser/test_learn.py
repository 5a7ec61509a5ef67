"""Learn's screens and their wiring. Its decisions are tested in tests/controller."""

from pathlib import Path

from playwright.sync_api import expect

from gomoku_core.ai import solve
from gomoku_core.coach.puzzles import Puzzle, listed
from gomoku_core.messages import word

BACKUP_V3 = Path(__file__).with_name("backup_v3.json")
PHONE = {"width": 360, "height": 640}
DAY_MS = 24 * 3_600_000

HOLD_EVENTS_BACK = """() => new Promise((holding) => {
  indexedDB.open("gomoku").onsuccess = ({ target }) => {
    const store = target.result.transaction("events", "readwrite").objectStore("events");
    const stayBusy = () => { store.count().onsuccess = () => holding(stayBusy()); };
    stayBusy();
  };
})"""
NOTE_TONES = """window.tones = [];
window.OscillatorNode = class extends OscillatorNode {
  constructor(audio, options) {
    super(audio, options);
    tones.push(options.frequency);
  }
};"""


def teaching(table):
    return table.page.locator(".teaching")


def figure(table, name):
    return table.page.locator(f"[data-figure={name}] strong")


def expect_try(table, state):
    expect(table.html).to_have_attribute("data-try", state)


def switch(table, button):
    with table.page.expect_event("load"):
        button.click()
    table.expect_engine("ready")


def start(table, name):
    table.page.click(f"[data-set={name}] [data-action=start-puzzle]")
    expect(table.page.locator(".app")).to_have_attribute("data-mode", "puzzle")


def test_the_course_is_offered_once_and_a_lesson_is_done_by_touch_and_kept(new_table):
    table = new_table(viewport=PHONE, has_touch=True, locale="zh-CN").visit()
    table.press("course")
    table.button("next").dblclick()
    expect(teaching(table)).to_contain_text(word("course.five.2", "zh"))
    table.point("a1").tap()
    table.press("confirm")
    expect_try(table, "wrong")
    expect(table.point("g5")).to_have_attribute("data-stone", "white")
    table.page.evaluate(HOLD_EVENTS_BACK)  # So that the reload overtakes the write.
    table.point("g5").tap()
    table.press("confirm")
    expect(teaching(table)).to_contain_text(word("course.five.2.g5", "zh"))

    table.reload()
    table.go("learn")
    expect(table.page.locator("[data-lesson='1']")).to_contain_text("2/6")
    expect(table.page.locator("[data-lesson][aria-current]")).to_have_attribute("data-lesson", "1")
    table.press("next-step")
    expect(teaching(table)).to_contain_text(word("course.five.3", "zh"))
    table.go("play")
    expect(table.button("course")).to_have_count(0)


def test_a_colour_is_chosen_by_a_button_and_back_returns_to_the_last_step(table):
    table.open("lesson=24&step=2").press("decide-white")
    expect_try(table, "wrong")
    table.press("try-again", "decide-black", "next")
    expect(teaching(table)).to_contain_text(word("course.swap2.3"))
    table.page.go_back()
    expect(teaching(table)).to_contain_text(word("course.swap2.2"))


def test_puzzles_are_solved_missed_marked_and_due_the_next_day_in_every_tab(new_table):
    table = new_table().visit("view=puzzles")
    start(table, "streak")
    table.play("a1")
    expect_try(table, "wrong")
    table.press("next-puzzle")
    expect_try(table, "")

    link = next(link for link, each in listed().items() if each.kind == "trap")[1:]
    other = new_table(beside=table.page.context).visit(link)
    table.open(link).press("hint", "hint")
    leave = table.button("all-puzzles").element_handle()
    table.play(table.page.locator("[data-point]:has(.label)").get_attribute("data-point"))
    expect_try(table, "right")
    assert leave.get_attribute("data-action") == "all-puzzles", "a button changed its meaning"
    expect(table.page.locator("[data-change]")).to_have_attribute("data-change", "down")
    rating = table.page.locator(".figure strong").inner_text()
    expect(other.page.locator(".figure strong")).to_have_text(rating)
    other.page.close()

    table.press("all-puzzles")
    expect(table.page.locator("[data-set=trap] [data-solved='1']")).to_be_visible()
    expect(table.page.locator("[data-set=trap] [data-shape]").first).to_be_attached()
    repeat = table.page.locator("[data-set=repeat] [data-action=start-puzzle]")
    expect(repeat).to_have_count(0)
    table.page.evaluate(f"{{ const now = Date.now; Date.now = () => now() + {DAY_MS}; }}")
    table.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(repeat).to_be_visible()


def test_the_ladder_starts_a_game_whose_result_is_rated(new_table):
    table = new_table(reduced_motion="reduce").visit()
    table.go("learn")
    table.press("section-ladder", "play-adaptive")
    expect(table.page.locator("[data-seat=white]")).to_contain_text(word("level.adaptive"))
    table.play("h8")
    table.menu("resign")
    table.go("learn")
    expect(figure(table, "playing_rating")).to_contain_text("?")
    table.press("section-ladder")
    table.page.click("[data-level='6']")
    expect(table.page.locator("[data-seat=white]")).to_contain_text(word("level.name.6"))


def test_profiles_keep_their_own_progress_and_deleting_one_asks_and_closes_its_tabs(new_table):
    table = new_table().visit()
    table.restore(BACKUP_V3)
    table.go("learn")
    expect(table.page.locator("h2")).to_contain_text("Ann")
    expect(table.page.locator("[data-lesson='1']")).to_contain_text("1/6")
    table.menu("profiles")
    table.page.fill("[name=new-profile]", "<b>小明</b>")
    switch(table, table.button("add-profile"))
    expect(table.page.locator("h2")).to_contain_text("<b>小明</b>")
    expect(table.page.locator("[data-lesson='1']")).not_to_contain_text("1/6")

    parent = new_table(beside=table.page.context).visit("view=profiles", engine=None)
    parent.press("menu")
    with parent.page.expect_event("load"):
        parent.button("switch-profile").first.click()
    parent.menu("profiles")
    parent.button("delete-profile").last.dblclick()
    parent.press("keep-profile")
    parent.button("delete-profile").last.click()
    with table.page.expect_event("load"):
        parent.press("erase-profile")
    expect(parent.page.locator("[data-profile]")).to_have_count(2)
    table.go("learn")
    expect(table.page.locator("h2")).to_contain_text("Ann")


def test_learn_works_in_the_single_file(new_table, site):
    table = new_table(url=(site / "gomoku.html").as_uri()).visit("view=puzzles")
    start(table, "daily")
    table.open("lesson=2&step=2").play("g5")
    expect(teaching(table)).to_contain_text(word("course.block_four.2.g5"))


def test_a_solved_puzzle_sounds_once_and_not_again_after_a_reload(new_table):
    easiest = Puzzle.from_link(next(iter(listed())))
    table = new_table()
    table.page.add_init_script(NOTE_TONES)
    table.visit(easiest.link()[1:]).play(str(solve(easiest.board).line[0]))
    expect(table.status.locator(".star")).to_be_visible()
    assert table.page.evaluate("tones.slice(-2).map(Math.round)") == [659, 988]
    table.reload()
    assert table.page.evaluate("tones") == []
