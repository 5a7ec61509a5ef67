"""The part of a link after its `#`: its keys, and the markers that show whether it is complete.

Every fragment that we write looks like `#v=2&…&ok=1`. The first key promises the last, so a link
that was cut at any character can be told from one that was typed by hand, which has neither.
Unlike a checksum, the markers still let people and programs edit a link.
"""

import re
from urllib.parse import parse_qsl, unquote

from gomoku_core.errors import FormatError
from gomoku_core.formats import limits
from gomoku_core.rules import BoardStyle

_START, _END = "v=2", "ok=1"
# The start marker may itself be cut short, even inside a percent escape.
_START_MARKER = re.compile(r"v(?:=2?)?(?:%[23]?)?", re.I)
_END_MARKER = re.compile(rf"&{_END}[^&]*", re.I)
_BOARD_KEY = re.compile(r"^board=[^&]*&?|&board=[^&]*", re.I)
_TRAILING_PUNCTUATION = ".,;:!?)]>。，；：！？）」"
_NAME_KEYS = ("pb", "pw", "name")


def with_markers(fragment: str) -> str:
    """Return the fragment as it is to be shared: with its `#`, between the two markers.

    The fragment may have markers already, and keys that were appended after them.
    """
    body = fragment.removeprefix("#")
    if body.startswith(f"{_START}&"):
        body = _END_MARKER.sub("", body.removeprefix(f"{_START}&"))
    return f"#{_START}&{body}&{_END}"


def with_board(link: str, style: BoardStyle) -> str:
    """Return a fragment that opens on paper if `style` is paper, and else on the reader's board."""
    return with_markers(without_board(without_markers(link)) + "&board=paper" * (style == "paper"))


def without_board(fragment: str) -> str:
    """Remove the `board` key, which has no bearing on which game a fragment holds."""
    return _BOARD_KEY.sub("", fragment)


def without_markers(link: str) -> str:
    """Return a link's fragment with no `#` and no markers. Raise if it is cut short or too long."""
    fragment = link.strip().split("#", 1)[-1]
    limits.require_link(len(fragment))
    # Some apps escape a link for HTML, or percent-encode its whole fragment.
    fragment = (fragment if "=" in fragment else unquote(fragment)).replace("&amp;", "&")
    first, _, body = fragment.partition("&")
    if not _START_MARKER.fullmatch(first.rstrip(_TRAILING_PUNCTUATION + "…")):
        return fragment
    if not _END_MARKER.search(body):
        raise FormatError("read.cut_link")
    return _END_MARKER.sub("", body)


def link_keys(link: str) -> dict[str, str]:
    """Return the keys of a link or its fragment, in lower case. Unknown keys are kept."""
    fragment = without_markers(link)
    if fragment.startswith("/"):  # gomocalc's form.
        fragment = f"moves={fragment[1:]}"
    pairs = [(key.lower(), value) for key, value in parse_qsl(fragment)]
    # A chat app may take a sentence's punctuation for the end of a link.
    if pairs and pairs[-1][0] not in _NAME_KEYS and not _END_MARKER.search(link):
        pairs[-1] = pairs[-1][0], pairs[-1][1].rstrip(_TRAILING_PUNCTUATION)
    keys: dict[str, str] = {}
    for key, value in pairs:
        if keys.setdefault(key, value) != value:
            raise FormatError("read.repeated_key", name=key)
        if key in (*_NAME_KEYS, "id"):
            limits.require_name(value)
    # A puzzle that was shared before there were markers always ended with its turn.
    if "answers" in keys and keys.get("turn", "").lower() not in ("black", "white"):
        raise FormatError("read.cut_link")
    return keys
