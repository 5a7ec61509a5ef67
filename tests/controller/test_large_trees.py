import json
import random
import re

import pytest

from gomoku_core import formats
from tests.controller.page import Page
from tests.controller.test_files import opened
from tests.formats.libraries import bushy_library

LIBRARY = bushy_library(7)
SGF = formats.write(formats.read(LIBRARY), "sgf").encode()
# The first move comes twice, with other replies.
TWICE = SGF.replace(b"\n(", b"\n(;B[oo]C[one];W[on])(;B[oo];W[om])(", 1)


def reopened(page, data):
    page = page.reloaded()
    page.call("files.join_source", data=data)
    return page


def tree(page):
    return re.sub(r"XT\[\d+\]", "", page.export("sgf"))


def edit(page, rng):
    study, actions = page.snapshot["study"], page.snapshot["actions"]
    choice = rng.choice(["enter"] * 4 + ["seek", "comment", "play", "promote", "delete", "restore"])
    if choice == "enter" and study["branches"]:
        page.send("enter", index=rng.randrange(len(study["branches"])))
    elif choice == "seek":
        page.do("seek", index=rng.randint(0, study["ply"]))
    elif choice == "comment":
        page.do("comment", ply=study["ply"], text=rng.choice(["", "good", "坏棋"]))
    elif choice == "play":
        page.send(
            "play", point=rng.choice(["o1", "o3", *(each["text"] for each in study["branches"])])
        )
    elif choice in actions:
        page.do(choice)


@pytest.mark.parametrize("data", [LIBRARY, SGF, TWICE], ids=["lib", "sgf", "twice"])
@pytest.mark.parametrize("seed", range(4))
def test_any_edits_come_back_with_the_whole_tree(data, seed):
    page, rng = opened(data), random.Random(seed)
    for _ in range(4):
        for _ in range(40):
            edit(page, rng)
        before, points = tree(page), page.points
        assert len(json.loads(page.saved["record"])["nodes"]) < 400
        page = reopened(page, data)
        assert (tree(page), page.points) == (before, points)


def test_moves_played_before_the_file_is_read_again_are_joined_to_it():
    whole = opened(LIBRARY)
    early = whole.reloaded()
    first = whole.do("enter", index=2).snapshot["study"]["branches"][0]["text"]
    for page in (whole, early.play(whole.points[0])):
        page.play(f"{first} o1").do("comment", ply=3, text="mine")
    assert (
        early.snapshot["study"]["is_whole"],
        early.refused_call("files.export", format="sgf"),
    ) == (
        False,
        "write.not_whole",
    )
    joined = reopened(early, LIBRARY)
    assert sorted(tree(joined)) == sorted(tree(whole))
    assert sorted(tree(reopened(joined, LIBRARY))) == sorted(tree(whole))


def test_another_file_is_not_taken_for_the_source():
    page = opened(LIBRARY).reloaded()
    page.call("files.join_source", data=bushy_library(3))
    assert (page.job, page.snapshot["study"]["is_whole"]) == (None, False)


def test_an_outline_of_version_3_opens():
    record = (
        '{"version":3,"id":"x","rule":"freestyle","size":15,"opening":"free","clock":null,'
        '"setup":{"black":[],"white":[],"turn":"black"},"seats":[{"player":"human","name":"",'
        '"level":3},{"player":"human","name":"","level":3}],"title":"","date":"","comment":"",'
        '"nodes":[[0,"h8",null,"mine",""]],"properties":[],'
        '"source":{"key":"9-1e1b14f50c34024e","game":0,"layout":null,"stubs":[1],"changed":[0,1]}}'
    )
    page = Page("moves=h8").do("study")
    page.saved["record"] = record
    assert reopened(page, b"h8 i9 j10").record.main_line() == [(7, 7), (8, 8), (9, 9)]
