"""Opening rules, clocks, draws and rematches."""

import pytest

from tests.controller.page import Page
from tests.links import BOTH_HAVE_FOURS, PEOPLE, crowded

BLITZ = f"clock=60+2&{PEOPLE}"


def clocks(page):
    return [page.player(color)["time_left"] for color in ("black", "white")]


def test_the_guide_says_who_acts_and_what_they_may_do():
    page = Page(f"rule=renju&opening=taraguchi10&{PEOPLE}")
    assert page.snapshot["guide"]["open_points"] == ["h8"]
    guide = page.play("h8").snapshot["guide"]
    assert (page.snapshot["actor"], len(guide["options"])) == ("white", 2)
    page.play("black h9 black h6 white h10 ten a1 a2")
    guide = page.snapshot["guide"]
    assert (guide["task"], guide["left"], guide["offers"], len(page.points)) == (
        "offer",
        8,
        ["a1", "a2"],
        4,
    )


@pytest.mark.parametrize(
    ("link", "instruction", "side"),
    [
        ("pro", "centre", 1),
        ("pro&moves=h8", "anywhere", 0),
        ("pro&moves=h8h9", "outside", 5),
        ("rif&moves=h8", "inside", 3),
        ("swap2", "propose", 0),
        ("swap1&moves=h8", "decide", 0),
        ("yamaguchi&moves=h8h9i9&choices=3", "declared", 0),
    ],
)
def test_each_step_has_its_instruction(link, instruction, side):
    guide = Page(f"rule=renju&opening={link}&{PEOPLE}").snapshot["guide"]
    assert (guide["instruction"], guide["side"]) == (f"guide.{instruction}", side)


@pytest.mark.parametrize(
    ("link", "code", "names_player"),
    [
        ("level=1", "status.your_turn", False),
        ("black=ai", "status.ai_thinks", False),
        ("black=ai&white=ai", "status.thinks", False),
        (PEOPLE, "status.to_move", False),
        (f"opening=swap2&{PEOPLE}", "status.to_move", True),
        (f"{BLITZ}&moves=h8", "status.paused", False),
        ("id=a&moves=h8", "status.your_turn", False),
        (f"{BOTH_HAVE_FOURS}h12&black=ai&white=ai", "result.black", True),
        (f"{BOTH_HAVE_FOURS}h12&black=ai", "status.ai_wins", True),
        (f"{BOTH_HAVE_FOURS}h12&id=a", "status.friend_wins", True),
        (f"{BOTH_HAVE_FOURS}h12", "status.wins", True),
    ],
)
def test_the_headline_says_whose_turn_it_is_or_who_has_won(link, code, names_player):
    headline = Page(link).snapshot["headline"]
    assert (headline["code"], headline["names_player"]) == (code, names_player)


@pytest.mark.parametrize(
    ("link", "effects"),
    [
        ("swap2&moves=h8h9i10", [("waits", 0), ("moves_next", 0), ("two", 0)]),
        ("soosyrv8&moves=h8h9i9", [("waits", 0), ("moves_next", 0)]),
        ("soosyrv8&moves=h8h9i9g7&choices=white,6", [("offers", 6), ("selects", 6)]),
        ("yamaguchi&moves=h8h9i9&choices=3", [("offers", 3), ("selects", 3)]),
        ("rif&moves=h8h9i9", [("offers", 2), ("selects", 2)]),
    ],
)
def test_each_choice_says_what_it_leads_to(link, effects):
    options = Page(f"rule=renju&opening={link}&{PEOPLE}").snapshot["guide"]["options"]
    assert [(each["effect"], each["offers"]) for each in options] == effects


def test_after_a_swap_the_result_and_undo_follow_the_player():
    page = Page("opening=swap2&level=1").play("h8 a1 i9")
    page.work()
    assert (page.player("black")["player"], page.snapshot["awaiting"]) == ("ai", "person")
    summary = page.do("resign").saved["summary"]
    assert (summary["result"], summary["own_color"]) == ("black", "white")
    page.do("undo undo")
    assert (page.points, page.player("black")["player"]) == (["h8", "a1"], "human")


def test_the_ai_proposes_and_undo_returns_to_the_persons_choice():
    page = Page("opening=swap2&black=ai&level=1")
    while page.snapshot["awaiting"] == "ai":
        page.work()
    page.play("black").work()
    assert len(page.points) == 4
    assert (len(page.do("undo").points), page.snapshot["guide"]["task"]) == (3, "decide")


