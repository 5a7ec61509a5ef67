"""The wording: a folder of JSON files a language, one a topic, shared with the page."""

import json
import os
import re
from functools import cache

LANGUAGES = ("en", "zh")
"""The folders in `locales`."""

_BLANK = re.compile(r"\{(\w+)(?::([^|}]*)\|([^}]*))?\}")


@cache
def catalogue(language: str) -> dict[str, str]:
    from importlib.resources import files  # Slow to import, and the page never needs it.

    entries: dict[str, str] = {}
    for topic in files("gomoku_core").joinpath("locales", language).iterdir():
        entries |= json.loads(topic.read_text("utf-8"))
    return entries


def word(code: str, language: str = "en", /, **values: object) -> str:
    """`{count}` stands for that value, and `{count:move|moves}` for the word that suits it."""

    def fill(blank: re.Match[str]) -> str:
        name, one, several = blank.groups()
        value = str(values[name])
        return value if one is None else one if value == "1" else several

    return _BLANK.sub(fill, catalogue(language)[code])


def system_language() -> str:
    """The language that the locale's environment variables ask for."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = next(filter(None, settings), "")
    return next((language for language in LANGUAGES if wanted.startswith(language)), "en")


def say(code: str, /, **values: object) -> str:
    """A message in the system's language."""
    return word(code, system_language(), **values)
