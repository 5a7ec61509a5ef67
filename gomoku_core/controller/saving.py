"""A match as the page stores it. A change of layout needs a new version: see `formats.stored`."""

import json
from dataclasses import replace
from typing import Any
from zlib import adler32, crc32

from gomoku_core.coach.verdicts import Verdict
from gomoku_core.controller.match.exchange import Exchange
from gomoku_core.controller.match.handicap import handicap_of
from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Origin, Remote, Request, Requests, Series, Stopwatch
from gomoku_core.controller.match.setup import describe_seat
from gomoku_core.controller.match.source import Source
from gomoku_core.controller.protocol.replies import Result, Saved, Stored, Summary
from gomoku_core.errors import FormatError
from gomoku_core.formats.stored import (
    Outline,
    dump_record,
    dump_versioned,
    load_outline,
    load_versioned,
    one_of,
    typed,
)
from gomoku_core.game import Game, Record
from gomoku_core.rules import Color, Position, parse_move

_RESULTS: dict[Color | None, Result] = {Color.BLACK: "black", Color.WHITE: "white", None: "draw"}


def save(match: Match, is_studying: bool, mode_link: str | None) -> Saved:
    previews = match.previews.stored(match.game)
    with match.previews.hidden(match.game):
        return _save(match, is_studying, mode_link, previews)


def _save(match: Match, is_studying: bool, mode_link: str | None, previews: object) -> Saved:
    game, record = match.game, match.game.record
    ends = (game.line[-1] if game.line else record.root), match.head.node
    outline = None
    if match.source:
        outline, copies = match.source.outline(record, [*game.line, *match.head.node.path()])
        record, ends = replace(record, root=copies[record.root]), (copies[ends[0]], copies[ends[1]])
    line_end, head = (node.route() for node in ends)
    *earlier, latest = [
        {
            "reviewed": list(map(str, moves)),
            "verdicts": [each and each.stored() for each in verdicts],
        }
        for moves, verdicts in (match.reviews.by_line or {(): []}).items()
    ]
    state = dump_versioned(
        line_end=line_end,
        ply=game.ply,
        head=head,
        is_studying=is_studying,
        stopwatch=[match.stopwatch.banked, match.stopwatch.running_since],
        remote=match.remote,
        request=match.requests.pending,
        undos=match.requests.undos,
        series=match.series.points,
        is_flipped=match.series.is_flipped,
        **latest,
        **({"exchange": match.exchange.stored()} if match.remote else {}),
        **({"previews": previews} if previews else {}),
        **({"earlier_reviews": earlier} if earlier else {}),
        **({"is_continued": True} if match.origin.is_continued else {}),
        **({"is_chapter": True} if match.origin.is_chapter else {}),
        is_imported=match.origin.is_imported,
        is_rule_guessed=match.origin.is_rule_guessed,
        is_assisted=match.is_assisted,
        is_paused=match.stopwatch.is_paused,
    )
    is_empty = not (record.root.children or _has_own_start(match))
    return {
        "id": record.id,
        "record": dump_record(record, outline),
        "state": state,
        "summary": None if is_empty and not match.remote else _summary(match),
        "mode_link": mode_link,
        "source": outline.key if outline else None,
    }


def load(stored: Stored) -> tuple[Match, bool]:
    """The match, and whether it was being studied."""
    record, outline = load_outline(stored["record"])
    return load_versioned(stored["state"], lambda state: _load(record, outline, state))


def adopt_reviews(match: Match, other: Match) -> bool:
    """Give `match` the reviews of another copy of its game. Returns whether any was new."""
    ours, theirs = match.game.record, other.game.record
    if (ours.id, ours.rule, ours.setup) != (theirs.id, theirs.rule, theirs.setup):
        return False
    known = match.reviews.by_line
    match.reviews.add_missing(other.reviews)
    return match.reviews.by_line != known


