"""Splits move text into tokens. Every character belongs to exactly one token."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from gomoku_core.formats.rows import tidy
from gomoku_core.rules import Color, Outcome, Termination

_CJK = r"\u2e80-\u9fff\uac00-\ud7af"
_END = r"(?!(?<=[a-z])[a-z])"
_BLACK = r"(?:black|[黑黒][方棋子]?|先手)"
_WHITE = r"(?:white|白[方棋子]?|[后後]手)"
_WINS = r"(?:\s*(?:wins?|won|has\ won)(?![a-z])|\s*(?:中[盘盤]|[获獲])?(?:[胜勝][ち利]?|[赢贏]了?))"
_LOSES = r"\s*(?:loses|lost|[负負]け?|[输輸]了?)"
_RESIGNS = r"\s*(?:resign(?:s|ed)?|[认認][输輸]|投了|投降)"
_RESULT_END = r"(?![0-9a-z])"

# The first alternative that fits is taken. `word` and `junk` catch whatever the others do not.
_TOKEN = re.compile(
    rf"""
      (?P<comment>  \{{ [^{{}}]* \}} | (?: // | \#\s ) .* )
    | (?P<date>     [0-9]{{4}} \s? [-./年] \s? [0-9]{{1,2}} [-./月] \s? [0-9]{{1,2}} 日? )
    | (?P<size>     (?: (?:board\s*)? size | board | 棋[盘盤](?:大小)? ) [\s:=]* [0-9]{{1,2}}
                    (?: \s* [x×*] \s* [0-9]{{1,2}} | \s* 路 )? (?![0-9.)])
                  | [0-9]{{1,2}} \s? [x×*] \s? [0-9]{{1,2}} | [0-9]{{1,2}} \s* 路 )
    | (?P<black_won> (?: 1\s?[-:]\s?0 | \#b | b\+(?:r|resign|t|time)? ) {_RESULT_END}
                  | {_BLACK}{_WINS} | {_WHITE}(?:{_LOSES}|{_RESIGNS}) | winner[\s:]*black )
    | (?P<white_won> (?: 0\s?[-:]\s?1 | \#w | w\+(?:r|resign|t|time)? ) {_RESULT_END}
                  | {_WHITE}{_WINS} | {_BLACK}(?:{_LOSES}|{_RESIGNS}) | winner[\s:]*white )
    | (?P<draw>     (?: (?:1[/⁄]2|0[.,]5) (?: \s?[-:]\s? (?:1[/⁄]2|0[.,]5) )? | \#d ) {_RESULT_END}
                  | (?: drawn? | tie ) {_END} | [和平][棋局] | 和(?![{_CJK}]) | [满滿満]局 )
    | (?P<reason>   (?: by\s+ )? (?: resign(?:s|ed|ation)? | agreement | timeout ) {_END}
                  | on\s+time {_END} | 超[时時] )
    | (?P<unfinished> (?<!\S) \* (?=\s*$) )
    | (?P<annotation> [!?]+ | [+\#](?![0-9]) | [0-9]+(?:\.[0-9]+)? \s? (?:ms|secs?|s|秒)
                    {_RESULT_END}
                  | [0-9]{{1,2}} (?: :[0-9]{{2}} ){{1,2}} {_RESULT_END} )
    | (?P<number>   (?:\#|第\s?)? [0-9]{{1,3}} (?![0-9])
                    (?: \s?\.{{3}} | [.)] | \s?[手步] | \s?-(?!-) )? )
    | (?P<pass>     pass(?:es)? {_END} | 停一手 | 停[着著] | [虚虛][着著手] | パス )
    | (?P<point>    [a-z] [0-9]{{1,2}} (?![0-9])
                  | [a-v] (?: \s?,\s? | [-\ ] ) [0-9]{{1,2}} {_RESULT_END}
                    (?![.:]\s*[a-z]) )
    | (?P<rule>     (?: free[-\ ]?style | standard | renju | omok | caro6? ) {_END}
                  | [连連]珠 | [有无無]禁手? | [标標][准準] )
    | (?P<filler>   (?: moves? | result | rules? | gomoku | then | and | plays? | played | vs )
                    {_END}
                  | [黑黒]先(?!手) | 五子棋 | [规規][则則] | [结結]果 | 然[后後] | [下走] )
    | (?P<black>    {_BLACK} {_END} | [●⚫] | [bx] (?= \s?[.:(\[]?\s* [a-z],?[0-9] | \) ) )
    | (?P<white>    {_WHITE} {_END} | [○◯⚪] | [wo] (?= \s?[.:(\[]?\s* [a-z],?[0-9] | \) ) )
    | (?P<gap>      -*> | \s+ | [,;.、。"'“”‘’「」`/\\|→⇒➡=~·•*_&\[\]【】] )
    | (?P<colon>    : )
    | (?P<dash>     -+ )
    | (?P<open>     \( )
    | (?P<close>    \) )
    | (?P<word>     [{_CJK}] | [^\W{_CJK}]+ )
    | (?P<junk>     . )
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_WINNERS = {"black_won": Color.BLACK, "white_won": Color.WHITE, "draw": None}
_REASONS = {
    Termination.RESIGNATION: r"resign|\+r|[认認][输輸]|投",
    Termination.TIME: r"time|\+t|超",
    Termination.AGREEMENT: r"agreement",
}

RESULTS = frozenset(_WINNERS)
UNKNOWN = frozenset({"word", "junk"})


class Token(NamedTuple):
    kind: str
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def tokens(text: str) -> Iterator[Token]:
    """Yield the tokens of text that `rows.tidy` has normalised, skipping separators."""
    for found in _TOKEN.finditer(text):
        if found.lastgroup and found.lastgroup != "gap":
            yield Token(found.lastgroup, found[0], found.start())


def result_in(text: str, is_alone: bool = False) -> Outcome | None:
    """Return the one result that `text` states. With `is_alone`, it may hold no other word."""
    kinds = {token.kind for token in tokens(tidy(text))}
    if len(kinds & RESULTS) != 1 or (is_alone and kinds & UNKNOWN):
        return None
    [kind] = kinds & RESULTS
    return read_result(kind, text)


def read_result(kind: str, wording: str) -> Outcome:
    """Build the outcome for a kind in `RESULTS`. `wording` may say how the game ended."""
    winner = _WINNERS[kind]
    for reason, words in _REASONS.items():
        if re.search(words, wording, re.I) and (reason is Termination.AGREEMENT) != bool(winner):
            return Outcome(winner, reason)
    return Outcome(winner, Termination.UNSTATED)
