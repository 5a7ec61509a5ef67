import pytest

from gomoku_core import Game, IllegalMoveError, Point, Record, Seat
from gomoku_core.formats.link import read_link

SEATS = Seat(name="A"), Seat(name="B")
FOUR = "h8 white h9 black h6 white h10"
"""Taraguchi's first four stones, all on one line, with no swap."""

TEN = "a1 a2 a3 a4 a5 a6 a7 a8 a9 a10"


def game_of(opening, plays):
    """The game, and who took each action."""
    game, actors = Game(Record("renju", seats=SEATS, opening=opening)), ""
    for play in plays.split():
        actors += game.seat_of(game.actor).name
        is_offer = game.stage.step and game.stage.step.task == "offer"
        game.play(f"offer:{play}" if is_offer else play)
    return game, actors


@pytest.mark.parametrize(
    ("opening", "plays", "actors", "black"),
    [
        ("pro", "h8 h9 k8 a1", "ABAB", "A"),
        ("long_pro", "h8 a1 l4 a2", "ABAB", "A"),
        ("swap1", "a1 white h8", "ABB", "A"),
        ("swap1", "h8 black h9", "ABA", "B"),
        ("swap", "h8 a1 h9 black g7", "AAABA", "B"),
        ("swap2", "h8 h9 h10 white a1 a2", "AAABBA", "A"),
        ("swap2", "h8 h9 h10 black a1 a2", "AAABAB", "B"),
        ("swap2", "h8 h9 h10 two a1 a2 black a3", "AAABBBAB", "A"),
        ("swap2", "h8 h9 h10 two a1 a2 white a3", "AAABBBAA", "B"),
        ("taraguchi10", f"{FOUR} black l12 white a1", "ABBAABBAABB", "A"),
        ("taraguchi10", "h8 black i9 white j10 black k11 white d4 black a1", "ABABABABABA", "B"),
        ("taraguchi10", f"{FOUR} ten {TEN} a3 o15", "ABBAABBA" + "A" * 10 + "BB", "A"),
    ],
)
def test_who_acts_and_who_ends_up_with_black(opening, plays, actors, black):
    game, seen = game_of(opening, plays)
    assert (seen, game.seat_of("black").name, game.stage.step) == (actors, black, None)
    colors = [game.board.stones[move] for move in game.board.moves]
    assert colors == (["black", "white"] * 4)[: len(colors)]


@pytest.mark.parametrize(
    ("opening", "plays", "refused", "code"),
    [
        ("pro", "", "h9", "opening.centre"),
        ("pro", "h8 h9", "j10", "opening.outside"),
        ("long_pro", "h8 h9", "k8", "opening.outside"),
        ("swap1", "", "black", "opening.must_place"),
        ("swap1", "h8", "h9", "opening.must_decide"),
        ("swap", "h8 a1 h9", "two", "opening.must_decide"),
        ("swap1", "h8", "two", "opening.must_decide"),
        ("swap1", "h8 black", "white", "opening.over"),
        ("swap2", "h8 h9 h10 two", "pass", "opening.must_place"),
        ("swap2", "h8 h9 h10 two a1 a2", "two", "opening.must_decide"),
        ("taraguchi10", "h8 white", "h10", "opening.inside"),
        ("taraguchi10", "h8 white h9 black", "k8", "opening.inside"),
        ("taraguchi10", "h8 white h9 black h6 white", "l8", "opening.inside"),
        ("taraguchi10", f"{FOUR} black", "m8", "opening.inside"),
        ("taraguchi10", f"{FOUR} ten", "a1", "opening.must_offer"),
        ("taraguchi10", f"{FOUR} ten", "offer:h9", "move.occupied"),
        ("taraguchi10", f"{FOUR} ten g7", "offer:g7", "opening.offered"),
        ("taraguchi10", f"{FOUR} ten g7", "offer:i7", "opening.symmetric"),
        ("taraguchi10", f"{FOUR} ten {TEN}", "b1", "opening.not_offered"),
    ],
)
def test_what_the_opening_refuses(opening, plays, refused, code):
    game, _ = game_of(opening, plays)
    before = game.stage, game.ply
    with pytest.raises(IllegalMoveError) as refusal:
        game.play(refused)
    assert (refusal.value.code, game.stage, game.ply) == (code, *before)


def test_offers_are_symmetric_only_if_the_whole_position_is():
    game, _ = game_of("taraguchi10", "h8 white h9 black h6 white i10 ten g7 i7")
    assert game.stage.offers == (Point.parse("g7"), Point.parse("i7"))


@pytest.mark.parametrize("twin", ["g7", "i7", "i8"])
def test_offers_are_one_under_a_symmetry_that_is_not_about_the_centre(twin):
    game, _ = game_of("taraguchi10", "h8 white h9 black h7 white h6 ten g8")
    with pytest.raises(IllegalMoveError, match="mirror image of g8"):
        game.play(f"offer:{twin}")
    assert Point.parse(twin) not in game.stage.open_points(game.board)


def test_a_record_that_holds_such_offers_still_opens():
    link = "rule=renju&opening=taraguchi10&moves=h8h9h7h6&choices=white,black,white,ten,g8,g7"
    assert list(map(str, read_link(link).stage.offers)) == ["g8", "g7"]


def test_undo_takes_a_swap_back():
    game, _ = game_of("swap1", "h8 black h9")
    game.seek(1)
    assert (game.seat_of("black").name, game.stage.step.task) == ("A", "decide")
    game.redo()
    assert game.seat_of("black").name == "B"
