import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_storage import VERSION_1, backup_of, with_storage
from tests.controller.test_training import BLUNDERS
from tests.links import PEOPLE

BACKUP_V3 = Path(__file__).with_name("backup_v3.json")
PHONE = {"width": 360, "height": 640}

HOLD_EVENTS_BACK = """() => new Promise((holding) => {
  indexedDB.open("gomoku").onsuccess = ({ target }) => {
    const store = target.result.transaction("events", "readwrite").objectStore("events");
    const stayBusy = () => { store.count().onsuccess = () => holding(stayBusy()); };
    stayBusy();
  };
})"""
HOLD_STORAGE_EVENTS = """addEventListener("storage", (event) => {
  if (!event.isTrusted || event.key !== "gomoku:profiles") return;
  event.stopImmediatePropagation();
  window.held = { key: event.key };
});"""


def teaching(table):
    return table.page.locator(".teaching")


def figure(table, name):
    return table.page.locator(f"[data-figure={name}] dd")


def switch(table, button):
    with table.page.expect_event("load"):
        button.click()
    table.expect_engine("ready")


def add_profile(table, name):
    table.menu("profiles")
    table.page.fill("[name=new-profile]", name)
    switch(table, table.button("add-profile"))


def restore(table, path):
    table.go("games")
    table.page.set_input_files("[name=backup]", path)
    expect(table.page.locator(".toast")).to_contain_text("Restored")


def test_progress_outlives_a_reload_that_overtakes_its_write(new_table):
    table = new_table().visit("lesson=1&step=2")
    table.page.evaluate(HOLD_EVENTS_BACK)
    table.play("g5")
    expect(teaching(table)).to_contain_text("Solved!")
    table.reload()
    table.go("learn")
    expect(table.page.locator("[data-lesson='1']")).to_contain_text("1/6")
    table.page.wait_for_function("() => !localStorage['gomoku:pending-events']")


def test_the_course_is_offered_once_and_a_lesson_is_done_by_touch_and_kept(new_table):
    table = new_table(viewport=PHONE, has_touch=True).visit()
    table.press("course")
    table.expect_result("black")
    table.button("next").dblclick()
    expect(teaching(table)).to_contain_text("Put down the fifth stone.")
    table.point("a1").tap()
    table.press("confirm")
    expect(table.html).to_have_attribute("data-try", "wrong")
    expect(table.point("g5")).to_have_attribute("data-stone", "white")
    table.press("try-again")
    table.play("g5")
    expect(teaching(table)).to_contain_text("Solved! Five in a row. You win!")
    assert table.axe_violations() == []

    table.reload()
    table.go("learn")
    expect(table.page.locator("[data-lesson='1']")).to_contain_text("2/6")
    table.press("next-step")
    expect(teaching(table)).to_contain_text("up and down")
    table.go("play")
    table.expect_status("Five or more in a row wins.")
    expect(table.button("course")).to_have_count(0)


def test_a_lesson_follows_the_language_and_survives_the_back_button(new_table):
    table = new_table(locale="zh-CN").visit("lesson=24&step=2")
    table.press("decide-white")
    expect(teaching(table)).to_contain_text("对手会选黑")
    table.press("try-again", "decide-black", "next")
    expect(teaching(table)).to_contain_text("这个局面呢")
    table.page.go_back()
    expect(teaching(table)).to_contain_text("对手摆了这三颗棋子")


def test_the_ladder_starts_a_game_whose_result_is_rated(new_table):
    table = new_table().visit("view=ladder")
    table.press("play-adaptive")
    expect(table.page.locator("[data-seat=white]")).to_contain_text("Match my strength")
    table.play_against_ai("h8")
    table.menu("resign")
    table.go("learn")
    expect(figure(table, "playing_rating")).to_contain_text("?")
    for section in ("learn", "puzzles", "ladder"):
        table.press(f"section-{section}")
        assert table.axe_violations() == []
    table.page.click("[data-level='6']")
    expect(table.page.locator("[data-seat=white]")).to_contain_text("Level 6 · Club")


def test_a_handicap_is_chosen_in_the_set_up(table):
    table.choose("setup", mode="two_people", handicap=2)
    table.expect_stones(2)
    table.press("new")
    table.play("h8")
    assert list(table.stones().values()) == ["black"] * 3


