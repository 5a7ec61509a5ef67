"""Reads SGF into records."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import GO, Draft, Entry
from gomoku_core.formats.rows import whole_number
from gomoku_core.formats.rule_names import read_rule, rule_in_title
from gomoku_core.formats.sgf import values
from gomoku_core.formats.sgf.syntax import Properties, as_collection, events, find_games
from gomoku_core.game import Node, Player, Record, Seat, TimeControl
from gomoku_core.game.actions import parse_play
from gomoku_core.game.record import frozen
from gomoku_core.game.seats import read_opponent
from gomoku_core.rules import Choice, Color, Opening, Point, Position, Rule
from gomoku_core.steps import Steps

_SETUP = frozenset({"AB", "AW", "AE"})
_HEADING = frozenset({"PB", "PW", "GN", "DT"})
_ABOUT_PER_MOVE = frozenset(
    ["LB", "MA", "TR", "SQ", "CR", "SL", "AR", "LN", "N", "BM", "TE", "DO", "IT", "BL", "WL"]
)
_NODES_PER_PAUSE = 200
_GO_SIZES = (9, 13, 19)
_GO_RULES = re.compile(r"japanese|chinese|korean|aga\b|nz\b|ing\b|goe\b", re.I)


def scan(text: str, size: int) -> Steps[list[Entry]]:
    text, entries = as_collection(text), list[Entry]()
    for start, end in (yield from find_games(text)):
        limits.require_size(end - start, limits.MAX_TREE_MEGABYTES)
        header = _header(text[start:end])
        players = _text(header, "PB"), _text(header, "PW")
        title, date, result = (_text(header, name) for name in ("GN", "DT", "RE"))
        load = partial(_read_game, text, start, end, size)
        entries.append(Entry(load, players, title, date, result))
        yield end / len(text)
    return entries


def _header(game: str) -> Properties:
    with suppress(FormatError):  # Loading the game will report the error.
        for event, _ in islice(events(game, 0), 2):
            if isinstance(event, dict):
                return event
    return {}


def _text(properties: Properties, name: str) -> str:
    return "\n".join(properties.get(name, ()))


def _read_game(text: str, start: int, end: int, size: int) -> Steps[Draft]:
    header = _header(text[start:end])
    record = _empty_record(header, size)
    builder = _TreeBuilder(record)
    try:
        for count, (event, at) in enumerate(events(text, start)):
            if isinstance(event, dict):
                builder.add(event)
            elif event == "(":
                builder.begin_variation()
            else:
                builder.end_variation()
            if count % _NODES_PER_PAUSE == 0:
                yield (at - start) / (end - start)
    except FormatError as error:
        builder.fault = builder.fault or error
    builder.finish()

    last = record.root.end()
    if record.is_swapped(last.path()):  # `PB` and `PW` give the colours held at the end.
        record.seats = record.seats[::-1]
    if not record.declared and (result := values.read_result(_text(header, "RE"))):
        last.add(result)
    rule = read_rule(_text(header, "XU") or _text(header, "RU"))
    if not rule and (named := rule_in_title(record.title)) and record.size in named.sizes:
        rule = named
    _drop_redundant_properties(record, rule)
    # Only the ORC Renju server writes `5A`, which lists the offered fifth moves.
    is_renju = _text(header, "AP").startswith(("ZJRenju", "RenLib")) or "5A" in header
    implied_rule = Rule.RENJU if is_renju and record.size in Rule.RENJU.sizes else None
    draft = Draft(record, rule, implied_rule, builder.fault)
    return draft._replace(fault=FormatError(GO)) if _looks_like_go(header, draft) else draft


def _looks_like_go(header: Properties, draft: Draft) -> bool:
    """Look for Go's komi, handicap or rules. Many Gomoku files say `GM[1]` too."""
    if _text(header, "GM").strip() not in ("", "1") or draft.known_rule(None):
        return False
    has_go_terms = "KM" in header or "HA" in header or _GO_RULES.match(_text(header, "RU"))
    if not has_go_terms or ("SZ" in header and draft.record.size not in _GO_SIZES):
        return False
    if "SZ" not in header and "GM" not in header:
        return False
    with suppress(GomokuError):
        if draft.open().board.outcome():  # The game ends with five in a row.
            return False
    return True


def _drop_redundant_properties(record: Record, rule: Rule | None) -> None:
    """Drop `RU` and `RE` unless they say more than we would write, as `Soosyrv-8` does."""
    ours = ("RU", (rule,)), ("RE", (record.declared and values.write_result(record.declared),))
    record.root.properties = tuple(each for each in record.root.properties if each not in ours)


def _empty_record(header: Properties, size: int) -> Record:
    if written_size := _text(header, "SZ"):
        width, _, height = written_size.partition(":")
        size = whole_number(width if height in ("", width) else written_size, "SZ")
    record = Record(
        size=size,
        seats=(_seat(header, "B"), _seat(header, "W")),
        opening=Opening(_text(header, "XO") or Opening.FREE),
        clock=TimeControl.parse(_text(header, "XK")) if "XK" in header else None,
        title=_text(header, "GN").strip(),
        date=_text(header, "XA") or _text(header, "DT").strip(),
    )
    record.id = _text(header, "XI") or record.id
    return record