def test_a_clock_starts_with_the_first_move_and_gains_its_increment():
    page = Page(BLITZ)
    page.now = 50_000
    assert (clocks(page.play("h8")), page.reply["alarm"]) == ([62_000, 60_000], 110_000)
    page.now += 10_000
    assert clocks(page.play("i9")) == [62_000, 52_000]
    assert clocks(page.do("undo")) == [62_000, 60_000]


def test_three_stones_of_one_turn_gain_one_increment():
    assert clocks(Page(f"{BLITZ}&opening=swap2").play("h8 h9 h10")) == [62_000, 60_000]


@pytest.mark.parametrize(("clock", "limit"), [("60+2", 60_000), ("10/move", 10_000)])
@pytest.mark.parametrize("command", ["tick", "play"])
def test_the_flag_falls_by_the_time_that_has_passed_whatever_comes_next(clock, limit, command):
    page = Page(f"clock={clock}&{PEOPLE}").play("h8")
    page.now = limit - 1
    assert page.send("tick")["change"] is None
    page.now = limit
    page.send(command, point="i9")
    assert (page.winner, page.snapshot["ending"]["termination"], page.points) == (
        "black",
        "time",
        ["h8"],
    )


def test_a_limit_a_move_starts_afresh():
    page = Page(f"clock=10/move&{PEOPLE}").play("h8")
    page.now = 9000
    assert clocks(page.play("i9")) == [10_000, 10_000]


@pytest.mark.parametrize(("stop", "go_on"), [("pause", "resume"), ("study", "back_to_play resume")])
def test_a_pause_stops_the_clock(stop, go_on):
    page = Page(BLITZ).play("h8")
    page.now = 5000
    page.do(stop).now = 500_000
    assert clocks(page.reloaded().do(go_on)) == [62_000, 55_000]


def test_a_shared_game_arrives_with_its_clock_stopped():
    assert Page(f"{BLITZ}&moves=h8").snapshot["awaiting"] == "resume"


def test_nobody_moves_while_the_clock_is_paused():
    assert Page(BLITZ).play("h8").do("pause").refusal("play", point="i9") == "move.paused"


@pytest.mark.parametrize(
    ("away", "left", "awaiting"), [(3000, 52_000, "person"), (10**7, 55_000, "resume")]
)
def test_a_clock_runs_through_a_reload_but_waits_for_a_game_left_longer(away, left, awaiting):
    page = Page(BLITZ).play("h8")
    page.now = 5000
    page = page.reloaded(after=away)
    assert (clocks(page)[1], page.snapshot["awaiting"]) == (left, awaiting)


def test_the_ai_budgets_its_time_and_its_courtesy_pause_is_free(monkeypatch):
    from gomoku_core.ai import Engine

    allowed, play = [], Engine.play

    def recording(engine, board, limit, level, seed, watch):
        allowed.append(limit.seconds)
        return play(engine, board, limit._replace(nodes=50), level, seed)

    monkeypatch.setattr(Engine, "play", recording)
    page = Page("clock=4+0&level=9").play("h8")
    page.work()
    assert (allowed, clocks(page), page.now) == ([0.2], [4000, 4000], 450)


def test_a_draw_needs_consent_and_a_move_declines_it():
    page = Page(PEOPLE).play("h8").do("draw")
    assert page.snapshot["request"] == {"kind": "draw", "by": "white"}
    assert page.play("i9 j10").snapshot["request"] is None
    assert page.do("draw decline").snapshot["ending"] is None
    assert page.do("draw accept").snapshot["ending"]["termination"] == "agreement"


def test_the_ai_takes_a_draw_only_when_the_game_is_well_along():
    early = Page("level=1").play("h8").do("draw")
    early.work()
    assert (early.said, early.job["kind"]) == (["notice.declined"], "move")
    page = Page(f"{crowded(['a1', 'h8', 'o15'])}&white=ai").play("a1")
    page.do("draw").work()
    assert page.snapshot["ending"]["termination"] == "agreement"


