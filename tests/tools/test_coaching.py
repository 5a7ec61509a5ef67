import json
import random

from gomoku_core.coach.chance import chance
from gomoku_core.coach.puzzles import Puzzle
from tools.coaching import chance as fitting
from tools.coaching import puzzles

GAME = "h8 h9 i8 a1 j9 a3 j10 a5 o1 a7 j8 k8 j11 j12 j7"


def journal_of(folder, *games):
    rows = [{"rule": "freestyle", "size": "15"}, *({"moves": moves} for moves in games)]
    (path := folder / "games.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


def test_mining_appends_and_never_repeats_a_puzzle_or_its_mirror_image(tmp_path):
    mirrored = " ".join(f"{move[0]}{16 - int(move[1:])}" for move in GAME.split())
    output = tmp_path / "puzzles.txt"
    for _ in range(2):
        puzzles.main([journal_of(tmp_path, GAME, mirrored), "--output", str(output)])
    mined = list(map(Puzzle.from_link, output.read_text().split()))
    assert len({puzzles.identity(puzzle.board) for puzzle in mined}) == len(mined) >= 2


def test_the_fit_finds_the_scale_that_made_the_results():
    rng = random.Random(0)
    scores = [rng.randint(-800, 800) for _ in range(2000)]
    data = [(score, float(rng.random() < chance(score, scale=300))) for score in scores]
    assert 260 < fitting.best_scale(data) < 340
