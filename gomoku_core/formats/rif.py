"""Reads RenjuNet's .rif: XML tables of players, rules and tournaments, and then the games."""

import re
from collections.abc import Sequence
from functools import lru_cache
from sys import intern
from typing import NamedTuple, NoReturn

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.draft import Draft, Entry
from gomoku_core.formats.native_names import NATIVE_NAME_PROPERTIES, with_native_name
from gomoku_core.formats.rows import HEAD, Row
from gomoku_core.formats.rule_names import read_rule
from gomoku_core.formats.text.lines import read_bare
from gomoku_core.formats.text.reader import add_moves
from gomoku_core.game import Record, Seat
from gomoku_core.game.record import frozen
from gomoku_core.rules import Color, Move, Outcome, Rule, Termination
from gomoku_core.steps import Steps, at_once

_START = re.compile(r"<(?:\?xml|!DOCTYPE|database\b|games\b|game\s)")
_CHUNK = 20_000
_MAX_DEPTH = 20
_RENJU_CATEGORY = "1"
_RESULTS = {"1": ("1-0", Color.BLACK), "0": ("0-1", Color.WHITE), "0.5": ("½-½", None)}


class _Game(NamedTuple):
    line: int
    black: str
    white: str
    tournament: str
    rule: str
    bresult: str
    round: str
    alt: str
    swap: str
    texts: dict[str, str]
    """The text of each child element, by its name. Text outside them is under `game`."""


def recognises(text: str) -> bool:
    return _START.search(text[:HEAD]) is not None


def scan(text: str, size: int) -> Steps[list[Entry]]:
    from xml.parsers.expat import ExpatError

    limits.require_games(text.count("<game "))
    start = _START.search(text)
    assert start
    database = _Database(lines_above=text.count("\n", 0, start.start()))
    try:
        for at in range(start.start(), len(text), _CHUNK):
            database.parser.Parse(text[at : at + _CHUNK].encode(errors="replace"), False)
            yield at / len(text)
        database.parser.Parse(b"", True)
    except ExpatError:
        raise FormatError("read.xml").at(line=database.line) from None
    if not database.games and "<database" not in text[:HEAD]:
        raise FormatError("read.not_a_game")
    entries = []
    for game in database.games:
        entries.append(database.entry(game))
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


@lru_cache(maxsize=10_000)
def _seat(name: str) -> Seat:
    return Seat(name=name)


def _with_result(draft: Draft, game: _Game) -> Draft:
    if game.bresult in _RESULTS and not draft.record.declared:
        draft.record.root.end().add(Outcome(_RESULTS[game.bresult][1], Termination.UNSTATED))
    return draft


class _Listed(NamedTuple):
    """Its methods take less memory than partial functions, of which a large file has many."""

    database: "_Database"
    game: _Game

    def load(self) -> Steps[Draft]:
        return at_once(self.database.read, self.game)

    def skim(self) -> tuple[Draft, Sequence[Move]] | None:
        return self.database.skim(self.game)


class _Database:
    def __init__(self, lines_above: int) -> None:
        from xml.parsers.expat import ParserCreate

        self.parser = parser = ParserCreate("utf-8")
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self._refuse_entity
        self.games: list[_Game] = []
        self._lines_above = lines_above
        self._open: list[str] = []
        self._pieces: list[str] = []
        self._names: dict[tuple[str, str], str] = {}
        self._native_names: dict[str, str] = {}
        self._dates: dict[str, str] = {}
        self._rules: dict[str, Rule | None] = {}
        self._tournament_rules: dict[str, str] = {}

    @property
    def line(self) -> int:
        return self._lines_above + self.parser.CurrentLineNumber

    def entry(self, game: _Game) -> Entry:
        players = tuple(map(with_native_name, *self._players(game)))
        title = self._names.get(("tournament", game.tournament), "")
        result, _ = _RESULTS.get(game.bresult, ("", None))
        date = self._dates.get(game.tournament, "")
        listed = _Listed(self, game)
        return Entry(listed.load, players, title, date, result, skim=listed.skim)

    def _players(self, game: _Game) -> tuple[list[str], list[str]]:
        """Black's and White's names, and their names in their own script."""
        keys = game.black, game.white
        names = [self._names.get(("player", key), "") for key in keys]
        return names, [self._native_names.get(key, "") for key in keys]

    def read(self, game: _Game) -> Draft:
        draft = self._without_moves(game)
        try:
            add_moves(draft.record, game.texts.get("move", ""))
        except GomokuError as error:
            error.where = {"line": game.line}
            return draft._replace(fault=error)
        return _with_result(draft, game)

    def skim(self, game: _Game) -> tuple[Draft, Sequence[Move]] | None:
        bare = read_bare(Row(1, game.texts.get("move", ""), 0))
        if not bare or len(bare.moves) > limits.MAX_MOVES:
            return None
        return _with_result(self._without_moves(game), game), bare.moves

    def _without_moves(self, game: _Game) -> Draft:
        (black, white), native_names = self._players(game)
        title = self._names.get(("tournament", game.tournament), "")
        date = self._dates.get(game.tournament, "")
        record = Record(seats=(_seat(black), _seat(white)), title=title, date=date)
        notes = {name: text.strip() for name, text in game.texts.items() if name != "move"}
        stray = next((text for name, text in notes.items() if name != "info" and text), "")
        if stray and not game.texts.get("move", "").strip():
            raise FormatError("read.rif_text", text=stray).at(line=game.line)
        record.root.comment = "\n".join(filter(None, notes.values()))
        opening = [f"{name}: {text}" for name in ("alt", "swap") if (text := getattr(game, name))]
        details = {"RO": game.round, "GC": "\n".join(opening)}
        details |= zip(NATIVE_NAME_PROPERTIES, native_names, strict=True)
        record.root.properties = frozen({name: [text] for name, text in details.items() if text})
        rule = self._rules.get(game.rule or self._tournament_rules.get(game.tournament, ""))
        return Draft(record, rule, Rule.RENJU)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._open.append(name)
        self._pieces.clear()
        if len(self._open) > _MAX_DEPTH:
            raise FormatError("read.xml_depth", most=_MAX_DEPTH).at(line=self.line)
        get, key = attributes.get, attributes.get("id", "")
        if name == "game":
            black, white, tournament, rule, result, *others = (
                intern(get(field, "")) for field in _Game._fields[1:-1]
            )
            stage, alt, swap = others
            self.games.append(
                _Game(self.line, black, white, tournament, rule, result, stage, alt, swap, {})
            )
            limits.require_games(len(self.games))
        elif name == "rule":
            self._rules[key] = _rule(get("name", ""), get("category", ""))
        elif name in ("player", "tournament"):
            self._names[name, key] = f"{get('name', '')} {get('surname', '')}".strip()
            if name == "player":
                self._native_names[key] = get("native_name", "").strip()
            else:
                self._dates[key], self._tournament_rules[key] = get("start", ""), get("rule", "")

    def _text(self, piece: str) -> None:
        self._pieces.append(piece)
        if self._open[-1:] == ["game"] and not piece.isspace():
            texts = self.games[-1].texts
            texts["game"] = texts.get("game", "") + piece

    def _end(self, name: str) -> None:
        self._open.pop()
        if self._open[-1:] == ["game"]:
            texts = self.games[-1].texts
            if name == "move" and name in texts:
                raise FormatError("read.xml").at(line=self.line)
            texts[intern(name)] = "".join(self._pieces)

    def _refuse_entity(self, *_: object) -> NoReturn:
        """Refuse XML entities, which can expand to any size or refer to other files."""
        raise FormatError("read.xml_entity").at(line=self.line)