def test_a_reviews_moment_is_tried_and_leads_back_and_to_its_lesson(table):
    table.open(PEOPLE).play(BLUNDERS)
    table.press("review")
    expect(table.button("find-better")).to_have_count(3)
    table.button("find-better").first.click()
    table.expect_status("In the game, o1 was played.")
    table.press("hint", "hint")
    table.play(table.page.locator("[data-point]:has([data-tone=best])").get_attribute("data-point"))
    table.press("next-puzzle")
    table.button("lesson").first.click()
    expect(table.page.locator(".banner")).to_contain_text("Block an open three")
    table.go("play")


def test_profiles_keep_their_own_progress_and_a_backup_holds_them_all(new_table, tmp_path):
    table = with_storage(new_table, **VERSION_1["database"]).visit("lesson=1&step=2")
    table.play("g5")
    expect(table.html).to_have_attribute("data-try", "right")
    add_profile(table, "<b>小明</b>")
    expect(table.button("profiles")).to_have_text("<b>小明</b>")
    expect(table.page.locator("[data-lesson='1']")).to_have_text("1Five in a row")
    table.open("lesson=2&step=2").play("g5")
    expect(table.html).to_have_attribute("data-try", "right")
    table.open(PEOPLE).play("h8")
    assert table.listed_games() == ["Two peopleUnfinished"]
    backup = backup_of(table, tmp_path)
    (path := tmp_path / "backup.json").write_text(json.dumps(backup))

    other = new_table().visit()
    for _ in range(2):
        restore(other, path)
    assert backup_of(other, tmp_path) == backup | {"settings": {"version": 1}}
    other.go("learn")
    expect(other.page.locator("[data-lesson='1']")).to_contain_text("1/6")
    other.press("profiles")
    assert other.axe_violations() == []
    switch(other, other.button("use-profile"))
    expect(other.page.locator("[data-lesson='2']")).to_contain_text("1/5")


def test_deleting_a_profile_asks_first_and_sends_its_open_tab_to_the_first(new_table):
    table = new_table().visit()
    add_profile(table, "Guest")
    guests = new_table(beside=table.page.context)
    guests.page.add_init_script(HOLD_STORAGE_EVENTS)
    guests.visit("view=learn")
    expect(guests.button("profiles")).to_have_text("Guest")
    guests.go("play")
    guests.button("course").wait_for()
    table.press("profiles")
    switch(table, table.button("use-profile"))
    table.press("profiles")
    table.button("delete-profile").dblclick()
    table.press("keep-profile", "delete-profile", "erase-profile")
    expect(table.page.locator("[data-profile]")).to_have_count(1)

    guests.play("h8")  # Before it hears of the deletion.
    guests.choose("settings", theme="dark")
    with guests.page.expect_navigation():
        guests.page.evaluate("dispatchEvent(new StorageEvent('storage', held))")
    guests.go("learn")
    expect(guests.button("profiles")).to_have_text("Profiles")
    assert [
        key for key in guests.page.evaluate("Object.keys(localStorage)") if key.count(":") > 1
    ] == []
    table.page.wait_for_function(
        "async () => !(await indexedDB.databases()).some(({ name }) => name.startsWith('gomoku:'))"
    )


def test_a_list_of_profiles_from_a_newer_release_erases_nothing(new_table):
    table = new_table().visit()
    add_profile(table, "Guest")
    table.choose("settings", theme="dark")
    with table.page.expect_navigation():
        own = table.page.evaluate("""() => {
          localStorage["gomoku:profiles"] = '{"version": 2}';
          setTimeout(() => dispatchEvent(new StorageEvent("storage", { key: "gomoku:profiles" })));
          return `gomoku:settings:${sessionStorage["gomoku:profile"]}`;
        }""")
    assert "dark" in table.page.evaluate("(key) => localStorage[key]", own)


def test_a_version_3_backup_opens(new_table):
    table = new_table().visit()
    restore(table, BACKUP_V3)
    table.go("learn")
    expect(table.button("profiles")).to_have_text("Ann")
    expect(table.page.locator("[data-lesson='1']")).to_contain_text("1/6")
    table.press("profiles")
    switch(table, table.button("use-profile"))
    expect(figure(table, "playing_rating")).to_contain_text("?")


def test_learn_works_in_the_single_file(new_table, site):
    table = new_table(url=(site / "gomoku.html").as_uri()).visit("view=puzzles")
    table.page.click("[data-set=daily] [data-action=start-puzzle]")
    table.expect_status("Daily puzzle")
    table.open("lesson=2&step=2").play("g5")
    expect(teaching(table)).to_contain_text("Blocked!")
