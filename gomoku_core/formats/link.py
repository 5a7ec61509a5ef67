"""Reads and writes links to games, such as `#rule=renju&moves=h8i9g7&white=ai&level=3`."""

import re
from collections.abc import Sequence
from urllib.parse import urlencode

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft
from gomoku_core.formats.fragments import link_keys, with_markers
from gomoku_core.formats.rows import whole_number
from gomoku_core.game import DEFAULT_LEVEL, Game, Node, Player, Record, Seat, TimeControl
from gomoku_core.game.actions import Action, merge_choices, parse_play
from gomoku_core.game.seats import read_opponent
from gomoku_core.rules import (
    DEFAULT_SIZE,
    PASS,
    Choice,
    Color,
    Decision,
    Move,
    Offer,
    OfferCount,
    Opening,
    Outcome,
    Point,
    Position,
    Rule,
    Termination,
)

__all__ = [
    "KEYS",
    "draft",
    "game_of_keys",
    "link_keys",
    "read_link",
    "setup_keys",
    "write",
    "write_link",
]

KEYS = frozenset(
    {"rule", "size", "opening", "clock", "black", "white", "level", "pb", "pw", "id", "turn"}
)
"""The keys that describe a game's setup, as opposed to its stones."""

_MOVE = re.compile(r"-|[a-zA-Z][0-9]+|[^\s,]+")
_DECLARED = (Termination.RESIGNATION, Termination.TIME, Termination.AGREEMENT, Termination.UNSTATED)


def read_link(link: str) -> Game:
    """Open a link or its fragment, with the cursor on the move that the link shows."""
    return game_of_keys(link_keys(link))


def game_of_keys(keys: dict[str, str]) -> Game:
    """Like `read_link`, for a link that `link_keys` has already parsed."""
    game = draft(keys, DEFAULT_SIZE).open()
    if "study" in keys:
        node = game.record.root
        for action in _actions(keys, game.record.opening):
            node = node.child(action) or node.add(action)
        game.go_to(node)
    if "at" in keys:
        shown, plies = whole_number(keys["at"], "at"), [0]
        plies += [ply for ply, node in enumerate(game.line, start=1) if node.move]
        if shown >= len(plies):
            raise FormatError("read.at", number=shown, moves=len(plies) - 1)
        game.seek(plies[shown])
    return game


def write_link(game: Game, with_id: bool = False, study: str = "") -> str:
    """Return a fragment for the line that `game` follows and the move at its cursor.

    With `with_id`, a device that has the game saved continues it instead of opening a copy. `study`
    is the result of `study_link.write`.
    """
    shown = len(game.board.moves) if game.can_redo() else None
    return _fragment(game.record, game.line, shown, with_id, study)


def write(records: list[Record]) -> str:
    from gomoku_core.formats import study_link

    return "".join(
        _fragment(record, record.root.end().path(), study=study_link.write(record) or "") + "\n"
        for record in records
    )


def draft(keys: dict[str, str], size: int) -> Draft:
    if "study" in keys:
        from gomoku_core.formats import study_link  # Imported late, to keep the page's start fast.

        return study_link.read(keys["study"])
    record = Record(
        size=whole_number(keys["size"], "size") if "size" in keys else size,
        setup=Position.of(_points(keys, "ab"), _points(keys, "aw"), _word(keys, "turn")),
        opening=Opening(_word(keys, "opening") or Opening.FREE),
        clock=TimeControl.parse(keys["clock"]) if "clock" in keys else None,
    )
    record.id = keys.get("id", record.id)
    last = record.root.add_line(_actions(keys, record.opening))
    black, white = _seats(keys)
    record.seats = (white, black) if record.is_swapped(last.path()) else (black, white)
    rule = _word(keys, "rule")
    return Draft(record, stated_rule=Rule(rule) if rule else None)


