import json
from pathlib import Path

import pytest

from tests.controller.page import Page
from tests.links import BOTH_HAVE_FOURS, PEOPLE

SAMPLE = json.loads(Path(__file__).with_name("stored_v1.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("link", "result"), [("moves=h8", None), ("ab=h8", None), (BOTH_HAVE_FOURS + "h12", "black")]
)
def test_the_summary_has_the_result(link, result):
    assert Page(link).saved["summary"]["result"] == result


def test_an_empty_board_is_not_worth_a_row():
    assert Page(PEOPLE).saved["summary"] is None


def test_looking_back_keeps_the_result_and_playing_on_marks_the_game():
    page = Page("level=1").play("h8")
    page.do("resign undo undo")
    summary = page.saved["summary"]
    assert (summary["result"], summary["own_color"]) == ("white", "black")
    assert not summary["is_assisted"]
    page.play("i9")
    assert (page.saved["summary"]["result"], page.saved["summary"]["is_assisted"]) == (None, True)


@pytest.mark.parametrize("help_taken", ["undo", "hint", "study analyse", "study prove"])
def test_help_before_the_end_marks_the_game(help_taken):
    page = Page(PEOPLE).play("h8")
    assert not page.do("study back_to_play").saved["summary"]["is_assisted"]
    assert page.do(help_taken).reloaded().saved["summary"]["is_assisted"]


def test_what_version_1_stored_opens_whole():
    page = Page().do("open", stored=SAMPLE, left_at=0)
    study = page.snapshot["study"]
    assert (page.points, study["comment"]) == (["h8", "h9", "i10"], "好棋")
    assert [branch["text"] for branch in study["branches"]] == ["g7", "a1"]
    assert [row["grade"] for row in study["rows"]][-3:] == [None, "good", None]
    assert (page.player("white")["name"], page.player("white")["points"]) == ("小明", 2)
    assert {part: json.loads(text) for part, text in page.stored.items()} == {
        part: json.loads(text) for part, text in SAMPLE.items()
    }


@pytest.mark.parametrize("part", ["record", "state"])
@pytest.mark.parametrize(
    ("text", "code"), [("{", "stored.damaged"), ('{"version": 99}', "stored.newer")]
)
def test_what_cannot_be_read_is_refused(part, text, code):
    assert Page().refusal("open", stored=SAMPLE | {part: text}, left_at=0) == code


@pytest.mark.parametrize("key", json.loads(SAMPLE["state"]))
def test_damage_to_any_part_of_the_state_is_noticed(key):
    state = json.dumps(json.loads(SAMPLE["state"]) | {key: [[7]]})
    assert Page().refusal("open", stored=SAMPLE | {"state": state}, left_at=0) == "stored.damaged"


def test_a_bad_link_names_the_move_and_leaves_the_game():
    page = Page("moves=a1")
    refusal = page.send("link", fragment="#moves=h8i9h8")["refusal"]
    assert refusal == {"code": "move.occupied", "values": {"point": "h8"}, "where": {"move": 3}}
    page.play("b2")
    assert page.points == ["a1", "b2"]
