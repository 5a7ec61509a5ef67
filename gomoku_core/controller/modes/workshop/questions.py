"""Sharing a bot by link. Nothing here runs its source."""

from typing import TypedDict
from urllib.parse import urlencode

from gomoku_core.controller.state import State
from gomoku_core.errors import FormatError
from gomoku_core.formats.fragments import link_keys, with_markers
from gomoku_core.formats.packing import pack, unpack

_MAX_NAME_LENGTH = 60


class SharedBot(TypedDict):
    name: str
    source: str


def write_link(state: State, name: str, source: str) -> str:
    keys = {"bot": pack(source), "name": name[:_MAX_NAME_LENGTH], "view": "workshop"}
    return with_markers(urlencode(keys))


def read_link(state: State, fragment: str) -> SharedBot:
    keys = link_keys(fragment)
    if "bot" not in keys:
        raise FormatError("read.cut_link")
    # Line ends are made as the editor shows them, so that what runs is what can be read.
    source = unpack(keys["bot"]).replace("\r\n", "\n").replace("\r", "\n")
    return SharedBot(name=keys.get("name", "")[:_MAX_NAME_LENGTH], source=source)