def _actions(keys: dict[str, str], opening: Opening) -> list[Action]:
    moves, choices = _moves(keys.get("moves", "")), _choices(_word(keys, "choices") or "")
    return [*merge_choices(opening, moves, choices), *([_ending(keys)] if "end" in keys else [])]


def _word(keys: dict[str, str], key: str) -> str | None:
    return keys[key].lower() if key in keys else None


def _points(keys: dict[str, str], key: str) -> list[Point]:
    return [Point.parse(name) for name in _MOVE.findall(keys.get(key, ""))]


def _moves(text: str) -> list[Move]:
    names = _MOVE.findall(text)
    limits.require_moves(len(names))
    return [PASS if name == "-" else Point.parse(name) for name in names]


def _choices(text: str) -> list[Choice]:
    """Read the `choices` key: a list of decisions, declared numbers and offered points."""
    choices: list[Choice] = []
    for name in filter(None, text.split(",")):
        play = parse_play(f"count:{name}" if name.isdecimal() else name)
        if not isinstance(play, Point | Decision | OfferCount):
            raise FormatError("read.extra_choice", text=name)
        choices.append(Offer(play) if isinstance(play, Point) else play)
    return choices


def _ending(keys: dict[str, str]) -> Outcome:
    end, winner = keys["end"].lower(), _word(keys, "winner")
    needs_winner = end in (Termination.RESIGNATION, Termination.TIME)
    if end not in _DECLARED or (end != Termination.UNSTATED and needs_winner != bool(winner)):
        raise FormatError("read.end", text=end)
    return Outcome(Color(winner) if winner else None, Termination(end))


def _seats(keys: dict[str, str]) -> tuple[Seat, Seat]:
    """Read the two players. A link with no stones and no players starts a game against the AI."""
    is_fresh = keys.keys().isdisjoint({"moves", "ab", "aw", "id", "black", "white"})
    black = Player(_word(keys, "black") or Player.HUMAN)
    white = Player(_word(keys, "white") or (Player.AI if is_fresh else Player.HUMAN))
    first, _, second = keys.get("level", str(DEFAULT_LEVEL)).partition(",")
    levels = read_opponent(first), read_opponent(second or first)
    return Seat(black, keys.get("pb", ""), levels[0]), Seat(white, keys.get("pw", ""), levels[1])


def _fragment(
    record: Record,
    line: Sequence[Node],
    shown: int | None = None,
    with_id: bool = False,
    study: str = "",
) -> str:
    actions, moves = [node.action for node in line], [node.move for node in line if node.move]
    choices = [each for each in actions if isinstance(each, Choice)]
    ending = next((each for each in actions if isinstance(each, Outcome)), None)
    black, white = record.seats[::-1] if record.is_swapped(line) else record.seats
    levels = dict.fromkeys(str(seat.level) for seat in (black, white) if seat.player is Player.AI)
    keys = {
        "rule": record.rule,
        "size": record.size,
        "opening": record.opening if record.opening is not Opening.FREE else None,
        "clock": record.clock,
        **setup_keys(record.setup),
        "moves": "".join("-" if move is PASS else str(move) for move in moves),
        "choices": ",".join(str(choice).rpartition(":")[2] for choice in choices),
        "end": ending and ending.termination,
        "winner": ending and ending.winner,
        "at": shown,
        "study": study,
        "black": black.player,
        "white": white.player,
        "level": ",".join(levels),
        "pb": black.name[: limits.MAX_NAME_LENGTH],
        "pw": white.name[: limits.MAX_NAME_LENGTH],
        "id": record.id if with_id else None,
    }
    written = {key: str(value) for key, value in keys.items() if value not in ("", None)}
    return with_markers(urlencode(written, safe=",/", errors="replace"))


def setup_keys(setup: Position) -> dict[str, str]:
    if setup == Position():
        return {}
    black, white = ("".join(map(str, sorted(points))) for points in (setup.black, setup.white))
    return {"ab": black, "aw": white, "turn": setup.turn}
