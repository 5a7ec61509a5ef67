"""Decisions about what the page stores. The page moves the bytes, and asks here when in doubt."""

from typing import Any, TypeAlias

Item: TypeAlias = dict[str, Any]
"""One stored thing, as JSON. It has a `key`, and the rest depends on its kind."""

Items: TypeAlias = dict[str, Item]
"""What is stored under one key, by kind. A game is a `rows` item and a `bodies` item."""
