"""Omok, Caro, the three-stone swap and the paper board, as the page uses them."""

import pytest

from gomoku_core import Game, Opening, Rule, formats
from gomoku_core.formats.rule_names import read_rule
from tests.controller.friends import agreed, exchange, joined, play
from tests.controller.page import Page
from tests.links import FOUR_THREE

WHITE_HAS_A_FOUL = "rule=omok&moves=a1g8a3i8a5h7a7h9a9"
BLOCKED_SIX = "moves=c8b8d8i8e8a1g8a3h8a5f8"


def test_whites_forbidden_point_is_marked_explained_and_refused():
    page = Page(WHITE_HAS_A_FOUL)
    [marked] = page.snapshot["foul_points"]
    assert (marked["point"], marked["phrases"][0]["color"]) == ("h8", "white")
    assert page.refusal("play", point="h8", color=None) == "forbidden.double_three"
    assert "pass" not in page.snapshot["actions"]
    assert page.play("o1").snapshot["foul_points"] == []


def test_a_hint_shows_black_the_trap():
    page = Page("rule=omok&ab=g6g5g4&aw=h8f6f7h7g2g8&turn=black&white=ai")
    page.do("hint").work()
    page.do("hint")
    assert page.snapshot["advice"]["point"] == "g3"
    assert "reason.trap" in page.said


@pytest.mark.parametrize("opponent", ["1", "5", "random", "scorer", "minimax"])
def test_no_opponent_plays_a_double_three_even_to_block_a_four(opponent):
    page = Page(f"rule=omok&ab=g6g5g4g3&aw=h8f6f7h7g2g8&turn=white&white=ai&level={opponent}")
    assert page.let_ai_move() != "g7"
    assert page.snapshot["last"]["color"] == "white"


def test_a_blocked_six_wins_only_in_caro6():
    assert Page(f"rule=caro6&{BLOCKED_SIX}").winner == "black"
    assert Page(f"rule=caro&{BLOCKED_SIX}").said == ["remark.overline"]
    assert Page("rule=caro6&moves=c8b8d8h8e8a1g8a3f8").said == ["remark.blocked"]


@pytest.mark.parametrize("to", ["sgf", "psq", "text", "link"])
@pytest.mark.parametrize("rule", [Rule.OMOK, Rule.CARO6, Rule.CARO])
def test_files_keep_the_rule(rule, to):
    [record] = formats.read(f"#rule={rule}&moves=h8i9")
    assert formats.read(formats.write(record, to))[0].rule is rule


def test_other_programs_names_for_the_rules():
    names = ["Omok", "일반룰", "8", "Caro 6", "free caro", "Caro", "9"]
    assert list(map(read_rule, names)) == [Rule.OMOK] * 2 + [Rule.CARO6] * 3 + [Rule.CARO] * 2


def test_two_friends_online_swap_after_three_stones_under_omok():
    host, guest = pair = joined(rule="omok", opening="swap")
    for point in ("h8", "a1", "h9"):
        exchange(host.play(point), guest)
    assert [each["decision"] for each in guest.snapshot["guide"]["options"]] == ["black", "white"]
    exchange(host, guest.do("decide", decision="black"))
    play(pair, "a3 g10 a5 f10 a7")
    assert guest.refusal("play", point="h10", color=None) == "forbidden.double_three"
    assert agreed(pair)
    [record] = formats.read(host.reloaded().export("sgf"))
    assert (record.opening, Game(record).stage.black_seat) == (Opening.SWAP, 1)


def test_what_is_shared_from_the_paper_board_is_on_paper():
    page = Page(FOUR_THREE)
    on_wood = page.call("sharing.links")["game"]
    page.prefer(board="paper")
    on_paper = page.call("sharing.links")["game"]
    assert on_paper == on_wood.replace("&ok=1", "&board=paper&ok=1")
    assert Page(on_paper).snapshot["id"] == Page(on_wood).snapshot["id"]

    [picture] = page.call("sharing.pictures", caption="", of_each_move=False)
    assert picture.count("<circle") == len(page.record.setup.white)

    link = page.call("sharing.pose_puzzle")["link"]
    html = page.call("sharing.export_page", puzzles=[link])
    assert (html.count("board=paper"), "X wins" in html, "Black" in html) == (1, True, False)
