"""Formats the messages in `locales`, which are ICU MessageFormat and shared with the page.

The libraries are imported inside functions, since playing a game in the page needs none of them.
"""

import json
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from gomoku_core.deferred import data_path

LANGUAGES = ("en", "zh-Hans", "zh-Hant", "ja", "ko", "vi", "ru", "cs")
"""The folders in `locales`, named by their language tags."""

PAPER_TERMS = "paper"
"""The file in each folder that says what a term such as [Black] becomes on the paper board."""

Node = str | dict[str, Any]
"""A part of a parsed message: plain text, or an argument."""

_ISOLATED = "\u2068[^\u2066-\u2069]*\u2069"
_DIRECTION_CONTROLS = "\u202a-\u202e\u2066-\u2069"
_RIGHT_TO_LEFT = (
    "\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff"
)


@cache
def catalogue(language: str) -> dict[str, str]:
    """One language's own messages, by key. Each JSON file in its folder holds one topic."""
    files = data_path(__file__, f"locales/{language}").glob("*.json")
    topics = {file.stem: json.loads(file.read_text("utf-8")) for file in files}
    terms = topics.pop(PAPER_TERMS)
    return {key: with_terms(text, terms) for each in topics.values() for key, text in each.items()}


def with_terms(message: str, terms: Mapping[str, str]) -> str:
    """Turn each `[term]` and `[on wood|on paper]` into a `select` on the argument `board`."""

    def selection(term: re.Match[str]) -> str:
        wood, paper = term[1], terms.get(term[1], term[1]) if term[2] is None else term[2]
        return f"{{board, select, paper {{{paper}}} other {{{wood}}}}}"

    return re.sub(r"\[([^][|]*)(?:\|([^][]*))?]", selection, message)


def word(code: str, language: str = "en", /, **values: object) -> str:
    """The message for `code` in the closest language. English stands in for a missing one.

    With `board="paper"` it speaks of X and O in place of Black and White.
    """
    language = closest_language(language)
    if code not in catalogue(language):
        language = "en"
    return format_message(catalogue(language)[code], language, {"board": "wood"} | values)


def say(code: str, /, **values: object) -> str:
    """A message in the system's language."""
    return word(code, system_language(), **values)


def system_language() -> str:
    """The language that the locale's environment variables ask for."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return closest_language(next(filter(None, settings), ""))


def closest_language(tag: str, languages: Sequence[str] = LANGUAGES) -> str:
    """The best of `languages` for a tag such as `zh-TW` or `zh_CN.UTF-8`, or else English."""
    if tag in languages:
        return tag
    primary, *subtags = re.split("[-_.@]", tag.lower())
    related = [each for each in languages if each.partition("-")[0] == primary]
    if subtags and len(related) > 1:
        from babel.core import get_global

        # CLDR knows each region's script: it completes zh_TW to zh_Hant_TW.
        likely = get_global("likely_subtags").get(f"{primary}_{subtags[0].upper()}")
        script = likely.split("_")[1] if likely else subtags[0].title()
        if f"{primary}-{script}" in related:
            return f"{primary}-{script}"
    return related[0] if related else "en"


def isolate(text: str) -> str:
    """Keep right-to-left text, such as a Hebrew name, from reordering the words around it."""
    if text.isascii():
        return text
    if not re.search(f"[{_RIGHT_TO_LEFT}{_DIRECTION_CONTROLS}]", re.sub(_ISOLATED, "", text)):
        return text
    return "\u2068" + re.sub(f"[{_DIRECTION_CONTROLS}]", "", text) + "\u2069"


def format_message(message: str, language: str, values: Mapping[str, object]) -> str:
    return _format(parse(message), language, values) if re.search("[{']", message) else message


@cache
def parse(message: str) -> list[Node]:
    from pyicumessageformat import Parser

    return list(Parser().parse(message))


def _format(nodes: Iterable[Node], language: str, values: Mapping[str, object]) -> str:
    parts = (node if isinstance(node, str) else _argument(node, language, values) for node in nodes)
    return "".join(parts)


def _argument(node: dict[str, Any], language: str, values: Mapping[str, object]) -> str:
    value, kind = str(values[node["name"]]), node.get("type")
    if kind is None:
        return isolate(value)
    cases = [value]
    if kind != "select":
        from decimal import Decimal

        from babel import Locale, numbers

        locale = Locale(language.partition("-")[0])
        if kind == "number":
            return numbers.format_decimal(value, locale=locale)
        cases = [f"={value}", locale.plural_form(Decimal(value))]
    case = next((each for each in cases if each in node["options"]), "other")
    return _format(node["options"][case], language, values)
