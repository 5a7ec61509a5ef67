import pytest

from gomoku_core.ai import Engine
from gomoku_core.controller.jobs import MIN_REPLY_MS
from tests.controller.page import Page
from tests.links import BEFORE_SIX, BOTH_HAVE_FOURS, ONLY_FORBIDDEN, crowded

STRONGEST = "black=human&white=ai&level=10"
WATCH = "black=ai&white=ai&level=1"


def test_a_quick_reply_waits_a_moment():
    page = Page()
    page.now = 1000
    page.play("h8")
    while not page.job["wait"]:
        page.step()
    assert (page.job["wait"], page.points) == (MIN_REPLY_MS, ["h8"])
    page.now += MIN_REPLY_MS - 1
    assert page.send("step", job=page.job["id"])["job"]["wait"] == 1
    page.step()
    assert (len(page.points), page.job, page.snapshot["awaiting"]) == (2, None, "person")


def test_the_ai_opens_when_it_has_black_and_that_cannot_be_undone():
    page = Page("black=ai&white=human")
    page.let_ai_move()
    assert page.refusal("undo") == "move.nothing_to_undo"


def test_undo_and_redo_go_from_one_of_the_persons_turns_to_the_next():
    page = Page()
    page.play("h8")
    reply = page.let_ai_move()
    page.send("undo")
    assert (page.points, page.job) == ([], None)
    page.send("redo")
    assert (page.points, page.job) == (["h8", reply], None)


def test_redoing_a_move_that_had_no_reply_sets_the_ai_thinking():
    page = Page()
    page.play("h8")
    page.send("undo")
    page.send("redo")
    assert (page.points, page.snapshot["awaiting"]) == (["h8"], "ai")


@pytest.mark.parametrize("interruption", ["undo", "new", "link", "resign"])
def test_an_interrupted_search_never_lands(interruption):
    page = Page(f"moves=h8i9k5&{STRONGEST}")
    old_job = page.job["id"]
    while not page.job["depth"]:
        page.step()
    page.send(interruption, setup=None, fragment="rule=renju")
    page.now += 60_000
    assert page.snapshot["awaiting"] != "ai"
    job = page.job
    for _ in range(3):
        assert (page.send("step", job=old_job)["change"], page.job) == (None, job)


def test_a_step_of_an_old_job_does_not_advance_the_new_one():
    page = Page("black=ai&level=1")
    old_job = page.job["id"]
    page.send("new")
    page.now += 60_000
    for _ in range(10):
        assert page.send("step", job=old_job)["change"] is None


def test_a_refused_click_does_not_disturb_the_search():
    page = Page()
    page.play("h8")
    job = page.job
    assert page.refusal("play", point="a1") == "move.not_your_turn"
    assert page.job == job


def test_five_ends_the_game_though_the_ai_has_a_four():
    page = Page(f"{BOTH_HAVE_FOURS}&white=ai")
    page.play("h12")
    assert (page.winner, page.job) == ("black", None)
    page.send("undo")
    assert (len(page.points), page.snapshot["awaiting"]) == (8, "person")


def test_it_is_the_person_who_resigns_while_the_ai_thinks():
    page = Page()
    page.play("h8")
    page.send("resign")
    assert page.winner == "white"
    page.send("undo")
    assert (page.points, page.snapshot["awaiting"]) == (["h8"], "ai")


def test_the_persons_six_is_still_explained_after_the_reply():
    page = Page(f"rule=standard&{BEFORE_SIX}&white=ai")
    page.play("h6")
    page.let_ai_move()
    assert page.said == ["remark.overline"]


def test_two_ais_pause_resume_and_step_back_one_move():
    page = Page(WATCH)
    page.let_ai_move()
    page.let_ai_move()
    page.send("pause")
    assert (page.job, page.snapshot["actions"]) == (None, ["undo", "resume", "edit"])
    page.send("resume")
    page.let_ai_move()
    page.send("undo")
    assert (len(page.points), page.snapshot["awaiting"]) == (2, "resume")


def test_a_link_to_the_middle_of_a_game_is_not_played_over():
    page = Page("moves=h8i9g7&at=1&white=ai")
    assert (page.job, page.snapshot["awaiting"]) == (None, "resume")
    page.send("redo")
    page.play("a1")
    assert page.snapshot["awaiting"] == "ai"


