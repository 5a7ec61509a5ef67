import re
import zlib
from base64 import urlsafe_b64encode

import pytest

from tests.controller.page import Page
from tests.links import FOUR_THREE, STUDY_SGF


def test_a_study_goes_by_link_to_the_same_place_in_study():
    page = Page().read(STUDY_SGF).do("seek", index=1)
    other = Page(page.call("sharing.links")["study"])
    assert (other.snapshot["mode"], other.points) == ("study", page.points)
    assert other.snapshot["study"] == page.snapshot["study"]


def test_a_move_taken_back_is_a_variation_but_no_note():
    page = Page("moves=h8")
    assert page.call("sharing.links")["study"] is None
    page.play("i9").do("undo").play("g7")
    assert page.call("sharing.links")["has_notes"] is False


def test_asking_the_solver_for_a_puzzle_counts_as_help_and_is_barred_against_a_friend():
    page = Page(FOUR_THREE)
    link = page.call("sharing.pose_puzzle")["link"]
    assert page.saved["summary"]["is_assisted"]
    assert Page(link).snapshot["puzzle"]["moves"] == 3
    assert Page("id=afar&moves=h8").refused_call("sharing.pose_puzzle") == "remote.no_study"


def test_an_animation_has_each_move_of_the_line_wherever_the_cursor_is():
    pictures = Page("ab=a1&moves=h8i9g7&at=1").call(
        "sharing.pictures", caption="", of_each_move=True
    )
    assert [picture.count("<circle") for picture in pictures] == [1, 2, 3, 4]


def test_a_page_holds_the_answers_that_a_puzzles_link_has_already():
    page = Page(FOUR_THREE)
    link = page.call("sharing.pose_puzzle")["link"]
    bare = re.sub("&answers=[^&]*", "", link)
    with_answers, without = (
        page.call("sharing.export_page", puzzles=[each]) for each in (link, bare)
    )
    assert with_answers == without


def test_a_study_that_was_begun_on_the_first_board_has_no_players():
    page = Page().do("study").play("h8 i9").do("comment", ply=1, text="centre")
    assert page.snapshot["study"]["has_players"] is False
    for link in (page.call("sharing.links")[kind] for kind in ("game", "study")):
        assert {Page(link).player(color)["player"] for color in ("black", "white")} == {"human"}
    assert "XW" not in page.export("sgf")
    assert page.do("back_to_play").player("white")["player"] == "ai"
    assert page.do("study").chapter().player("white")["player"] == "human"


@pytest.mark.parametrize(
    "link", ["moves=h8i9", "id=afar&moves=h8", "puzzle=17", "lesson=12", "edit=1"]
)
def test_a_shared_link_that_is_cut_anywhere_is_refused(link):
    shared, other = Page(link).call("sharing.links")["game"], Page()
    causes = {other.refusal("link", fragment=shared[:end]) for end in range(2, len(shared))}
    assert causes == {"read.cut_link"}
    assert other.do("link", fragment=shared).points == Page(link).points


def test_a_bot_goes_by_link_whole_or_not_at_all():
    page, bot = Page(), {"name": "Ann’s", "source": "def choose(board):\n    return 'h8'\n"}
    link = page.call("workshop.write_link", **bot)
    assert page.call("workshop.read_link", fragment=link) == bot
    for end in range(2, len(link)):
        assert page.refused_call("workshop.read_link", fragment=link[:end]) == "read.cut_link"
    bomb = urlsafe_b64encode(zlib.compress(bytes(50_000_000))).decode()
    assert page.refused_call("workshop.read_link", fragment=f"#bot={bomb}") == "read.large_link"
    assert (
        page.refused_call("workshop.write_link", name="", source="#" * 1_000_001)
        == "read.large_link"
    )
