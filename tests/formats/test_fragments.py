from html import escape
from urllib.parse import quote

import pytest

from gomoku_core import GomokuError, formats
from gomoku_core.formats.fragments import link_keys, with_markers
from gomoku_core.formats.packing import pack, unpack
from tests.links import PUZZLE_V1, STUDY_V1

FRAGMENTS = ["#puzzle=172", "#moves=h8i9-&pb=Ann%21&id=0123456789abcdef", "#lesson=12&step=3"]
AS_PASSED_ON = [str, escape, lambda link: "#" + quote(link[1:], safe="")]


def code_of(read, text):
    with pytest.raises(GomokuError) as refusal:
        read(text)
    return refusal.value.code


@pytest.mark.parametrize("fragment", FRAGMENTS)
@pytest.mark.parametrize("encode", AS_PASSED_ON)
@pytest.mark.parametrize("after", ["", ".", ")!", "。好棋", "?from=chat", "&utm_source="])
def test_a_complete_link_survives_chat_apps(fragment, encode, after):
    if "=" in after and encode is AS_PASSED_ON[2]:
        after = quote(after)
    link = f"https://example.org/{encode(with_markers(fragment))}{after}"
    assert link_keys(link) == link_keys(fragment)


@pytest.mark.parametrize("fragment", [*FRAGMENTS, STUDY_V1])
@pytest.mark.parametrize("encode", AS_PASSED_ON)
@pytest.mark.parametrize("after", ["", "…", "..."])
def test_a_link_cut_at_any_character_says_so(fragment, encode, after):
    link = encode(with_markers(fragment))
    cuts = [f"https://example.org/{link[:end]}{after}" for end in range(2, len(link))]
    codes = {code_of(read, cut) for cut in cuts for read in (link_keys, formats.read)}
    assert codes == {"read.cut_link"}


def test_a_marked_link_can_be_edited_and_marked_again():
    edited = with_markers("#moves=h8i9&level=10").replace("level=10", "level=3") + "&at=1"
    assert link_keys(edited) == {"moves": "h8i9", "level": "3", "at": "1"}
    assert with_markers(edited) == "#v=2&moves=h8i9&level=3&at=1&ok=1"


def test_a_puzzle_link_with_no_markers_is_still_told_when_cut():
    assert link_keys(PUZZLE_V1)["aw"] == "a1d8"
    cuts = range(PUZZLE_V1.index("answers=") + 9, len(PUZZLE_V1))
    assert {code_of(link_keys, PUZZLE_V1[:end]) for end in cuts} == {"read.cut_link"}


def test_packing_has_a_limit_in_both_directions():
    assert unpack(pack("#" * 1_000_000)) == "#" * 1_000_000
    with pytest.raises(GomokuError, match="1 MB"):
        pack("#" * 1_000_001)
    assert code_of(unpack, "A" * 1_000_001) == "read.long_link"
