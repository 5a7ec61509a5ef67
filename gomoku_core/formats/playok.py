"""Reads PlayOK's game text: tags as in chess PGN, then the numbered move pairs of a Swap2 game."""

import binascii
import re
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import unquote

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits
from gomoku_core.formats.decoding import decode
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, Row, plain, rows, tidy, whole_number
from gomoku_core.formats.text.lines import is_title
from gomoku_core.formats.text.reader import add_moves
from gomoku_core.formats.text.tokens import RESULTS, tokens
from gomoku_core.game import Game, Play, Record, Seat
from gomoku_core.game.record import frozen
from gomoku_core.rules import PASS, Color, Decision, Opening, Outcome, Point, Rule, Termination
from gomoku_core.steps import Steps

_TAG = re.compile(r'[\[［]\s*(\w{1,40})\s+["“＂](.{0,500}?)["”＂]\s*[\]］]')
# A Swap2 opening with no tags: three or five stones, then a colour that is not part of a result.
_STONE = r"(?:[0-9][.。]\s*)?[a-z][0-9]+[\s,;、]+"
_CHOICE = re.compile(
    rf"^\s*(?:{_STONE}){{3}}(?:(?:{_STONE}){{2}})?(?:--[\s,]+)?"
    r"(?:[0-9]\.\s*)?(?:black|white)\b(?!:|[ \t]*[a-z]{2})",
    re.M,
)
_LINK = re.compile(r"playok\.com/\S*[?&]g=gm([+. ]?)([^\s&#]*)")
_END = re.compile(r"(?:1-0|0-1|1/2-1/2|\*)\s*$")
_WINNING_SEAT = {"black_won": 0, "white_won": 1, "draw": None}
_PROPERTIES = {"event": "EV", "site": "PC", "round": "RO"}
_READ_TAGS = ("black", "white", "date", "result", "gametype")


@dataclass
class _GameText:
    tags: dict[str, str] = field(default_factory=dict)
    body: list[Row] = field(default_factory=list)
    title: str = ""


def recognises(text: str) -> bool:
    head = text[:HEAD]
    return bool(_TAG.search(head) or _LINK.search(head) or _CHOICE.search(plain(head)))


