"""The decisions about what is stored: merging, upgrading, and whose a backup is."""

import json

import pytest

from gomoku_core.controller.storage.history import descends_from
from tests.controller.page import Page
from tools.browsers.samples import read_sample

WON = "moves=h8a1h9a3h10a5h11a7h12"


def game(page, history, health="sound", **row):
    key, saved = "k", page.saved
    items = {
        "rows": {"key": key, "name": "", "savedAt": 1, "summary": saved["summary"]} | row,
        "bodies": {"key": key, "history": history} | page.stored,
    }
    return {"key": key, "items": items, "health": health}


def one(kind, health="sound", **item):
    return {"key": "k", "items": {kind: {"key": "k"} | item}, "health": health}


def merge(incoming, *stored, is_from_backup=True):
    arguments = {"incoming": [incoming], "stored": stored, "is_from_backup": is_from_backup}
    return Page().call("storage.merge", **arguments)[0]


@pytest.mark.parametrize(
    ("history", "earlier", "expected"),
    [
        (" aaaaaa.3", "", True),
        (" aaaaaa.10", " aaaaaa.9", True),
        (" aaaaaa.9", " aaaaaa.10", False),
        ("aa.2 bbbbbb.4 cccccc.1", " aaaaaa.2 bbbbbb.4", True),
        (" aaaaaa.2 cccccc.1", " aaaaaa.3", False),
        ("aaaaaabbbbbb cccccc.1", "aaaaaa", True),
        ("aaaaaabbbbbb", "aaaaaacccccc", False),
        ("", "aaaaaa", False),
    ],
)
def test_a_history_knows_its_ancestors(history, earlier, expected):
    assert descends_from(history, earlier) is expected


@pytest.mark.parametrize("is_from_backup", [False, True])
def test_a_later_game_replaces_an_earlier_and_keeps_its_name(is_from_backup):
    early, late = game(Page("moves=h8"), " aaaaaa.1", name="Mine"), game(Page(WON), " aaaaaa.9")
    merged = merge(late, early, is_from_backup=is_from_backup)
    assert (merged["key"], merged["items"]["rows"]["name"]) == ("k", "Mine")
    assert merged["items"]["bodies"] == late["items"]["bodies"]
    assert merge(early, late, is_from_backup=is_from_backup)["outcome"] == "outdated"


def test_games_that_have_parted_are_both_kept_and_only_once():
    ours, theirs = game(Page("moves=h8"), " aaaaaa.1"), game(Page("moves=a1"), " bbbbbb.1")
    chapter = theirs["items"]["rows"]["chapter"] = {"id": "s", "study": "Club", "order": 1}
    fork = merge(ours, theirs)
    assert (fork["key"], fork["items"]["rows"]["chapter"]) == ("k+aaaaaa", chapter)
    assert merge(ours, theirs, fork | {"health": "sound"})["outcome"] == "same"


def test_a_file_that_is_opened_again_points_to_the_copy_with_notes():
    noted = game(Page().read("h8 i9").do("comment", ply=1, text="mine"), " aaaaaa.1")
    merged = merge(game(Page().read("h8 i9"), ""), noted, is_from_backup=False)
    assert merged == {"key": "k", "items": {}, "outcome": "outdated"}


@pytest.mark.parametrize("is_from_backup", [False, True])
def test_a_review_outlasts_a_copy_that_has_not_seen_it(is_from_backup):
    plain, reviewed = game(Page(WON), ""), game(Page(WON).do("review").settle(), "")
    for incoming, stored in ((plain, reviewed), (reviewed, plain)):
        body = merge(incoming, stored, is_from_backup=is_from_backup)["items"]["bodies"]
        rows = Page().do("open", stored=body, left_at=0).do("study").snapshot["study"]["rows"]
        assert [bool(row["grade"]) for row in rows] == [True] * 9


def test_a_backup_repairs_what_is_damaged_and_a_save_does_not_write_over_it():
    good, broken, half = (game(Page("moves=h8"), "") for _ in range(3))
    broken["items"]["bodies"]["record"] = "{"
    del half["items"]["bodies"]
    for damaged in (broken, half):
        assert merge(good, damaged) == {"key": "k", "items": good["items"], "outcome": "stored"}
        assert merge(good, damaged, is_from_backup=False)["key"].startswith("k+")
        assert merge(damaged, good)["key"].startswith("k+")


def test_nothing_writes_over_what_a_newer_version_stored():
    newer = game(Page("moves=a1"), "", health="newer", version=2)
    assert merge(game(Page("moves=h8"), " aaaaaa.1"), newer)["key"] == "k+aaaaaa"
    event = one("events", text='{"version":1,"time":1,"what":"step","subject":"1.1","detail":""}')
    assert merge(event, one("events", text='{"version":2}'))["items"] == {}


