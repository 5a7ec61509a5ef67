import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.controller.page import Page
from tests.links import BOTH_HAVE_FOURS, DOUBLE_THREE, PEOPLE

ACTIONS = ["undo", "redo", "pass", "resign", "pause", "resume"]


@pytest.mark.parametrize(
    ("link", "unfinished"),
    [(PEOPLE, False), ("moves=h8", True), ("ab=h8", True), (BOTH_HAVE_FOURS + "h12", False)],
)
def test_the_summary_says_whether_there_is_a_game_to_come_back_to(link, unfinished):
    assert Page(link).saved["summary"]["unfinished"] is unfinished


@pytest.mark.parametrize(
    ("record", "code"), [("{", "stored.damaged"), ('{"version": 99}', "stored.newer")]
)
def test_an_unreadable_record_is_refused(record, code):
    assert Page().refusal("open", record=record, paused=False) == code


def test_a_bad_link_names_the_move_and_leaves_the_game():
    page = Page("moves=a1")
    refusal = page.send("link", fragment="#moves=h8i9h8")["refusal"]
    assert refusal == {"code": "move.occupied", "values": {"point": "h8"}, "where": {"move": 3}}
    page.play("b2")
    assert page.points == ["a1", "b2"]


@settings(max_examples=40)
@given(
    link=st.sampled_from([DOUBLE_THREE, BOTH_HAVE_FOURS, "size=9"]),
    black=st.sampled_from(["human", "ai"]),
    white=st.sampled_from(["human", "ai"]),
    commands=st.lists(st.sampled_from([*ACTIONS, "ai", "ai", "h12", "j8", "a5"]), min_size=10),
)
def test_after_any_commands_a_new_worker_carries_on_from_what_was_saved(
    link, black, white, commands
):
    page = Page(f"{link}&black={black}&white={white}&level=1")
    for command in commands:
        if command in ACTIONS:
            was_offered = command in page.snapshot["actions"]
            assert (page.send(command)["refusal"] is None) == was_offered
        elif command != "ai":
            page.send("play", point=command)
        elif page.job:
            page.let_ai_move()
        assert bool(page.job) == (page.snapshot["awaiting"] == "ai")

        successor = Page()
        successor.send("open", record=page.saved["record"], paused=page.saved["paused"])
        assert successor.snapshot == page.snapshot