def _seat(header: Properties, letter: str) -> Seat:
    name = _text(header, f"P{letter}").strip()
    if level := _text(header, f"X{letter}"):
        return Seat(Player.AI, name, read_opponent(level))
    return Seat(Player.HUMAN, name)


class _Place(NamedTuple):
    """The node that the next one is added to, with the number of moves and nodes above it."""

    node: Node
    moves: int
    depth: int


class _TreeBuilder:
    """Builds a record's tree. A bad node ends its variation, and the first error is kept."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._place: _Place | None = _Place(record.root, 0, 0)
        self._forks: list[_Place | None] = []
        self._turn: Color | None = None
        self._is_set_up = False
        self._comments: dict[Node, list[str]] = defaultdict(list)
        self._kept: dict[Node, Properties] = defaultdict(dict)
        self._is_heading = True
        self.fault: GomokuError | None = None

    def begin_variation(self) -> None:
        self._forks.append(self._place)

    def end_variation(self) -> None:
        self._place = self._forks.pop()

    def add(self, properties: Properties) -> None:
        if place := self._place:
            try:
                self._place = self._add(properties, place)
            except GomokuError as error:
                self._place = None
                self.fault = self.fault or (
                    error if error.where else error.at(move=place.moves + 1)
                )

    def finish(self) -> None:
        self._fix_first_turn(None)
        for node, parts in self._comments.items():
            node.comment = "\n".join(parts)
        while self._kept:
            node, kept = self._kept.popitem()
            if "LB" in kept:
                kept["LB"] = self._label_children(node, kept["LB"])
            node.properties = frozen(kept)

    def _label_children(self, node: Node, labels: list[str]) -> list[str]:
        """Move each label on a child's point to that child. Return the remaining labels."""
        by_point = {label[:2]: label for label in labels if label[2:3] == ":" and label[3:]}
        taken = set()
        for child in node.children:
            point = isinstance(child.move, Point) and values.write_move(
                child.move, self._record.size
            )
            if point and point in by_point:
                child.label = by_point[point][3:]
                taken.add(by_point[point])
        return [label for label in labels if label not in taken]

    def _keep(self, properties: Properties, node: Node) -> None:
        """Store the properties that we do not interpret, so that they can be written back."""
        is_heading, self._is_heading = self._is_heading, False
        for name, texts in properties.items():
            if name in values.STRUCTURE or (is_heading and name in _HEADING):
                continue
            # The first node may hold a move as well as the game's details.
            owner = self._record.root if is_heading and name not in _ABOUT_PER_MOVE else node
            if name != "PL" or owner.parent:
                self._kept[owner].setdefault(name, []).extend(texts)

    def _fix_first_turn(self, first_mover: Color | None) -> None:
        if not self._is_set_up:
            black, white, _ = self._record.setup
            self._record.setup = Position.of(black, white, self._turn or first_mover)
            self._is_set_up = True

    def _add(self, properties: Properties, place: _Place) -> _Place:
        if not _SETUP.isdisjoint(properties):
            if self._is_set_up:
                self._add_moves(properties, place)  # Setting up will fail, so keep the move first.
            self._set_up(properties)
        if "PL" in properties and not self._is_set_up:
            self._turn = values.read_color(_text(properties, "PL"))
        parent, place = place.node, self._add_moves(properties, place)
        node, moves, depth = place
        if "XD" in properties:
            if not isinstance(choice := parse_play(_text(properties, "XD")), Choice):
                raise FormatError("read.extra_choice", text=choice)
            node, depth = node.add(choice), depth + 1
        if "XR" in properties and (result := values.read_result(_text(properties, "XR"))):
            node, depth = node.add(result), depth + 1
        limits.require_moves(depth)
        if node is not parent and "XT" in properties:
            node.milliseconds = whole_number(_text(properties, "XT"), "XT")
        if comment := _text(properties, "C"):
            self._comments[node].append(comment)
        self._keep(properties, node)
        return _Place(node, moves, depth)

    def _add_moves(self, properties: Properties, place: _Place) -> _Place:
        """Add the node's moves. Some files put a whole game in one node."""
        written = {
            values.COLORS[key]: each for key, each in properties.items() if key in ("B", "W")
        }
        if not written:
            return place
        self._fix_first_turn(next(iter(written)))
        node, moves, depth = place
        first, waiting = self._record.setup.turn, {c: iter(texts) for c, texts in written.items()}
        for number in range(moves + 1, moves + 1 + sum(map(len, written.values()))):
            turn = first if number % 2 else first.opponent
            try:
                limits.require_moves(number)
                if turn not in waiting or (text := next(waiting[turn], None)) is None:
                    raise FormatError(f"read.out_of_turn.{turn.opponent}")
                node = node.add(values.read_move(text, self._record.size))
            except FormatError as error:
                raise error.at(move=number) from None
        return _Place(node, number, depth + number - moves)

    def _set_up(self, properties: Properties) -> None:
        if self._is_set_up or len(self._forks) > 1:
            raise FormatError("read.late_setup")
        size, (black, white, turn) = self._record.size, self._record.setup
        added_black, added_white, cleared = (
            {at for text in set(properties.get(name, ())) for at in values.read_points(text, size)}
            for name in ("AB", "AW", "AE")
        )
        black = (black - cleared - added_white) | added_black
        white = (white - cleared - added_black) | added_white
        self._record.setup = Position(black, white, turn)
