"""Opening rules, clocks, and play by link."""

from playwright.sync_api import expect

from tests.links import PEOPLE


def seat(table, color):
    return table.page.locator(f"[data-seat={color}]")


def test_swap2_against_the_ai_from_the_second_seat(table):
    table.choose("setup", color="white", opening="swap2")
    table.press("decide-two")
    table.expect_status("Place a white stone (2 to go)")
    table.play(" ".join(sorted({"a1", "a8", "a15", "o1", "o15"} - table.stones().keys())[:2]))
    expect(seat(table, "black")).not_to_contain_text("for now")
    table.expect_status("Your turn")
    assert len(table.stones()) == (6 if "You" in seat(table, "black").inner_text() else 5)


def test_taraguchi_shows_where_a_stone_may_go_and_what_is_offered(table):
    table.open(f"rule=renju&opening=taraguchi10&{PEOPLE}").play("h8")
    table.press("decide-black")
    expect(seat(table, "black")).to_contain_text("Player 2")
    table.expect_status("Place a white stone inside the central 3×3.")
    assert len(table.points_with("closed")) == 225 - 8
    table.point("h10").click()
    table.expect_status("h10 is outside the central 3×3")

    table.open("rule=renju&opening=taraguchi10&moves=h8h9h6h10&choices=white,black,white")
    table.press("decide-ten")
    for row in range(1, 11):
        table.expect_status(f"{11 - row} to go")
        table.point(f"a{row}").click()
    table.expect_status("Keep one of the ten")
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
    table.expect_status("Paused")
    stopped_at = clock.inner_text()
    table.page.clock.fast_forward(600_000)
    table.reload()
    assert (clock.inner_text(), stopped_at[:2]) == (stopped_at, "1:")

    table.press("resume")
    table.expect_status("White to move")
    table.page.clock.fast_forward(120_000)  # As when a background tab's timers have slept.
    table.expect_status("Black wins: on time.")
    table.press("rematch")
    expect(seat(table, "white")).to_have_text("Player 1Score 13:00")
    table.play("h8")
    table.menu("draw")
    table.press("accept")
    table.expect_result("draw")
    expect(seat(table, "white")).to_contain_text("Score 1½")


def test_a_game_by_link_stays_one_game_and_refuses_old_links(new_table):
    def send(sender, receiver):
        sender.press("send")
        link = sender.shown_link().partition("#")[2]
        sender.press("close")
        receiver.open(link).expect_status("Your turn")
        return link

    ann, bo = new_table().visit(), new_table().visit()
    ann.choose("setup", mode="afar")
    ann.play("h8")
    first = send(ann, bo)
    bo.play("i9")
    ann.open("moves=a1")  # Meanwhile she looks at another game.
    send(bo, ann)
    ann.play("j10")
    latest = send(ann, bo)
    assert (len(bo.stones()), bo.listed_games()) == (3, ["Against FriendUnfinished"])

    bo.open(first).expect_status("That is an old link")
    bo.open(latest.replace("h8", "h7")).expect_status("earlier moves differ")
    assert bo.stones() == {"h8": "black", "i9": "white", "j10": "black"}
