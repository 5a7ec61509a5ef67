"""Reads RenjuNet's .rif: XML tables of players, rules and tournaments, and then the games."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, product, repeat, starmap
from sys import intern
from typing import NamedTuple, NoReturn

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry, Skimmed
from gomoku_core.formats.native_names import NATIVE_NAME_PROPERTIES, with_native_name
from gomoku_core.formats.rows import HEAD, Row
from gomoku_core.formats.rule_names import read_rule
from gomoku_core.formats.text.lines import read_bare
from gomoku_core.formats.text.reader import add_moves
from gomoku_core.game import Record, Seat
from gomoku_core.game.record import frozen
from gomoku_core.rules import DEFAULT_SIZE, Color, Move, Outcome, Point, Rule, Termination
from gomoku_core.steps import Steps, at_once

_START = re.compile(r"<(?:\?xml|!DOCTYPE|database\b|games\b|game\s)")
_GAMES_A_STEP = 200
_MAX_DEPTH = 20
_RENJU_CATEGORY = "1"
_RESULTS = {"1": ("1-0", "black"), "0": ("0-1", "white"), "0.5": ("½-½", "draw")}
_POINTS: list[Move] = list(starmap(Point, product(range(DEFAULT_SIZE), repeat=2)))
_POINT_NUMBERS = {str(point): number for number, point in enumerate(_POINTS)}
_PROPERTIES = "RO", "GC", *NATIVE_NAME_PROPERTIES


class _Player(NamedTuple):
    name: str = ""
    native: str = ""
    shown: str = ""


class _Tournament(NamedTuple):
    title: str = ""
    date: str = ""
    rule: str = ""


_NO_PLAYER, _NO_TOURNAMENT = _Player(), _Tournament()


class _Game(NamedTuple):
    """The fields from `black` to `swap` are the element's attributes."""

    database: "_Database"
    line: int
    black: str
    white: str
    tournament: str
    rule: str
    bresult: str
    round: str
    alt: str
    swap: str

    moves: str | bytes
    """The text or, if that is plain, each move's index in `_POINTS`, which takes less memory."""

    notes: tuple[tuple[str, str], ...]
    """The name and text of each other child element. Text outside them is under `game`."""

    def load(self) -> Steps[Draft]:
        """As a method it takes less memory than a partial function, and a file has many games."""
        return at_once(self.database.read, self)

    def skim(self) -> Skimmed | None:
        if isinstance(self.moves, bytes):
            moves = tuple(map(_POINTS.__getitem__, self.moves))
        else:
            moves = bare.moves if (bare := read_bare(Row(1, self.moves, 0))) else ()
        return self.database.facts(self, moves) if 0 < len(moves) <= limits.MAX_MOVES else None


_ATTRIBUTES: Sequence[str] = _Game._fields[2:-2]


def recognises(text: str) -> bool:
    return _START.search(text[:HEAD]) is not None


def scan(pieces: Iterator[tuple[float, str]]) -> Steps[list[Entry]]:
    """Read a text that comes in pieces, each with the share of the whole that lies before it.

    The first piece must be one that `recognises` accepts.
    """
    from xml.parsers.expat import ExpatError

    _, head = next(pieces)
    start = _START.search(head)
    assert start
    database = _Database(lines_above=head.count("\n", 0, start.start()))
    try:
        for share, piece in chain([(0, head[start.start() :])], pieces):
            database.parser.Parse(piece.encode(errors="replace"), False)
            yield share
        database.parser.Parse(b"", True)
    except ExpatError:
        raise FormatError("read.xml").at(line=database.line) from None
    if not database.games and "<database" not in head[:HEAD]:
        raise FormatError("read.not_a_game")
    # The entries refer to the database, so this leaves no cycle to delay the freeing of them.
    games, database.games, entries = database.games, [], list[Entry]()
    for first in range(0, len(games), _GAMES_A_STEP):
        entries += map(database.entry, games[first : first + _GAMES_A_STEP])
        yield 1
    return entries


def _rule(name: str, category: str) -> Rule | None:
    """Identify a rule. Its category outranks its name: "Swap gomoku + Taraguchi-10" is Renju."""
    named = read_rule(name)
    if category == _RENJU_CATEGORY or (named is Rule.RENJU and not category):
        return Rule.RENJU
    if named in (None, Rule.RENJU) and "gomoku" in name.lower():
        return Rule.STANDARD
    return named


def _packed(moves: str) -> str | bytes:
    try:
        return bytes(map(_POINT_NUMBERS.__getitem__, moves.split(" ")))
    except KeyError:
        return moves


@lru_cache(maxsize=1000)
def _opening(alt: str, swap: str) -> str:
    """The fifth moves that were offered, and the swaps, as a note on the game."""
    return "\n".join(f"{name}: {text}" for name, text in (("alt", alt), ("swap", swap)) if text)


