import os
import zlib
from base64 import urlsafe_b64encode

import pytest

from gomoku_core import GomokuError, formats
from gomoku_core.formats import study_link
from gomoku_core.formats.fragments import link_keys, with_markers
from gomoku_core.formats.link import read_link, write_link
from gomoku_core.formats.losses import losses
from gomoku_core.formats.packing import pack
from gomoku_core.game import Game
from tests.links import STUDY_SGF, STUDY_V1


def sgf_of(record):
    record.id = "same"
    return formats.write(record)


def test_a_link_holds_the_whole_study():
    [record] = formats.read(STUDY_SGF)
    link = formats.write(record, "link")
    assert losses(record, "link") == []
    for text in (link, f"看这个 https://example.org/{link.strip()}。", STUDY_V1):
        assert sgf_of(formats.read(text)[0]) == sgf_of(record)


def test_it_opens_on_the_line_and_the_move_that_were_shown():
    [record] = formats.read(STUDY_SGF)
    game = Game(record)
    game.go_to(record.root.follow([0, 1]))
    link = write_link(game, study=study_link.write(record))
    opened = read_link(link)
    assert (opened.node.route(), opened.can_redo()) == ([0, 1], True)
    assert link_keys(link)["moves"] == "h8i9j8"


def test_a_game_with_no_notes_has_no_study_key():
    link = "#rule=renju&size=15&moves=h8i9g7&black=human&white=ai&level=3"
    assert formats.write(read_link(link).record, "link") == with_markers(link) + "\n"


def test_a_study_too_large_for_a_link_gives_its_line_and_says_so():
    [record] = formats.read(f"(;B[hh]C[{os.urandom(100_000).hex()}])")
    assert "study" not in formats.write(record, "link")
    assert losses(record, "link") == ["comments"]


@pytest.mark.parametrize(
    ("packed", "code"),
    [
        (pack(STUDY_SGF)[:-7], "read.cut_link"),
        (pack(STUDY_SGF).replace("A", "B").replace("e", "f"), "read.cut_link"),
        ("五子", "read.cut_link"),
        (pack("(;B[hh])(;B[aa])"), "read.cut_link"),
        (urlsafe_b64encode(zlib.compress(bytes(50_000_000))).decode(), "read.large_link"),
        (pack("(;SZ[15]" + "(;B[hh])" * 30_000 + ")"), "write.large_study"),
    ],
    ids=["cut", "changed", "not ascii", "two games", "huge", "many moves"],
)
def test_a_damaged_study_is_refused_and_not_opened_in_part(packed, code):
    with pytest.raises(GomokuError) as refusal:
        read_link(f"#moves=h8&study={packed}")
    assert refusal.value.code == code
