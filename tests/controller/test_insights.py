import pytest

from gomoku_core import formats
from gomoku_core.formats.draft import Draft
from gomoku_core.study.batches import Batch
from gomoku_core.study.played import played
from tests.controller.page import Page
from tests.insights.games import missed_three


def batch_of(*texts):
    records = formats.read("".join(texts))
    return {
        "key": "b",
        "text": Batch.of(played(Draft(each, each.rule)) for each in records).stored(),
    }


def row_of(page, saved_at=0):
    return {"key": page.saved["id"], "saved_at": saved_at, "summary": page.saved["summary"]}


def opened(text):
    page = Page()
    page.call("files.read", data=text)
    return page


def find(rows=(), batches=(), me="", digests=()):
    sources = {"rows": rows, "batches": batches, "digests": digests}
    return Page().call("insights.find_games", **sources, me=me, utc_offset=0)


@pytest.fixture(scope="module")
def lost():
    page, points = Page(), (f"{column}{row}" for column in "ao" for row in range(1, 16, 2))
    while not (page.saved["summary"] or {}).get("result"):
        page.play(next(points)).settle()
    assert page.saved["summary"]["score"] == "loss"
    return page


def test_imported_games_count_once_the_player_is_named(lost):
    rows = [row_of(lost), row_of(opened(missed_three(1))), row_of(Page().play("h8"))]
    batches = [
        batch_of(missed_three(2, "Ann", "Cy"), missed_three(3, "Cy", "Di")),
        {"key": "x", "text": "?"},
    ]
    unnamed = find(rows, batches)
    assert (len(unnamed["games"]), unnamed["names"][0]) == (1, {"name": "Ann", "games": 2})
    games = find(rows, batches, "ann")["games"]
    assert [each["color"] for each in games] == ["black", "white", "black"]


def test_a_digest_is_outdated_once_its_game_is_edited_or_deleted(lost):
    rows, batches = [row_of(lost)], [batch_of(missed_three(1))]
    own, collected = (each["key"] for each in find(rows, batches, "Ann")["games"])
    assert find(rows, batches, "somebody else", [own, collected])["outdated"] == []
    assert find([row_of(lost, 5)], [], "Ann", [own, collected])["outdated"] == [own, collected]


def test_a_new_review_is_kept_with_its_game_and_a_stored_one_is_reused(lost):
    first = Page().call("insights.review_stored", stored=lost.stored)
    stored = lost.stored | {"state": first["state"]}
    assert Page().call("insights.review_stored", stored=stored) == first | {"state": None}
    page = Page().do("open", stored=stored, left_at=0).do("study")
    assert "review" not in page.snapshot["actions"]
    page.call("insights.log_mistakes", stored=stored)
    assert any("mistake" in text for text in page.events.values())


def test_a_damaged_game_or_digest_is_left_out(lost):
    page, [game] = Page(), find([row_of(lost)])["games"]
    digest = page.call("insights.review_stored", stored={"record": "{", "state": ""})["digest"]
    found = page.call("insights.report", games=[game], digests={game["key"]: digest})
    assert (found["waiting"], found["report"]["games"]) == (0, 0)


def test_a_finding_opens_as_practice_and_a_copy_of_a_game_counts_once():
    page, batch = Page(), batch_of(*map(missed_three, range(1, 6)))
    copy = opened(missed_three(1))
    games = find([row_of(copy)], [batch], "Ann")["games"]
    digests = {games[0]["key"]: page.call("insights.review_stored", stored=copy.stored)["digest"]}
    assert page.call("insights.report", games=games, digests=digests)["waiting"] == 5
    for game in games[1:]:
        asked = {"batch": batch["text"], "index": game["index"]}
        digests[game["key"]] = page.call("insights.review_collected", **asked)
    found = page.call("insights.report", games=games, digests=digests)
    [theme] = [each for each in found["report"]["themes"] if each["theme"] == "block_three"]
    link = theme["examples"][0]["link"]
    assert (found["report"]["games"], theme["count"], found["thumbnails"][link]["played"]) == (
        5,
        5,
        "a5",
    )
    puzzle = page.do("link", fragment=link).snapshot["puzzle"]
    assert (puzzle["task"], puzzle["played"], puzzle["set"]) == ("defence", "a5", "insights")
