"""Finds links to games in a message or a file: our own, and those of other sites."""

import re
from contextlib import suppress
from functools import partial
from urllib.parse import parse_qsl, unquote

from gomoku_core.errors import FormatError, GomokuError
from gomoku_core.formats import limits, link
from gomoku_core.formats.draft import Draft, Entry, later
from gomoku_core.formats.rows import HEAD, ROWS_PER_PAUSE, Row, rows, tidy
from gomoku_core.formats.text.lines import read_line
from gomoku_core.rules import Rule
from gomoku_core.steps import Steps

# In a chat message, words and Chinese punctuation may stand right next to the link.
_REST = r"""[^\s，。）”"<>]*"""
_LINK = re.compile(
    rf"(?:https?://|www\.|(?<![\w.-])[\w.-]++/(?=\S*[?#])"
    rf"|#(?=[a-z_]+=|/|(?:g|gid|b|w):[a-z0-9]|[a-z0-9]*&[a-z0-9]*&)|^[ \t]*\??(?=[a-z_]+=)){_REST}",
    re.I | re.M,
)
_JOINED = re.compile(r"(?:[a-z][0-9]{1,2}[,_ ]?)+", re.I)
_PUNCTUATION = ".,;!?)]'"
_RENJU_SIZE = 15
_LFZ = re.compile(r"([a-z0-9]*)[&%]([a-z0-9]*)[&%]([a-z0-9]*)[&%]([0-9]{1,2})(?:[&%][0-9]*)?", re.I)
_RENJU_NOTE = re.compile(r"(?:(?:gid|[gocbwpl]):[a-z0-9]*(?:,|$))+", re.I)
_STONE_KEYS = frozenset({"moves", "ab", "aw", "study"})


def recognises(text: str) -> bool:
    """Look for a link to a game. A bare address or `size=15` could be the title of move text."""
    links = [found[0] for found in _LINK.finditer(text[:HEAD])]
    is_alone = len(text.split(maxsplit=1)) == 1
    return any(
        is_alone or (_holds_game(each) and ("#" in each or _has_stones(each))) for each in links
    )


def scan(text: str, size: int) -> Steps[list[Entry]]:
    """List the links. Words around them are ignored, but moves around them are an error."""
    limits.require_lines(text)
    entries: list[Entry] = []
    for row in rows(text):
        if row.number % ROWS_PER_PAUSE == 0:
            yield row.share
        for found in _LINK.findall(row.text):
            entries.append(Entry(later(partial(_read, row, found, size)), title=found[:80]))
        limits.require_games(len(entries))
        rest = tidy(_LINK.sub(" ", row.text))
        if rest.strip() and read_line(row._replace(text=rest), size, True).is_play:
            raise FormatError("read.link", text=rest.strip()).at(line=row.number)
    return entries


def _read(row: Row, address: str, size: int) -> Draft:
    try:
        if not (keys := _keys(address)):
            raise FormatError("read.link", text=address)
        draft = link.draft(keys, size)
        is_renju = _renju_board_keys(address) and draft.record.size == _RENJU_SIZE
        return draft._replace(implied_rule=Rule.RENJU) if is_renju else draft
    except GomokuError as error:
        raise error.at(line=row.number) from None


def _holds_game(address: str) -> bool:
    with suppress(GomokuError):
        return bool(_keys(address))
    return True  # It is a damaged link to a game, and reading it will report the damage.


def _has_stones(address: str) -> bool:
    with suppress(GomokuError):
        return not _STONE_KEYS.isdisjoint(_keys(address))
    return True


def _keys(address: str) -> dict[str, str]:
    """Translate any site's link into our keys. The result is empty if the link holds no game."""
    address = address.strip().rstrip(_PUNCTUATION)
    if keys := _renju_board_keys(address):
        return keys
    is_ours = "#" in address or not re.match(r"[^=]*[/?]", address)
    own = link.link_keys(address) if is_ours and not re.search(r"#/.*[/?=]", address) else {}
    if not own.keys().isdisjoint(_STONE_KEYS):
        return own
    pairs = parse_qsl("&".join(re.split("[?#]", address)))
    values = {key.lower(): value for key, value in pairs}
    if "mvs" in values and not re.search("[g-z]", values["mvs"], re.I):
        return {"moves": _from_hex(values["mvs"]), "size": str(_RENJU_SIZE)}
    # A value such as `v=a1` is too short to be taken for a game.
    parts = [*(value for _, value in pairs), *map(unquote, re.split("[/?#]", address)[1:])]
    games = {part for part in parts if _JOINED.fullmatch(part) and re.search(r"\d\D+\d", part)}
    games = {values["moves"]} if "moves" in values else games
    if len(games) > 1:
        raise FormatError("read.repeated_key", name="moves")
    if not games:
        return {} if own.keys().isdisjoint(link.KEYS) else own
    terms = {"size": values.get("size", "")} if values.get("size", "").isdigit() else {}
    terms |= {"rule": values["rule"]} if values.get("rule") in list(Rule) else {}
    return terms | {"moves": games.pop().replace("_", " ")}


def _renju_board_keys(address: str) -> dict[str, str]:
    """Read lfz084's `#moves&black&white&size&n`, or Renju Note's `#g:moves,b:black,w:white`."""
    fragment = address.partition("#")[2].rstrip(_PUNCTUATION).replace("&amp;", "&")
    fragment = unquote(fragment) if re.search("%3A|%26", fragment, re.I) else fragment
    turn = "black"
    if found := _LFZ.fullmatch(fragment):
        size = int(found[4])
        moves, black, white = (_lower_rows(found[n], _RENJU_SIZE - size) for n in (1, 2, 3))
    elif _RENJU_NOTE.fullmatch(fragment):
        parts = dict(re.findall(r"(\w+):(\w*)", fragment.lower()))
        size, (moves, black, white) = _RENJU_SIZE, (parts.get(key, "") for key in "gbw")
        turn = "white" if "i" in parts.get("o", "") else turn  # `o:i` inverts the colours.
    else:
        return {}
    keys = {"moves": moves, "ab": black, "aw": white, "size": str(size)}
    return (keys | {"turn": turn} if moves else keys) if moves or black or white else {}


def _lower_rows(names: str, by: int) -> str:
    """Renumber the rows. lfz084's smaller boards keep the names of 15x15's top left corner."""
    return re.sub("[0-9]{1,2}", lambda row: str(int(row[0]) - by), names)


def _from_hex(digits: str) -> str:
    """Read RenjuPortal's moves, each two hex digits: the column, then the row from the top."""
    names = []
    for pair in re.findall("..?", digits):
        if not re.fullmatch("[0-9a-eA-E]{2}", pair):
            raise FormatError("read.point", text=pair)
        names.append(f"{chr(ord('a') + int(pair[0], 16))}{_RENJU_SIZE - int(pair[1], 16)}")
    return "".join(names)
