import pytest

from gomoku_core.study.batches import MAX_BATCH_GAMES
from tests.controller.page import Page

QUERY = {"shows": "games", "player": "", "color": None, "rule": None, "since": "", "until": ""}
QUERY |= {"listed": 10, "book": None}
GAMES = b"(;PB[Ann]PW[Bob]RE[B+R];B[hh];W[hg];B[ij];W[aa])(;B[hh];W[hh])(;PB[Eve];B[hh];W[ig])"


def imported(page, *files, reports=None, skip=0):
    """The reports of an import, or its first few."""
    named = [{"name": f"file {n}", "length": len(data)} for n, data in enumerate(files)]
    if not page.controller._state.context.collection:
        page.call("collection.load")
    data = b"".join(files)
    for offset, end in ((0, 7), (7, None)):
        piece = data[offset:end]
        page.call(
            "collection.add_to_import", data=piece, offset=min(offset, len(data)), total=len(data)
        )
    page.call("collection.start_import", files=named)
    found = [page.call("collection.import_more", skip=skip)]
    while not found[-1]["is_last"] and len(found) != reports:
        found.append(page.call("collection.import_more", skip=skip))
    return found


def exploring(link, reports=(), **query):
    page = Page(link).do("study").do("tab", tab="explore").do("explore", query=QUERY | query)
    texts = [batch["text"] for report in reports for batch in report["batches"]]
    page.call("collection.load", data="\n".join(texts))
    return page


def games_of(page):
    return page.snapshot["exploration"]["games"]


def test_an_import_skips_and_names_what_is_bad_and_adds_nothing_twice():
    page = Page()
    [first] = imported(page, GAMES, b"%PDF", GAMES, b"Piskvorky 20x20, 0:0, 0\n20,20,0\n1,1,0\n")
    bad = [
        (each["file"], each["refusal"]["code"], each["refusal"]["where"]) for each in first["bad"]
    ]
    assert bad[:2] == [
        ("file 0", "move.occupied", {"game": 2, "move": 2}),
        ("file 1", "read.not_a_game", {}),
    ]
    assert ([batch["games"] for batch in first["batches"]], first["known"]) == ([2, 1], 2)
    assert (imported(page, GAMES)[0]["added"], games_of(exploring("", [first] * 2))["stored"]) == (
        0,
        3,
    )


def test_a_game_stays_while_any_import_holds_it():
    page = Page()
    first, second = (imported(page, data) for data in (GAMES, GAMES + b"(;PB[Zed];B[aa])"))
    assert (second[0]["added"], second[0]["known"]) == (1, 2)
    assert first[0]["batches"][0]["import_id"] != second[0]["batches"][0]["import_id"]
    assert [games_of(exploring("", kept))["stored"] for kept in (first + second, second)] == [3, 3]


def test_an_import_goes_on_from_where_it_was_stopped():
    data = b"".join(b"(;PB[%d];B[hh])" % number for number in range(MAX_BATCH_GAMES + 7))
    page = Page()
    [part] = imported(page, data, reports=1)
    assert (part["read"], part["is_last"]) == (MAX_BATCH_GAMES, False)
    [rest] = imported(Page(), data, skip=part["read"])
    games = exploring("moves=h8", [part, rest]).snapshot["exploration"]["games"]
    assert (games["total"]["games"], rest["known"]) == (MAX_BATCH_GAMES + 7, 0)


def test_a_listed_game_opens_at_the_position_turned_as_the_board_was():
    page = exploring("moves=h8h9g6", imported(Page(), GAMES), player="ann")
    games = page.snapshot["exploration"]["games"]
    assert [(each["move"], each["won"]) for each in games["moves"]] == [("o15", 1)]
    page.do("open_game", id=games["listed"][0]["id"])
    assert (page.points, page.player("black")["name"]) == (["h8", "h9", "g6"], "Ann")
    assert (page.snapshot["tab"], page.do("redo redo").winner) == ("explore", "black")


def test_a_damaged_batch_is_counted_and_the_others_are_used():
    reports = [{"batches": [{"text": "{"}]}, *imported(Page(), GAMES)]
    games = exploring("moves=h8", reports).snapshot["exploration"]["games"]
    assert (games["unreadable"], games["stored"]) == (1, 2)