def state_with_reviews(stored: dict[str, Any], other: dict[str, Any]) -> str:
    """The `state` of a stored game, with the reviews that another copy of it has."""
    try:
        (match, is_studying), (second, _) = (
            load({"record": each["record"], "state": each["state"]}) for each in (stored, other)
        )
    except FormatError:
        return str(other["state"])  # It is from a newer version, and must stay as it is.
    has_news = adopt_reviews(match, second)
    return save(match, is_studying, None)["state"] if has_news else str(stored["state"])


def name_by_content(record: Record, salt: bytes) -> None:
    """Give the record an id from its content, so that a file opened twice is listed once."""
    line = json.dumps([str(node.action) for node in record.root.end().path()]).encode()
    record.id = f"{crc32(line + salt):08x}{adler32(salt + line):08x}"


def _load(record: Record, outline: Outline | None, state: dict[str, Any]) -> tuple[Match, bool]:
    def flag(name: str) -> bool:
        is_optional = name in ("is_continued", "is_chapter")
        return typed(state.get(name, False) if is_optional else state[name], bool)

    (banked, since), remote, request = state["stopwatch"], state["remote"], state["request"]
    if remote:
        remote = Remote(one_of(remote[0], "link", "live", "online"), one_of(remote[1], 0, 1))
    if request:
        kind = one_of(request[0], "undo", "draw", "rematch")
        request = Request(kind, one_of(request[1], 0, 1), typed(request[2], int))
    source = None
    if outline:
        key, index, layout, stubs, changed = outline
        source = Source(key, index, layout, set(changed), set(stubs))
    since = None if since is None else typed(since, int)

    game = Game.up_to_fault(record)
    game.go_to(record.root.follow(state["head"]))
    match = Match(
        game,
        remote or None,
        Origin(*map(flag, Origin._fields)),
        flag("is_assisted"),
        Stopwatch(typed(banked, int), since, flag("is_paused")),
        Requests(request or None, typed(state["undos"], int)),
        read_series(state),
        source=source,
        exchange=Exchange.restored(state["exchange"]) if "exchange" in state else Exchange(),
    )
    game.go_to(record.root.follow(state["line_end"]))
    game.seek(typed(state["ply"], int))
    if previews := state.get("previews"):
        match.previews.restore(game, previews)
    for review in [*state.get("earlier_reviews", []), state]:
        verdicts = [Verdict.restored(each) if each else None for each in review["verdicts"]]
        moves = [parse_move(move) for move, _ in zip(review["reviewed"], verdicts, strict=True)]
        if moves:
            match.reviews.keep(moves, verdicts)
    return match, flag("is_studying")


def read_series(fields: dict[str, Any]) -> Series:
    is_flipped = typed(fields["is_flipped"], bool)
    if fields["series"] is None:
        return Series(None, is_flipped)
    first, second = map(float, fields["series"])
    if not (0 <= first < 1e6 and 0 <= second < 1e6):
        raise ValueError("no such score")
    return Series([first, second], is_flipped)


def _summary(match: Match) -> Summary:
    record, (_, moves, outcome, black_seat) = match.game.record, match.head
    return {
        "rule": record.rule,
        "size": record.size,
        "black": describe_seat(match, black_seat),
        "white": describe_seat(match, 1 - black_seat),
        "title": record.title,
        "moves": moves,
        "result": _RESULTS[outcome.winner] if outcome else None,
        "own_color": match.own_color,
        "score": match.score() if match.own_color and not match.origin.is_imported else None,
        "is_assisted": match.is_assisted,
        "is_imported": match.origin.is_imported,
        "is_chapter": match.origin.is_chapter,
        "is_blank": _is_blank(match),
    }


def _has_own_start(match: Match) -> bool:
    """Whether someone has set up, annotated or filed the position before the first move."""
    record, root = match.game.record, match.game.record.root
    is_set_up = record.setup != Position() and not handicap_of(record)
    return bool(root.comment or root.properties or is_set_up or match.origin.is_chapter)


def _is_blank(match: Match) -> bool:
    """An online game counts from its invitation on, since the friend may join at any time."""
    has_move = any(node.move or node.comment for node in match.game.record.root.walk())
    is_awaited = match.kind == "online" and not match.head.outcome
    return not (has_move or is_awaited or _has_own_start(match))
