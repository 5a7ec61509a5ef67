import json

from gomoku_core.cli import main
from gomoku_core.coach.puzzles import Puzzle


def test_each_puzzle_on_offer_is_listed_with_a_link_that_holds_its_position(capsys):
    assert main(["puzzles", "--json"]) == 0
    rows = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert len(rows) >= 2000
    for row in rows[::100]:
        held, numbered = (
            Puzzle.from_link(each) for each in (row["link"], f"puzzle={row['number']}")
        )
        assert (held.number, held.board.position()) == (None, numbered.board.position())
        facts = held.kind, held.board.rule, held.moves, len(held.board.stones)
        assert facts == (row["kind"], row["rule"], row["moves"], row["stones"])
    assert rows[0]["rating"] < rows[-1]["rating"]


def test_people_get_a_line_for_each(capsys):
    assert main(["puzzles"]) == 0
    assert capsys.readouterr().out.startswith("#puzzle=")