def test_a_game_played_here_counts_once_under_the_players_latest_name():
    record = Page("moves=h8h9&white=ai&level=4&end=resignation&winner=white").saved["record"]
    page, game = exploring("moves=h8"), {"key": "k", "record": record, "own_color": "black"}
    for me, date in (("Me", "2024-01-01"), ("Ann", "2024-01-01"), ("Ann", "2024-01-02")):
        page.call("collection.set_own_games", games=[game | {"date": date}], me=me, copies=[])
    [listed] = games_of(page)["listed"]
    assert (listed["players"], listed["date"]) == (["Ann", "AI 4"], "2024-01-02")
    page.call("collection.set_own_games", games=[], me="Ann", copies=[])
    assert games_of(page)["stored"] == 0


def test_the_copies_that_earlier_releases_made_of_a_game_count_once():
    thrice = b"".join(b"(;PB[%d]RE[W+R];B[hh];W[hg])" % name for name in range(3))
    copies = [batch["text"] for batch in imported(Page(), thrice)[0]["batches"]]
    record = Page("moves=h8h9&end=resignation&winner=white").saved["record"]
    page, game = exploring(""), {"key": "k", "record": record, "own_color": None, "date": ""}
    for games in ([], [game]):
        page.call("collection.set_own_games", games=games, me="Ann", copies=copies)
        assert games_of(page)["stored"] == 1


def test_looking_a_line_up_changes_a_chapter_only_when_it_is_added():
    page = Page().read("h8 h9").chapter().do("tab", tab="explore").do("seek", index=1)
    before = page.saved["record"]
    page.play("i9 j10").do("browse", rule="freestyle", points=["h8", "g7", "f6"]).play("a1")
    assert (page.points, page.saved["record"]) == (["h8", "g7", "f6", "a1"], before)
    assert (
        page.do("seek", index=1).do("drill", color="white").play("g7").snapshot["attempt"]
        == "wrong"
    )
    page.do("leave").do("seek", index=1).play("i9 j10").do("keep_line")
    assert page.reloaded().export("sgf").count(";") == 5


def test_the_book_is_browsed_without_touching_the_game_and_leaves_no_trail():
    page = exploring("level=1", shows="book", book="renju")
    first, second, *others = page.snapshot["exploration"]["starts"]
    assert (page.do("browse", rule="renju", points=first["moves"]).reply["change"]["game"]) == "new"
    for start in (others[5], second):
        page.do("browse", rule="renju", points=start["moves"])
    assert (page.snapshot["opening_name"], page.snapshot["tree_nodes"], len(others)) == (
        "d2",
        4,
        24,
    )
    assert page.saved["summary"] is None
    best = page.snapshot["exploration"]["book"][0]
    assert {
        "point": best["point"],
        "text": f"{100 * best['chance']:.0f}",
        "tone": "best_chance",
    } in page.snapshot["labels"]


@pytest.mark.parametrize("lines", [1, 10])
def test_the_analysis_gives_the_lines_asked_for_and_draws_their_chances(lines):
    page = Page("moves=h8i9i7g9").do("study analyse")
    page.prefer(lines=lines)
    while not page.snapshot["study"]["analysis"]["candidates"]:
        page.step()
    chances = [
        round(100 * each["chance"]) for each in page.snapshot["study"]["analysis"]["candidates"]
    ]
    drawn = [int(label["text"]) for label in page.snapshot["labels"]]
    assert (len(chances), drawn[::-1]) == (lines, chances)


def test_the_lines_are_shared_with_other_workers():
    page, helper = Page("moves=h8i9f6g10").do("study"), Page()
    page.prefer(has_pool=True, lines=2)
    page.do("analyse")
    while not page.job["spare_tasks"]:
        page.step()
    while task := page.call("pool.lend"):
        page.call("pool.hand_in", result=helper.call("pool.work_on", task=task))
    while not page.step()["change"]:
        pass
    candidates = page.snapshot["study"]["analysis"]["candidates"]
    assert len({each["line"][0]["point"] for each in candidates}) == 2


def test_the_defences_are_drawn_on_the_board_for_that_position_only():
    page = Page("ab=e8f8g8h8&aw=d8a1&turn=white").do("study defences")
    while not page.snapshot["study"]["defences"]:
        page.step()
    labels = page.snapshot["labels"]
    assert ([each["point"] for each in labels if each["tone"] == "open"], len(labels)) == (
        ["i8"],
        219,
    )
    assert (page.play("i8").snapshot["study"]["defences"], page.job) == (None, None)
