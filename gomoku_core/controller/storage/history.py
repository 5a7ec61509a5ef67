"""Tells whether one copy of a game descends from another.

A game's `history` lists the sessions in which its record was edited, the latest last. A session is
a random token of six characters and the number of edits made in it, as in ` k3x9ab.17`. The page
keeps only the last hundred or so. Earlier releases wrote a bare token for every edit.
"""

import re

_LAST_SESSION = re.compile(r"([0-9a-z]{6})(?:\.([0-9]+))?$")


def last_token(history: str) -> str:
    last = _LAST_SESSION.search(history)
    return last[1] if last else ""


def descends_from(history: str, earlier: str) -> bool:
    """Whether `history` holds the last change of `earlier`. Any history descends from none."""
    if not earlier:
        return True
    last = _LAST_SESSION.search(earlier)
    found = last and re.search(rf"{last[1]}(?:\.([0-9]+))?", history)
    return bool(last and found and int(found[1] or 1) >= int(last[2] or 1))