def test_a_rematch_exchanges_the_seats_and_keeps_the_score():
    def standing():
        return [
            (page.player(c)["name"], page.player(c)["number"], page.player(c)["points"])
            for c in ("black", "white")
        ]

    page = Page(f"{BLITZ}&pb=Ann&pw=Bo").play("h8").do("resign rematch")
    assert (standing(), clocks(page)) == ([("Bo", 2, 0), ("Ann", 1, 1)], [60_000] * 2)
    page = page.play("h8").do("draw accept").reloaded().do("rematch")
    assert standing() == [("Ann", 1, 1.5), ("Bo", 2, 0.5)]
    page.play("h8").do("new")
    assert standing() == [("Ann", 1, 1.5), ("Bo", 2, 0.5)]
    assert page.start().player("black")["points"] is None


@pytest.mark.parametrize("way_on", ["play", "rematch", "new"])
@pytest.mark.parametrize(
    ("ending", "points"),
    [("time", [1, 0]), ("resign", [1, 0]), ("draw accept", [0.5, 0.5]), ("five", [1, 0])],
)
def test_a_result_stays_in_the_score_after_an_undo(ending, points, way_on):
    page = Page(f"{BLITZ}&pb=Ann&pw=Bo").play("h8 a1 h9 a2 h10 a3 h11")
    if ending == "five":
        page.play("o1 h12")
    else:
        page.now += 100_000 * (ending == "time")
        page.do(ending.replace("time", "tick"))
    finished = page.saved["id"]
    page.do("undo")
    page = page.do("resume").play("m13") if way_on == "play" else page.do(way_on)
    score = {each["name"]: each["points"] for each in page.reloaded().snapshot["players"].values()}
    assert ([score["Ann"], score["Bo"]], page.saved["id"] != finished) == (points, True)


@pytest.mark.parametrize("ending", ["h12", "resign", "draw accept"])
def test_a_result_that_is_taken_back_and_repeated_counts_once(ending):
    def finish():
        page.play("a4")
        return page.play(ending) if ending == "h12" else page.do(ending)

    page = Page(PEOPLE).play("h8 a1 h9 a2 h10 a3 h11")
    first = finish().snapshot
    page.do("undo undo")
    assert (finish().snapshot["players"], page.snapshot["id"]) == (first["players"], first["id"])


def test_two_people_have_a_score_from_their_first_result():
    page = Page().start().play("h8")
    assert page.player("black")["points"] is None
    assert (page.do("resign").player("black")["points"], page.snapshot["suggested"]) == (
        1,
        "rematch",
    )
    assert page.do("new").player("black")["points"] == 1


@pytest.mark.parametrize(
    ("link", "news"),
    [
        ("opening=swap1&moves=h8&choices=black&black=ai", [("news.swapped", "white")]),
        ("opening=swap1&moves=h8h9&choices=white&white=ai", [("news.stayed", "black")]),
        ("opening=swap1&moves=h8h9h10&choices=white&white=ai", []),
        ("opening=swap1&moves=h8&choices=black&white=ai", []),
        ("opening=swap1&moves=h8&choices=black", [("news.swapped.both", "white")]),
        ("opening=swap2&moves=h8h9i9a1a3&choices=two&white=ai", [("news.two", "black")]),
        (
            "rule=renju&opening=taraguchi10&moves=h8h9h6h10a3g7&white=ai&choices="
            "white,black,white,ten,a1,a2,a3,a4,a5,a6,a7,a8,a9,a10",
            [("news.kept", "black")],
        ),
    ],
)
def test_what_the_other_seat_chose_is_said_until_the_person_has_answered(link, news):
    assert [(each["code"], each["color"]) for each in Page(link).snapshot["news"]] == news


def test_there_is_no_rematch_of_somebody_elses_game():
    assert Page(BOTH_HAVE_FOURS + "h12").refusal("rematch") == "move.not_now"


def test_the_clocks_show_the_true_time_after_a_redo_a_draw_and_a_fallen_flag():
    page = Page(f"{PEOPLE}&clock=60+0").play("h8")
    page.now += 7000
    assert clocks(page.do("undo redo")) == [60_000, 53_000]
    page.now += 3000
    assert clocks(page.do("draw accept")) == [60_000, 50_000]

    page = Page(f"{PEOPLE}&clock=10/move").play("h8")
    page.now += 10_000
    assert (clocks(page.do("tick")), page.winner) == ([10_000, 0], "black")