@pytest.mark.parametrize("kind", ["events", "batches", "sources"])
def test_a_good_item_replaces_a_damaged_one_and_never_the_reverse(kind):
    item = read_sample("3bbfc3c", "backup")[kind][0]
    field = "data" if kind == "sources" else "text"
    good, bad = (
        {"key": item["key"], "items": {kind: item | {field: text}}, "health": "sound"}
        for text in (item[field], item[field][:-8])
    )
    assert (merge(good, bad)["items"], merge(bad, good)["items"]) == (good["items"], {})


def test_bots_that_differ_are_both_kept_and_a_damaged_one_is_repaired():
    ours, theirs = (one("bots", name="A", source=source) for source in ("1", "2"))
    assert merge(ours, theirs)["key"].startswith("k+")
    assert merge(ours, one("bots", "damaged", source=7))["key"] == "k"
    assert merge(ours, one("bots", name="B", source="1"))["outcome"] == "same"


def test_a_kind_that_python_has_never_heard_of_keeps_what_is_here():
    assert merge(one("stickers", count=1), one("stickers", count=2))["items"] == {}
    assert merge(one("stickers", count=1), one("stickers", "damaged"))["outcome"] == "stored"


def test_studies_and_imports_of_3bbfc3c_get_ids_of_their_own():
    backup = read_sample("3bbfc3c", "backup")
    changes = Page().call(
        "storage.upgrade", **{k: backup[k] for k in ("rows", "batches", "puzzles")}
    )
    studies = {(row["chapter"]["id"], row["chapter"]["study"]) for row in changes["rows"]}
    assert (len(changes["rows"]), len({id_ for id_, _ in studies}), len(studies)) == (4, 2, 2)
    ids = {batch["import_id"] for batch in changes["batches"]}
    assert (len(ids), "own" in ids) == (3, True)


def test_games_of_50f48f8_get_their_scores_and_its_puzzles_become_events():
    backup = read_sample("50f48f8", "backup")
    changes = Page().call(
        "storage.upgrade", rows=backup["rows"], batches=[], puzzles=backup["puzzles"]
    )
    assert [row["summary"]["score"] for row in changes["rows"]].count("loss") == 1
    page = Page().do(
        "recall",
        has_more=False,
        events={event["key"]: event["text"] for event in changes["events"]},
    )
    assert sum(each["solved"] for each in page.overview["sets"]) == 3


@pytest.mark.parametrize("release", ["50f48f8", "3bbfc3c"])
def test_every_game_of_a_release_opens_whole(release):
    backup = read_sample(release, "backup")
    for body in backup["bodies"]:
        saved = Page().do("open", stored=body, left_at=0).saved
        assert json.loads(saved["record"])["nodes"] == json.loads(body["record"])["nodes"]


def destinations(people, profiles):
    blank = {"id": None, "name": "", "shared_events": {}, "shared_games": {}}
    local = [{"id": id_, "name": name, "is_unused": not name} for id_, name in profiles.items()]
    found = Page().call(
        "storage.match_people", backed_up=[blank | p for p in people], profiles=local
    )
    return [each["id"] or each["to"] for each in found]


def test_people_are_matched_by_id_and_never_by_name_or_place():
    here = {"d": "Dad", "c": "Child"}
    assert destinations([{"id": "d", "name": "Father"}], here) == ["d"]
    assert destinations([{"id": "m", "name": "Mum"}, {"id": "c"}, {"id": "g"}], here) == [
        "ask",
        "c",
        "new",
    ]
    assert destinations([{"id": "c"}, {"id": "x", "name": "dad"}], here) == ["c", "ask"]
    assert destinations([{"id": "m", "name": "Mum"}, {"id": "g"}], {"fresh": ""}) == [
        "fresh",
        "new",
    ]


def test_a_backup_with_no_id_is_recognised_only_by_a_past_that_nobody_else_can_have():
    here, against_ai = {"d": "Dad", "c": "Child"}, Page().play("h8").saved["summary"]
    by_link = Page("id=afar&moves=h8").saved["summary"]
    common = {
        "shared_events": {"d": ["step:1.1", "solved:0:#puzzle=1"]},
        "shared_games": {"d": [by_link]},
    }
    assert destinations([{"name": "Dad"} | common], here) == ["ask"]
    assert destinations([{"shared_events": {"d": ["solved:1700000:#puzzle=1"]}}], here) == ["d"]
    assert destinations([{"shared_games": {"c": [against_ai]}}], here) == ["c"]
