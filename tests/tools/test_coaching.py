import random

from gomoku_core.coach.chance import chance
from gomoku_core.coach.puzzles import Puzzle
from tests.pictures import set_up
from tools.coaching import chance as fitting
from tools.coaching import puzzles
from tools.coaching.puzzle_quality import identity


def test_mining_appends_rated_puzzles_and_never_repeats_one(tmp_path):
    output = tmp_path / "puzzles.txt"
    output.write_text(
        "#puzzle=fours&in=1&rule=freestyle&size=15&ab=a1a2a3a4o15&turn=black 100 five\n"
    )
    for flags in (["--recheck"], []):
        puzzles.main(["--output", str(output), "--games", "4", *flags])
    poor, *mined = (line.split() for line in output.read_text().splitlines())
    assert (len(poor), min(map(len, mined)) >= 3) == (1, True)
    assert len({identity(Puzzle.from_link(link).board) for link, *_ in mined}) == len(mined) >= 3


def test_a_puzzle_is_the_same_when_turned_shifted_or_in_the_other_colour():
    first = identity(set_up("h8 i8 j8", "h9"))
    assert (
        first
        == identity(set_up("d3", "c3 c4 c5", turn="white"))
        != identity(set_up("h8 i8 j8", "i9"))
    )


def test_the_fit_finds_the_scale_that_made_the_results():
    rng = random.Random(0)
    scores = [rng.randint(-800, 800) for _ in range(2000)]
    data = [(score, float(rng.random() < chance(score, scale=300))) for score in scores]
    assert 260 < fitting.best_scale(data) < 340
