"""Matches players' names in any case, with or without accents, and with either name first."""

import re
import unicodedata
from functools import lru_cache

_SPACE_IN_CJK = re.compile(r"(?<=[\u1100-\u11ff\u2e80-\u9fff]) (?=[\u1100-\u11ff\u2e80-\u9fff])")


def search_key(text: str) -> str:
    """Reduce a name or a query to the form in which they are compared."""
    letters = unicodedata.normalize("NFKD", text.casefold().replace(",", " "))
    words = "".join(char for char in letters if not unicodedata.combining(char)).split()
    return _SPACE_IN_CJK.sub("", " ".join(words))


def name_contains(name: str, query: str) -> bool:
    """`query` is a `search_key`."""
    return any(query in twice for _, twice in _spellings(name))


def is_whole_name(name: str, query: str) -> bool:
    return any(len(query) == len(key) and query in twice for key, twice in _spellings(name))


@lru_cache(maxsize=50_000)
def _spellings(name: str) -> list[tuple[str, str]]:
    """The keys of `Taro Yamada (山田太郎)` and of its two parts.

    Each key also comes written twice in a row, which contains it with its last names first.
    """
    keys = map(search_key, {name, *name.removesuffix(")").split(" (", 1)})
    return [(key, search_key(f"{key} {key}")) for key in keys]
