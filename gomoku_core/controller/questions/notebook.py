"""The notebook. A chapter is a stored game whose row names its study and its place in it."""

from collections import defaultdict
from dataclasses import replace
from typing import Literal, TypedDict

from gomoku_core.controller.match.setup import NO_PLAYERS, chapter_of, is_unplayed
from gomoku_core.controller.match.source import MAX_NODES_SAVED_WHOLE, Source, key_of
from gomoku_core.controller.mode import Result
from gomoku_core.controller.protocol.replies import Saved
from gomoku_core.controller.saving import save
from gomoku_core.controller.state import State
from gomoku_core.controller.whole_records import read_whole
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import in_game
from gomoku_core.formats.recognition import scan
from gomoku_core.formats.sgf.writer import write_game
from gomoku_core.game import Node, Record
from gomoku_core.game.record import frozen, has_more_nodes
from gomoku_core.rules import DEFAULT_SIZE, Rule
from gomoku_core.steps import Steps
from gomoku_core.study.drill import due_cards

_MAX_CHAPTERS = 100
_STUDY_NAME = "XN"
"""The SGF property that holds the name of the study to which a chapter belongs."""


class ChapterPlace(TypedDict):
    """`study` is the study's name, which is only a label."""

    key: str
    id: str
    study: str
    order: float


class ListedStudy(TypedDict):
    """`due` gives, for each chapter's key in order, how many positions wait to be drilled."""

    id: str
    name: str
    chapters: list[str]
    due: dict[str, int]


class ReadChapter(Saved):
    name: str


class ReadStudy(TypedDict):
    name: str
    chapters: list[ReadChapter]


def list_studies(state: State, chapters: list[ChapterPlace]) -> list[ListedStudy]:
    """Sort chapters into their studies, and the studies by name.

    A tab of an earlier release writes chapters with no study id. They go by the study's name.
    """
    cards = due_cards(state.context.log, state.context.now)
    by_study = defaultdict[str, list[ChapterPlace]](list)
    ids_by_name = {each["study"]: each["id"] for each in chapters if each["id"]}
    for chapter in sorted(chapters, key=lambda each: (each["order"], each["key"])):
        study_id = chapter["id"] or ids_by_name.setdefault(chapter["study"], chapter["key"])
        by_study[study_id].append(chapter)
    studies = [
        ListedStudy(
            id=study_id,
            name=members[0]["study"],
            chapters=[each["key"] for each in members],
            # The key of a forked chapter is its record's id, a plus sign, and more.
            due={each["key"]: len(cards.get(each["key"].split("+")[0], ())) for each in members},
        )
        for study_id, members in by_study.items()
    ]
    return sorted(studies, key=lambda each: each["name"].casefold())


def move_up(state: State, chapters: list[str], key: str) -> list[str]:
    """Return the keys of a study's chapters, with `key` moved one place earlier."""
    others = [each for each in chapters if each != key]
    others.insert(max(0, chapters.index(key) - 1), key)
    return others


def new_chapter(state: State, holds: Literal["nothing", "tree", "line"], rule: Rule) -> str:
    """Put a new chapter on the board, and return its id. `rule` is for an empty one."""
    match, game = state.match, state.match.game
    record = replace(game.record, seats=NO_PLAYERS) if is_unplayed(match) else game.record
    if holds == "nothing":
        chapter = chapter_of(Record(rule))
    elif not match.may_study:
        raise GomokuError("remote.no_study")
    elif holds == "line":
        chapter = chapter_of(record.with_line(game.line[: game.ply]))
    elif not match.is_whole:
        raise GomokuError("write.not_whole")
    else:
        chapter = chapter_of(record, match.origin.is_rule_guessed, match.source)
        chapter.game.go_to(game.node)
        chapter.reviews.add_missing(match.reviews)
        chapter.note_changed(game.node)
    state.apply(Result(match=chapter, mode="study"))
    return chapter.game.record.id


def write_chapter(state: State, data: bytes, record: str, name: str, study: str) -> Steps[str]:
    """A stored chapter as SGF. `data` is its source file, if it has one."""
    whole = yield from read_whole(record, data)
    _swap_study_name(whole.root, study)
    return (yield from write_game(replace(whole, title=name or whole.title)))


def read_study(state: State, data: bytes) -> Steps[ReadStudy]:
    """Make a chapter of each game in a file, for the page to store."""
    entries, study = (yield from scan(data, DEFAULT_SIZE)), ReadStudy(name="", chapters=[])
    if len(entries) > _MAX_CHAPTERS:
        raise GomokuError("study.too_many_chapters", most=_MAX_CHAPTERS)
    for index, entry in enumerate(entries):
        try:
            draft = yield from entry.load()
            record = draft.open().record
            is_large = has_more_nodes(record, MAX_NODES_SAVED_WHOLE)
            source = Source(key_of(data), index, None) if is_large else None
            chapter = chapter_of(record, not draft.stated_rule, source)
        except GomokuError as error:
            raise in_game(error, index, entries) from None
        study["name"] = _swap_study_name(record.root, "") or study["name"]
        chapter.game.seek(0)
        name = record.title or " – ".join(seat.name for seat in record.seats if seat.name)
        study["chapters"].append({**save(chapter, is_studying=True, mode_link=None), "name": name})
    return study


def _swap_study_name(root: Node, name: str) -> str:
    """Write the study's name on a chapter's root, and return the name that was there."""
    properties = dict(root.properties)
    root.properties = frozen(properties | {_STUDY_NAME: (name,) if name else ()})
    return "".join(properties.get(_STUDY_NAME, ()))
