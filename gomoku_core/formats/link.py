"""Links, readable and all in the fragment: `#rule=renju&moves=h8i9g7&white=ai&level=3`."""

import re
from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode

from gomoku_core.errors import FormatError
from gomoku_core.formats.draft import Draft, whole_number
from gomoku_core.game import DEFAULT_LEVEL, Game, Node, Opening, Player, Record, Seat
from gomoku_core.game.seats import read_level
from gomoku_core.rules import DEFAULT_SIZE, PASS, Move, Point, Position, Rule

_LINK = re.compile(r"\s*(?:[^\s#]*#)?[a-z_]+=\S*\s*", re.IGNORECASE)
_MOVE = re.compile(r"-|[a-zA-Z][0-9]+|[^\s,]+")


def read_link(link: str) -> Game:
    """Open a whole address or its fragment, with the cursor on the move that it shows."""
    keys = _keys(link)
    game = _draft(keys, DEFAULT_SIZE).open()
    if "at" in keys:
        shown = whole_number(keys["at"], "at")
        if shown > game.ply:
            raise FormatError("read.at", number=shown, moves=game.ply)
        while game.ply > shown:
            game.undo()
    return game


def write_link(game: Game) -> str:
    """The fragment, with its `#`, for the line that `game` follows and the move that it shows."""
    return _fragment(game.record, game.line, game.ply)


def recognises(text: str) -> bool:
    first_line = next(iter(text.strip().splitlines()), "")
    return _LINK.fullmatch(first_line) is not None


def parse(text: str, size: int) -> list[Draft]:
    """Read a link from each line."""
    drafts = []
    for number, line in enumerate(text.splitlines(), start=1):
        try:
            if _LINK.fullmatch(line):
                drafts.append(_draft(_keys(line), size))
            elif line.strip():
                raise FormatError("read.link", text=line)
        except FormatError as error:
            raise error.at(line=number) from None
    return drafts


def write(records: list[Record]) -> str:
    return "".join(_fragment(record, record.root.end().path()) + "\n" for record in records)


def _keys(link: str) -> dict[str, str]:
    """Keys that we do not know are kept and ignored: other sites add their own to links."""
    keys: dict[str, str] = {}
    for key, value in parse_qsl(link.strip().split("#", 1)[-1]):
        if keys.setdefault(key.lower(), value) != value:
            raise FormatError("read.repeated_key", name=key)
    return keys


def _draft(keys: dict[str, str], size: int) -> Draft:
    record = Record(
        size=whole_number(keys["size"], "size") if "size" in keys else size,
        setup=Position.of(_points(keys, "ab"), _points(keys, "aw"), _word(keys, "turn")),
        seats=_seats(keys),
        opening=Opening(_word(keys, "opening") or Opening.FREE),
    )
    record.id = keys.get("id", record.id)
    record.root.add_line(_moves(keys.get("moves", "")))
    rule = _word(keys, "rule")
    return Draft(record, stated_rule=Rule(rule) if rule else None)


def _word(keys: dict[str, str], key: str) -> str | None:
    return keys[key].lower() if key in keys else None


def _points(keys: dict[str, str], key: str) -> list[Point]:
    return [Point.parse(name) for name in _MOVE.findall(keys.get(key, ""))]


def _moves(text: str) -> list[Move]:
    return [PASS if name == "-" else Point.parse(name) for name in _MOVE.findall(text)]


def _seats(keys: dict[str, str]) -> tuple[Seat, Seat]:
    """A link that holds no stones and names no players starts a game against the AI."""
    is_fresh = keys.keys().isdisjoint({"moves", "ab", "aw", "black", "white"})
    black = Player(_word(keys, "black") or Player.HUMAN)
    white = Player(_word(keys, "white") or (Player.AI if is_fresh else Player.HUMAN))
    first, _, second = keys.get("level", str(DEFAULT_LEVEL)).partition(",")
    levels = read_level(first), read_level(second or first)
    return Seat(black, keys.get("pb", ""), levels[0]), Seat(white, keys.get("pw", ""), levels[1])


def _fragment(record: Record, line: Iterable[Node], shown: int | None = None) -> str:
    moves = [node.move for node in line if node.move]
    setup, (black, white) = record.setup, record.seats
    levels = dict.fromkeys(str(seat.level) for seat in record.seats if seat.player is Player.AI)
    keys = {
        "rule": record.rule,
        "size": record.size,
        "ab": "".join(map(str, sorted(setup.black))),
        "aw": "".join(map(str, sorted(setup.white))),
        "turn": setup.turn if setup != Position() else "",
        "moves": "".join("-" if move is PASS else str(move) for move in moves),
        "at": shown if shown is not None and shown < len(moves) else "",
        "black": black.player,
        "white": white.player,
        "level": ",".join(levels),
        "pb": black.name,
        "pw": white.name,
    }
    return "#" + urlencode({key: value for key, value in keys.items() if value != ""}, safe=",")