def scan(text: str, size: int) -> Steps[list[Entry]]:
    if link := _LINK.search(text[: HEAD + limits.MAX_LINE_LENGTH]):
        if link[1] in ("+", " "):
            return [Entry(later(partial(_read_joined_moves, link[2], size)))]
        text = _unpack(link)
    limits.require_games(text.count("[Result "))
    games, title = [_GameText()], ""
    for row in rows(text):
        # Tags and moves may share a line, as when line ends are lost in a chat message.
        for index, piece in enumerate(parts := _TAG.split(row.text)):
            game = games[-1]
            is_over = bool(game.body and _END.search(plain(game.body[-1].text)))
            if index % 3 == 1:
                if game.body or piece.lower() in game.tags:
                    games.append(game := _GameText())
                game.tags[piece.lower()] = parts[index + 1].strip()
            elif index % 3 or not piece.strip(" \t,;\ufeff\x1a"):
                continue
            elif (is_over or not game.body) and "[" not in piece and is_title(tidy(piece), size):
                title = f"{title} {piece}".strip()
                continue
            else:
                if is_over:
                    games.append(game := _GameText())
                game.body.append(row._replace(text=piece))
                limits.require_moves(len(game.body) // 2)
            game.title, title = game.title or title, ""
        limits.require_games(len(games))
        yield row.share
    return [_entry(game, size) for game in games if game.tags or game.body]


def _unpack(link: re.Match[str]) -> str:
    """Decode the game text in a link. A link that only names a game cannot be read."""
    if link[1] != ".":
        raise FormatError("read.playok_link")
    packed = unquote(link[2]).replace("-", "+").replace("_", "/")
    try:
        return decode(binascii.a2b_base64(packed + "=="))
    except ValueError:
        raise FormatError("read.playok_link") from None


def _read_joined_moves(moves: str, size: int) -> Draft:
    record = Record(size=size)
    add_moves(record, unquote(moves).replace("+", " "))
    return Draft(record, implied_rule=Rule.STANDARD)


def _entry(game: _GameText, size: int) -> Entry:
    tags = game.tags
    players = tags.get("black", ""), tags.get("white", "")
    load = later(partial(_read_game, game, size))
    return Entry(load, players, date=tags.get("date", ""), result=tags.get("result", ""))


def _read_game(game: _GameText, size: int) -> Draft:
    tags = game.tags
    if "," in (kind := plain(tags.get("gametype", ""))):
        size = whole_number(kind.rpartition(",")[2], "GameType")
    words, result, fault = _read_words(game.body)
    # The Black and White tags name the seats. The Swap2 choices decide their final colours.
    seats = Seat(name=tags.get("black", "")), Seat(name=tags.get("white", ""))
    has_choice = not {"black", "white"}.isdisjoint(words)
    opening = Opening.SWAP2 if has_choice else Opening.FREE
    record = Record(Rule.STANDARD, size, seats=seats, opening=opening, title=game.title)
    record.date = tags.get("date", "").replace(".??", "").strip("?")
    record.root.add_line(_swap2_plays(words) if has_choice else map(_play, words))
    _comment_out_move_after_five(record)
    _keep_tags(record, tags)

    tagged = next((each.kind for each in tokens(plain(tags.get("result", "")))), "")
    # An export ends with its result. If that is missing, only a five shows that the game is whole.
    is_due = tagged in RESULTS or (tags and not words)
    if is_due and not result and not Game.up_to_fault(record).outcome():
        fault = _cut_short(game, fault)
    elif tagged in RESULTS and result in RESULTS and tagged != result:
        fault = fault or FormatError("read.two_results")
    if (result := tagged if tagged in RESULTS else result) in RESULTS and not fault:
        last, seat = record.root.end(), _WINNING_SEAT[result]
        colors = list(Color)[::-1] if record.is_swapped(last.path()) else list(Color)
        last.add(Outcome(None if seat is None else colors[seat], Termination.UNSTATED))
    return Draft(record, implied_rule=Rule.STANDARD, fault=fault)


def _cut_short(game: _GameText, fault: GomokuError | None) -> GomokuError:
    """Choose the error for an incomplete game. A bad last word may be half of a good one."""
    last_line = game.body[-1] if game.body else None
    if fault and last_line:
        is_last = plain(last_line.text).rstrip().endswith(fault.values.get("text", "\n"))
        if not (is_last or last_line.text.lstrip().startswith("[")):
            return fault
    return FormatError("read.cut_short")


def _keep_tags(record: Record, tags: dict[str, str]) -> None:
    given = {
        name: text for name, text in tags.items() if text.strip("?-") and name not in _READ_TAGS
    }
    kept = {_PROPERTIES[name]: [given.pop(name)] for name in _PROPERTIES if name in given}
    letters = "WB" if record.is_swapped(record.root.end().path()) else "BW"
    for name, letter in zip(("blackelo", "whiteelo"), letters, strict=True):
        kept[f"{letter}R"] = [given.pop(name)] if name in given else []
    if given:
        kept["GC"] = ["\n".join(f"{name}: {text}" for name, text in given.items())]
    record.root.properties = frozen(kept)


def _read_words(body: list[Row]) -> tuple[list[str], str, GomokuError | None]:
    """Return the word in each half of each numbered pair, the final result, and any error."""
    words, result = list[str](), ""
    for row in body:
        try:
            for kind, text, _ in tokens(line := plain(row.text)):
                if kind in RESULTS or kind == "unfinished":
                    result = kind
                elif kind == "number" and text.endswith("-"):
                    raise FormatError("read.point", text=text.strip())
                elif kind == "number":
                    number = int(re.sub(r"\D", "", text))
                    if len(words) != 2 * (number - 1) + text.endswith("..."):
                        is_last = row is body[-1] and line.rstrip().endswith(text)
                        if is_last:  # The text was cut inside a number or the result.
                            raise FormatError("read.point", text=text.strip())
                        raise FormatError("read.move_number", number=number, played=len(words))
                elif kind not in ("annotation", "comment", "reason"):
                    word = "--" if kind == "pass" else text
                    _play(word)
                    if result:
                        raise FormatError("read.after_result", text=word)
                    words.append(word)
                    limits.require_moves(len(words))
        except GomokuError as error:
            return words, result, error.at(line=row.number)
    return words, result, None


def _play(word: str) -> Play:
    if word in ("black", "white"):
        return Decision(word)
    return PASS if word == "--" else Point.parse(word)


def _swap2_plays(words: list[str]) -> list[Play]:
    """Convert the words to plays. `--` is a filler during the opening, and a pass after it."""
    choice = next(index for index, word in enumerate(words) if word in ("black", "white"))
    stones = [_play(word) for word in words[:choice] if word != "--"]
    rest = words[choice + 1 :]
    if words[choice] == "white" and rest[:1] == ["--"]:
        del rest[0]
    added = [Decision.ADD_TWO, *stones[3:]] if stones[3:] else []
    return [*stones[:3], *added, *map(_play, [words[choice], *rest])]


def _comment_out_move_after_five(record: Record) -> None:
    """Keep as a comment the extra stone that PlayOK sometimes allows after a pass and a five."""
    game = Game.up_to_fault(record)
    extra = record.root.end().path()[game.ply :]
    if game.outcome() and len(extra) == 1 and PASS in game.board.moves[-2:]:
        game.node.children.clear()
        game.node.comment = f"PlayOK: {extra[0].action}"
