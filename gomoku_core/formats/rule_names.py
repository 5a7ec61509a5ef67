"""Recognises the names that files give to the rules."""

import re

from gomoku_core.rules import Rule

_NUMBERS = {
    "0": Rule.FREESTYLE,
    "1": Rule.STANDARD,
    "4": Rule.RENJU,
    "8": Rule.CARO6,
    "9": Rule.CARO,
}
_RENJU_OPENING_RULES = (
    r"\brif\b|soos.rv|yamasyrv|yamaguchi|taraguchi|tarannikov|sakata|jonsson|lian ?huan|swap-?5\b"
    r"|^classic(?: rules?)?$"
)
_WORDS = {
    Rule.RENJU: rf"renju|{_RENJU_OPENING_RULES}|连珠|連珠|有禁|렌주|р[еэ]ндзю",
    Rule.OMOK: r"(?<![a-z])omok(?![a-z])|일반 ?(?:룰|규칙)",
    Rule.CARO6: r"(?<![a-z])caro[- _]?6(?!\d)|free[- _]?caro|caro[- _,(]+free",
    Rule.CARO: r"(?<![a-z])caro(?![a-z])",
    Rule.FREESTYLE: r"free[- _]?style|^free(?: rules?| gomoku)?$|gomoku[- _(]+free|[无無]禁",
    Rule.STANDARD: r"(?<!non)(?<!non-)standard|exact|标准|標準",
}
_CALLED_PER_RULE = re.compile(
    r"([\w-]{1,20})[\s-]*(?:rules?\b|规则|規則)|\brules?\s*[:=]\s*(\S+)", re.I
)


def read_rule(text: str) -> Rule | None:
    """Identify a rule by its name or Gomocup number.

    Return None for an unknown one, such as Go's.
    """
    text = text.strip().lower()
    named = [rule for rule in Rule if rule.value == text]
    named += [rule for rule, words in _WORDS.items() if re.search(words, text)]
    return _NUMBERS.get(text) or next(iter(named), None)


def rule_in_title(title: str) -> Rule | None:
    """Find a rule that a title calls a rule. A bare "Yamaguchi" could be a player's name."""
    names = (before or after for before, after in _CALLED_PER_RULE.findall(title[:500]))
    return next(filter(None, (read_rule(name) for name in names if not name.isdigit())), None)
