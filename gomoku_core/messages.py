"""The wording: a folder of JSON files a language, one a topic, shared with the page."""

import json
import os
from functools import cache


@cache
def catalogue(language: str) -> dict[str, str]:
    from importlib.resources import files  # Slow to import, and the page never needs it.

    entries: dict[str, str] = {}
    for topic in files("gomoku_core").joinpath("locales", language).iterdir():
        entries |= json.loads(topic.read_text("utf-8"))
    return entries


def word(code: str, language: str = "en", /, **values: object) -> str:
    return catalogue(language)[code].format(**values)


def system_language() -> str:
    """The language that the locale's environment variables ask for."""
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return "zh" if next(filter(None, settings), "").startswith("zh") else "en"


def say(code: str, /, **values: object) -> str:
    """A message in the system's language."""
    return word(code, system_language(), **values)
