"""Opening rules, clocks, and play by link."""

from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.links import PEOPLE

SWAPS = "white,black,white"


def seat(table, color):
    return table.page.locator(f"[data-seat={color}]")


def test_a_swap_is_announced_and_each_choice_is_explained_and_new_game_has_a_way_back(table):
    swapped = word("news.swapped", color="white")
    table.open("rule=renju&opening=taraguchi10&moves=h8&choices=black&black=ai")
    table.expect_status(swapped)
    expect(table.page.get_by_role("status")).to_contain_text(swapped)
    table.press("new", "back")
    table.expect_stones(1)

    table.choose("setup", mode="two_people", opening="soosyrv8")
    table.play("h8 h9 i9")
    table.press("decide-white")
    table.play("g7")
    table.page.select_option("[name=count]", "6")
    table.press("declare")
    expect(table.button("decide-black")).to_contain_text(word("decide.offers.hint", count=6))
    table.press("help")
    expect(table.page.locator(".dialog-body > p").first).to_contain_text("Soosõrv")


def test_taraguchi_shows_where_a_stone_may_go_and_what_is_offered(table):
    table.open(f"rule=renju&opening=taraguchi10&{PEOPLE}").play("h8")
    table.press("decide-black")
    expect(seat(table, "black")).to_contain_text(word("player.numbered", number=2))
    table.expect_status(word("guide.inside", color="white", side=3))
    assert len(table.points_with("closed")) == 225 - 8

    offers = ",".join(f"a{row}" for row in range(1, 10))
    table.open(f"rule=renju&opening=taraguchi10&moves=h8h9h6h10&choices={SWAPS},ten,{offers}")
    table.expect_status(word("guide.offer", left=1))
    table.point("a10").click()
    table.expect_status(word("guide.select"))
    expect(table.page.locator(".ghost")).to_have_count(10)
    table.play("a3")
    expect(table.page.locator(".ghost")).to_have_count(0)


def test_a_clock_pauses_survives_a_reload_and_follows_real_time(new_table):
    table = new_table()
    table.page.clock.install()
    table.visit().choose("setup", mode="two_people", clock="total", total=180, increment=0)
    table.play("h8")
    clock = seat(table, "white").locator(".clock")
    table.page.clock.fast_forward(61_000)
    table.menu("pause")
    table.button("resume").wait_for()
    stopped_at = clock.inner_text()
    table.page.clock.fast_forward(600_000)
    table.reload()
    assert (clock.inner_text(), stopped_at[:2]) == (stopped_at, "1:")

    table.press("resume")
    table.button("hint").wait_for()
    table.page.clock.fast_forward(120_000)  # As when a background tab's timers have slept.
    table.expect_result("black")
    table.press("rematch")
    expect(clock).to_have_text("3:00")
    expect(table.page.locator(".tally")).to_have_text("0–1")
    table.press("setup")
    expect(table.page.get_by_role("dialog")).to_contain_text(word("setup.ends_score", score="0–1"))


def test_a_game_by_link_stays_one_game_and_refuses_old_links(new_table):
    def send(sender, receiver):
        sender.press("send")
        link = sender.shown_link().partition("#")[2]
        sender.press("close")
        receiver.open(link).expect_status(word("status.your_turn"))
        return link

    ann, bo = new_table().visit(), new_table().visit()
    ann.choose("setup", mode="online", way="link")
    ann.play("h8")
    first = send(ann, bo)
    bo.play("i9")
    ann.open("moves=a1")  # Meanwhile she looks at another game.
    send(bo, ann)
    ann.play("j10")
    latest = send(ann, bo)
    assert (len(bo.stones()), len(bo.listed_games())) == (3, 1)

    bo.open(first).expect_status(word("remote.stale"))
    bo.open(latest.replace("j10", "g7")).expect_status(word("remote.differs", moves=3))
    assert bo.stones() == {"h8": "black", "i9": "white", "j10": "black"}
    bo.press("take_theirs")
    expect(bo.point("g7")).to_have_attribute("data-stone", "black")
    bo.press("view-study")
    bo.expect_status(word("remote.no_study"))
    expect(bo.button("view-play")).to_have_attribute("aria-current", "page")
    assert bo.page.url.endswith("#view=play")