class _Database:
    def __init__(self, lines_above: int) -> None:
        from xml.parsers.expat import ParserCreate

        self.parser = parser = ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._refuse_entity
        self.games: list[_Game] = []
        self._lines_above = lines_above
        self._open: list[str] = []
        self._pieces: list[str] = []
        parser.CharacterDataHandler = self._pieces.append

        self._unfinished: list[tuple[int, dict[str, str], dict[str, str]]] = []
        """The line, the attributes and the children's texts of each game element that is open."""

        self._players: dict[str, _Player] = {}
        self._tournaments: dict[str, _Tournament] = {}
        self._rules: dict[str, Rule | None] = {}

    @property
    def line(self) -> int:
        return self._lines_above + self.parser.CurrentLineNumber

    def entry(self, game: _Game) -> Entry:
        players = self._player(game.black).shown, self._player(game.white).shown
        title, date, _ = self._tournaments.get(game.tournament, _NO_TOURNAMENT)
        result, _ = _RESULTS.get(game.bresult, ("", ""))
        return Entry(game.load, players, title, date, result, None, game.skim)

    def facts(self, game: _Game, moves: Sequence[Move]) -> Skimmed:
        black, white = self._player(game.black), self._player(game.white)
        title, date, usual_rule = self._tournaments.get(game.tournament, _NO_TOURNAMENT)
        texts = game.round, _opening(game.alt, game.swap), black.native, white.native
        properties = {name: [text] for name, text in zip(_PROPERTIES, texts, strict=True) if text}
        rule, (_, result) = (
            self._rules.get(game.rule or usual_rule),
            _RESULTS.get(game.bresult, ("", "")),
        )
        heading = black.name, white.name, title, date, result
        return Skimmed(rule, Rule.RENJU, DEFAULT_SIZE, moves, *heading, properties)

    def read(self, game: _Game) -> Draft:
        facts, moves = self.facts(game, ()), game.moves
        if isinstance(moves, bytes):
            moves = " ".join(str(_POINTS[number]) for number in moves)
        seats = Seat(name=facts.black), Seat(name=facts.white)
        record = Record(seats=seats, title=facts.title, date=facts.date)
        notes = {name: text.strip() for name, text in game.notes}
        stray = next((text for name, text in notes.items() if name != "info" and text), "")
        if stray and not moves.strip():
            raise FormatError("read.rif_text", text=stray).at(line=game.line)
        record.root.comment = "\n".join(filter(None, notes.values()))
        record.root.properties = frozen(
            {name: [*texts] for name, texts in facts.properties.items()}
        )
        draft = Draft(record, facts.stated_rule, facts.implied_rule)
        try:
            add_moves(record, moves)
        except GomokuError as error:
            error.where = {"line": game.line}
            return draft._replace(fault=error)
        if facts.result and not record.declared:
            winner = None if facts.result == "draw" else Color(facts.result)
            record.root.end().add(Outcome(winner, Termination.UNSTATED))
        return draft

    def _player(self, key: str) -> _Player:
        return self._players.get(key, _NO_PLAYER)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        if self._open and self._open[-1] == "game":
            self._keep_loose_text()
        self._open.append(name)
        self._pieces.clear()
        if len(self._open) > _MAX_DEPTH:
            raise FormatError("read.xml_depth", most=_MAX_DEPTH).at(line=self.line)
        get = attributes.get
        if name == "game":
            self._unfinished.append((self.line, attributes, {}))
        elif name == "rule":
            self._rules[get("id", "")] = _rule(get("name", ""), get("category", ""))
        elif name == "player" or name == "tournament":
            key, title = get("id", ""), f"{get('name', '')} {get('surname', '')}".strip()
            if name == "player":
                native = get("native_name", "").strip()
                self._players[key] = _Player(title, native, with_native_name(title, native))
            else:
                self._tournaments[key] = _Tournament(title, get("start", ""), get("rule", ""))

    def _end(self, name: str) -> None:
        self._open.pop()
        if name == "game":
            self._keep_loose_text()
            line, attributes, texts = self._unfinished.pop()
            fields = map(intern, map(attributes.get, _ATTRIBUTES, repeat("")))
            moves = _packed(texts.pop("move", ""))
            self.games.append(_Game._make((self, line, *fields, moves, tuple(texts.items()))))
            limits.require_games(len(self.games))
            self._pieces.clear()
        elif self._open and self._open[-1] == "game":
            texts = self._unfinished[-1][2]
            if name == "move" and name in texts:
                raise FormatError("read.xml").at(line=self.line)
            texts[intern(name)] = "".join(self._pieces)
            self._pieces.clear()

    def _keep_loose_text(self) -> None:
        if (text := "".join(self._pieces)).strip():
            texts = self._unfinished[-1][2]
            texts["game"] = texts.get("game", "") + text

    def _refuse_entity(self, *_: object) -> NoReturn:
        """Refuse XML entities, which can expand to any size or refer to other files."""
        raise FormatError("read.xml_entity").at(line=self.line)
