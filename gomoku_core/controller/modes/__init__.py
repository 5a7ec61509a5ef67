"""The registry of modes. They never import each other, and each is imported on first use.

A mode is a package here, with its types in `protocol` and a function `create` in `mode`.
"""

from collections.abc import Callable, Collection
from importlib import import_module
from typing import Any, Literal

from gomoku_core.controller.mode import Context, Mode

MODES: dict[str, Literal["mode", "link", "place"]] = {
    "play": "mode",
    "study": "mode",
    "proof": "mode",
    "drill": "mode",
    "edit": "link",
    "record": "link",
    "puzzle": "link",
    "lesson": "link",
    "workshop": "place",
}
"""How each is opened: only by another mode, also by a link that has the mode's name as a key,
or also as a place of its own, by `#view=NAME`. A link is passed to `create` as its argument."""

OWN_PLACES = [name for name, opened_by in MODES.items() if opened_by == "place"]


def factory(name: str) -> Callable[[Context, object], Mode[Any]]:
    create: Callable[[Context, object], Mode[Any]] = import_module(f"{__name__}.{name}.mode").create
    return create


def named_by(keys: Collection[str]) -> str | None:
    """The mode that a link with these keys opens, or None if the link holds a game."""
    return next((name for name in MODES if name in keys and MODES[name] != "mode"), None)


def link_to(name: str) -> str:
    return f"#{name}=open"