def test_two_ais_fill_the_last_points_and_draw():
    page = Page(f"{crowded(['a1', 'o15'])}&{WATCH}")
    assert {page.let_ai_move(), page.let_ai_move()} == {"a1", "o15"}
    assert (page.snapshot["ending"]["termination"], page.job) == ("full_board", None)


def test_the_ai_passes_when_only_forbidden_points_are_left():
    page = Page(f"{ONLY_FORBIDDEN}&black=ai")
    assert page.let_ai_move() is None
    assert page.snapshot["turn"] == "white"


def replies_to_the_same_moves(page):
    page.send("new")
    for point in ("h8", "c3", "m13"):
        page.play(point)
        page.let_ai_move()
    return tuple(page.points)


def test_play_varies_from_game_to_game():
    page = Page()
    assert len({replies_to_the_same_moves(page) for _ in range(5)}) >= 4


def test_a_seed_repeats_the_play():
    first, again, other = (replies_to_the_same_moves(Page(seed=seed)) for seed in (7, 7, 700))
    assert first == again != other


@pytest.mark.parametrize("level", ["random", "scorer", "minimax", "mcts"])
def test_a_classic_opponent_keeps_its_seat_in_a_new_game_and_plays(level):
    page = Page(f"size=9&level={level}")
    page.send("new", setup=page.snapshot["setup"])
    page.play("e5")
    page.let_ai_move()
    assert (page.snapshot["setup"]["levels"][1], len(page.points)) == (level, 2)


@pytest.fixture
def searches(monkeypatch):
    """The level and time limit of each search, which is then cut short."""
    asked, play = [], Engine.play

    def recording(engine, board, limit, level, seed=None, **options):
        asked.append((level, round(limit.seconds)))
        return play(engine, board, limit._replace(nodes=50), level, seed, **options)

    monkeypatch.setattr(Engine, "play", recording)
    return asked


def test_only_the_top_level_takes_the_players_thinking_time(searches):
    page = Page("moves=h8i9&black=ai&white=ai&level=9,10")
    page.prefer(seconds=30)
    page.let_ai_move()
    page.let_ai_move()
    assert searches == [(9, 3), (10, 30)]


def test_pondering_ends_by_itself_and_plays_nothing(searches):
    page = Page(f"moves=h8i9&{STRONGEST}")
    assert page.job["kind"] == "ponder"
    while page.job:
        assert page.step()["change"] is None
    assert searches == [(10, 60)]


def test_the_persons_move_takes_over_from_pondering():
    page = Page(f"moves=h8j11&{STRONGEST}")
    while not page.job["depth"]:
        page.step()
    page.play("g7")
    assert (page.job["kind"], page.job["depth"]) == ("move", 0)


@pytest.mark.parametrize(
    "link", ["level=9", "black=human&white=human&level=10", f"{BOTH_HAVE_FOURS}h12&{STRONGEST}"]
)
def test_there_is_no_pondering_without_a_top_level_ai_to_reply(link):
    assert Page(link).job is None


WINNING = "moves=h8a1h9a2h10a3h11a4&white=ai"


def test_a_win_offers_the_next_level_and_a_loss_the_review():
    won = Page(f"{WINNING}&level=4").play("h12").reloaded()
    assert (won.snapshot["score"], won.snapshot["suggested"]) == ("win", "next_level")
    assert (won.do("next_level").player("white")["level"], won.snapshot["suggested"]) == (5, None)
    assert Page(f"{WINNING}&level=10").play("h12").snapshot["suggested"] == "review"
    lost = Page("level=1").play("h8").do("resign")
    assert (lost.snapshot["score"], lost.snapshot["suggested"]) == ("loss", "review")
    assert lost.saved["summary"]["score"] == "loss"


def test_nobody_is_you_in_a_finished_game_from_a_link():
    page = Page(Page(WINNING).play("h12").snapshot["link"])
    assert (page.snapshot["score"], page.player("black")["is_you"]) == (None, False)


def test_the_ais_level_and_the_persons_name_follow_them_to_either_colour():
    page = Page().start("versus_ai", color="white", names=["Ann", "Bo"], levels=[1, 7])
    assert (page.player("black")["level"], page.player("white")["name"]) == (7, "Ann")
    setup = page.snapshot["setup"]
    assert (setup["color"], setup["names"], setup["levels"][1]) == ("white", ["Ann", ""], 7)
