"""PlayOK's game text: tags as in chess, then the numbered pairs of a Swap2 game."""

import binascii
import re
from functools import partial
from typing import NamedTuple
from urllib.parse import unquote

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.decoding import decode
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, POINT_LIKE, Row, plain, rows, whole_number
from gomoku_core.formats.text import read_moves
from gomoku_core.game import Game, Play, Record, Seat
from gomoku_core.rules import PASS, Color, Decision, Opening, Outcome, Point, Rule, Termination
from gomoku_core.steps import Steps

_TAG = re.compile(r'[\[［]\s*(\w{1,40})\s+["“＂](.{0,500})["”＂]\s*[\]］]')
_CHOICE = re.compile(r"[a-z][0-9]+[\s,]+(?:--[\s,]+)?(?:[0-9]\.\s*)?(?:black|white)\b")
_LINK = re.compile(r"playok\.com/\S*[?&]g=gm([+. ]?)([^\s&#]*)")
_TOKEN = re.compile(r"1-0|0-1|1/2-1/2|\*|[0-9]{1,3}[.。]|--|black|white|[a-z][0-9]+|[^\s,;、]+")
_WINNING_SEAT = {"1-0": 0, "0-1": 1, "1/2-1/2": None}


class _Written(NamedTuple):
    tags: dict[str, str]
    body: list[Row]


def recognises(text: str) -> bool:
    head = text[:HEAD]
    return bool(_TAG.search(head) or _LINK.search(head) or _CHOICE.search(plain(head)))


def scan(text: str, size: int) -> Steps[list[Entry]]:
    if link := _LINK.search(text[: HEAD + limits.LONGEST_LINE]):
        if link[1] in ("+", " "):
            return [Entry(later(partial(_read_joined_moves, link[2], size)))]
        text = _unpack(link)
    games = [_Written({}, [])]
    for row in rows(text):
        tags, body = games[-1]
        if tag := _TAG.search(row.text):
            if body or tag[1].lower() in tags:
                games.append(_Written({}, []))
                limits.require_games(len(games))
            games[-1].tags[tag[1].lower()] = tag[2].strip()
        elif row.text.strip() and (tags or body or POINT_LIKE.search(plain(row.text))):
            body.append(row)
            limits.require_moves(len(body) // 2)
        yield row.share
    return [_entry(game, size) for game in games if game.tags or game.body]


def _unpack(link: re.Match[str]) -> str:
    """Some links hold the whole text. Others only name a game, which we cannot fetch."""
    if link[1] != ".":
        raise FormatError("read.playok_link")
    packed = unquote(link[2]).replace("-", "+").replace("_", "/")
    try:
        return decode(binascii.a2b_base64(packed + "=="))
    except ValueError:
        raise FormatError("read.playok_link") from None


def _read_joined_moves(moves: str, size: int) -> Draft:
    record = Record(size=size)
    record.root.add_line(read_moves(unquote(moves).replace("+", " ")))
    return Draft(record, implied_rule=Rule.STANDARD)


def _entry(game: _Written, size: int) -> Entry:
    tags = game.tags
    players = tags.get("black", ""), tags.get("white", "")
    load = later(partial(_read_game, game, size))
    return Entry(load, players, date=tags.get("date", ""), result=tags.get("result", ""))


def _read_game(game: _Written, size: int) -> Draft:
    tags = game.tags
    if "," in (kind := plain(tags.get("gametype", ""))):
        size = whole_number(kind.rpartition(",")[2], "GameType")
    words, result = _read_words(game.body)
    # The tags name seats. Which colour each ends up with follows from the choices.
    seats = Seat(name=tags.get("black", "")), Seat(name=tags.get("white", ""))
    has_choice = not {"black", "white"}.isdisjoint(words)
    opening = Opening.SWAP2 if has_choice else Opening.FREE
    record = Record(Rule.STANDARD, size, seats=seats, opening=opening, date=tags.get("date", ""))
    record.root.add_line(_swap2_plays(words) if has_choice else map(_play, words))
    _set_aside_moves_after_five(record)

    if (result := tags.get("result", result)) in _WINNING_SEAT:
        last, seat = record.root.end(), _WINNING_SEAT[result]
        colors = list(Color)[::-1] if record.is_swapped(last.path()) else list(Color)
        last.add(Outcome(None if seat is None else colors[seat], Termination.UNSTATED))
    return Draft(record, implied_rule=Rule.STANDARD)


def _read_words(body: list[Row]) -> tuple[list[str], str]:
    """What fills each half of each numbered pair, and the result at the end."""
    words, result = list[str](), ""
    for row in body:
        try:
            for token in _TOKEN.findall(plain(row.text)):
                if token in (*_WINNING_SEAT, "*"):
                    result = token
                elif not re.fullmatch(r"[0-9]{1,3}[.。]", token):
                    _play(token)
                    words.append(token)
                    limits.require_moves(len(words))
                elif len(words) != 2 * (int(token[:-1]) - 1):
                    raise FormatError("read.move_number", number=token[:-1], played=len(words))
        except GomokuError as error:
            raise error.at(line=row.number) from None
    return words, result


def _play(word: str) -> Play:
    if word in ("black", "white"):
        return Decision(word)
    return PASS if word == "--" else Point.parse(word)


def _swap2_plays(words: list[str]) -> list[Play]:
    """In the opening `--` only keeps the columns in step. After it, it is a pass."""
    choice = next(index for index, word in enumerate(words) if word in ("black", "white"))
    stones = [_play(word) for word in words[:choice] if word != "--"]
    rest = words[choice + 1 :]
    if words[choice] == "white" and rest[:1] == ["--"]:
        del rest[0]
    added = [Decision.ADD_TWO, *stones[3:]] if stones[3:] else []
    return [*stones[:3], *added, *map(_play, [words[choice], *rest])]


def _set_aside_moves_after_five(record: Record) -> None:
    """PlayOK has been seen to let play run on for a stone after a pass and a five."""
    game = Game.up_to_fault(record)
    extra = record.root.end().path()[game.ply :]
    if game.outcome() and len(extra) == 1 and PASS in game.board.moves[-2:]:
        game.node.children.clear()
        game.node.comment = f"PlayOK: {extra[0].action}"
