import pytest

from gomoku_core import formats
from tests.controller.friends import exchange, joined, play
from tests.controller.page import Page


def sheet(moves=""):
    page = Page()
    page.call("record.begin")
    return page.play(moves)


def editing(page):
    return page.do("link", fragment="#record=open")


def moves(page):
    return " ".join(move["point"] or "pass" for move in page.snapshot["sheet"])


def select(page, number):
    return page.do("select_move", index=number - 1)


def test_a_sheet_is_entered_at_one_tap_a_move_and_saved_as_it_goes():
    page = sheet("h8 i9 i9 j10")  # The second i9 is a double tap.
    assert (moves(page), page.snapshot["selected"]) == ("h8 i9 j10", None)
    assert (page.saved["summary"]["moves"], moves(page.reloaded())) == (3, "h8 i9 j10")
    assert page.refusal("play", point="z1") == "move.off_board"
    assert page.do("leave").snapshot["mode"] == "study"


def test_a_move_in_the_middle_is_replaced_inserted_or_deleted_and_the_rest_is_kept():
    page = sheet("h8 i9 j10 a1")
    assert moves(page.play("i9 g7")) == "h8 g7 j10 a1"
    assert moves(select(page, 3).do("insert_move").play("b2 c3")) == "h8 g7 b2 c3 j10 a1"
    assert moves(page.do("deselect").play("d4")) == "h8 g7 b2 c3 j10 a1 d4"
    assert moves(select(page, 1).do("delete_move")) == "g7 b2 c3 j10 a1 d4"
    assert [stone["color"] for stone in page.snapshot["stones"]][:2] == ["black", "white"]
    assert moves(page.do("undo undo undo undo undo")) == "h8 i9 j10 a1"


def test_comments_variations_and_the_result_stay_with_their_moves():
    page = editing(Page().read("(;RE[W+R];B[hh];W[ig]C[one](;B[aa]C[two])(;B[bb]))"))
    select(page, 2).play("g7")
    select(page, 1).do("insert_move").play("c3 d4").do("deselect").play("e5")
    record = formats.read(page.export("sgf"))[0]
    comments = {str(node.move): node.comment for node in record.root.walk() if node.comment}
    assert " ".join(map(str, record.main_line())) == "c3 d4 h8 g7 a15 e5"
    assert (comments, record.declared.winner) == ({"g7": "one", "a15": "two"}, "white")
    assert "b14" in [str(node.move) for node in record.root.walk()]


def test_moves_after_a_five_that_a_correction_makes_are_kept_until_it_is_mended():
    page = sheet("h8 a1 h9 a2 h10 a3 h11 a4 g12 b5 c7")
    select(page, 9).play("h12")
    page = page.reloaded()
    fault = page.snapshot["fault"]
    assert (fault["code"], fault["where"], page.snapshot["moves"]) == (
        "move.game_over",
        {"move": 10},
        11,
    )
    page.do("leave review").settle().do("back_to_play")
    assert page.call("sharing.links")
    select(editing(page), 9).play("g13")
    assert (page.snapshot["fault"], page.saved["summary"]["moves"]) == (None, 11)


def test_the_board_decides_the_result_once_it_shows_one():
    page = sheet("h8 a1 h9 a2 h10 a3 h11 a4").do("result", result="white_time").play("h12")
    assert (page.snapshot["declared"], page.saved["summary"]["result"]) == (None, "black")
    assert page.refusal("play", point="b2") == "move.game_over"
    assert page.refusal("result", result="draw") == "move.not_now"
    assert "RE[W" not in page.export("sgf")


def test_the_details_reach_the_list_and_the_file_and_outlast_undo():
    page = sheet().do("size", size=19).play("s19 a1")
    for name, text in {
        "black": " 安娜 ",
        "white": "Bo]",
        "event": "Cup",
        "date": "2026-05-01",
    }.items():
        page.do("detail", name=name, text=text)
    page.do("rule", rule="standard").do("result", result="white_resignation").play("b2").do("undo")
    summary, sgf = page.saved["summary"], page.export("sgf")
    assert (summary["black"]["name"], summary["title"], summary["result"]) == (
        "安娜",
        "Cup",
        "white",
    )
    for written in ("PW[Bo\\]]", "EV[Cup]", "DT[2026-05-01]", "RU[standard]", "RE[W+R]", "SZ[19]"):
        assert written in sgf
    assert page.refusal("size", size=9) == page.refusal("rule", rule="renju") == "move.not_now"


def test_names_go_by_the_colours_after_a_swap():
    page = editing(Page("opening=swap2&moves=h8h9h10&choices=black&pb=Ann&pw=Bo"))
    page.do("detail", name="black", text="Anna")
    assert [page.saved["summary"][color]["name"] for color in ("black", "white")] == ["Anna", "Bo"]


def test_a_game_against_the_ai_is_renamed_in_place_but_corrected_in_a_copy():
    page = Page("level=1").play("h8").settle().do("resign")
    played, events = page.saved["id"], dict(page.events)
    assert editing(page).do("detail", name="event", text="Lunch").saved["id"] == played
    assert select(page, 1).play("a1").saved["id"] != played
    copy = page.saved["id"]
    assert (select(page, 1).play("a2").do("undo undo").saved["id"], page.events) == (copy, events)


def test_a_game_with_a_friend_waits_for_its_end_and_then_keeps_its_result():
    pair = host, guest = joined()
    play(pair, "h8 i9")
    assert host.refusal("link", fragment="#record=open") == "remote.no_study"
    exchange(host.do("resign confirm_resign"), guest)
    played = host.saved["id"]
    assert editing(host).do("result", result="draw").saved["id"] != played


@pytest.mark.parametrize(
    ("kind", "fields"), [("play", {"point": "o8"}), ("rule", {"rule": "caro"})]
)
def test_a_large_tree_takes_new_details_only(kind, fields):
    branches = "".join(
        f"(;W[{x}{y}]{''.join(f'(;B[{z}o])' for z in 'abcdefghijk')})"
        for x in "abcdefg"
        for y in "abcdefghijklmn"
    )
    page = editing(Page().read(f"(;RU[freestyle];B[hh]{branches})"))
    assert page.refusal(kind, **fields) == "record.large_tree"
    details = page.do("detail", name="event", text="Cup").reloaded().snapshot["details"]
    assert details["event"] == "Cup"
