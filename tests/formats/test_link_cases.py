"""The embedded board reads links without Python. web/src/embed/link.test.ts runs the same cases."""

import json
from pathlib import Path

import pytest

from gomoku_core import GomokuError, Termination
from gomoku_core.formats.link import read_link

CASES = json.loads(Path(__file__).with_name("link_cases.json").read_text("utf-8"))
DEFAULTS = {"size": 15, "black": "", "white": "", "five": "", "forbidden": ""}


def shown_by(link):
    board = read_link(link).board
    (black, white, _), outcome = board.position(), board.outcome()
    five = outcome.stones if outcome and outcome.termination is Termination.FIVE else ()
    fouls = {} if outcome else board.forbidden_points()
    forbidden = [f"{point}:{foul.kind}" for point, foul in fouls.items()]
    lists = {"black": black, "white": white, "five": five, "forbidden": forbidden}
    return {"size": board.size} | {key: " ".join(sorted(map(str, lists[key]))) for key in lists}


@pytest.mark.parametrize("link", CASES["refused"], ids=lambda link: link[:60])
def test_a_link_that_both_refuse(link):
    with pytest.raises(GomokuError):
        read_link(link)


@pytest.mark.parametrize("case", CASES["shown"], ids=lambda case: case["link"][:60])
def test_a_link_that_both_show(case):
    assert {"link": case["link"]} | shown_by(case["link"]) == DEFAULTS | case
