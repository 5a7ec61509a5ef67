"""Errors that carry a message code, so that the page and the command line can translate them."""

from typing import Self

from gomoku_core import messages

_MAX_QUOTE_LENGTH = 40


class GomokuError(ValueError):
    """Input was refused, and nothing was changed.

    `code` is a key of the message catalogue, and `values` are the message's arguments. `where`
    locates the error in a file, outermost first: any of `game`, `line` and `move`, each counted
    from 1. `advice` is the key of a message that follows the cause with what to do about it.
    """

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code)
        self.code = code
        self.values = {name: _quote(value) for name, value in values.items()}
        self.where: dict[str, int] = {}
        self.advice: str | None = None

    def at(self, **place: int) -> Self:
        """Add an outer location, such as the game that contains a known move."""
        self.where = place | self.where
        return self

    def describe(self, language: str = "en") -> str:
        """The message, on one line, in one of `messages.LANGUAGES`."""
        cause = messages.word(self.code, language, **self.values)
        for unit, number in reversed(self.where.items()):
            cause = messages.word(f"where.{unit}", language, number=number, cause=cause)
        return messages.word(self.advice, language, cause=cause) if self.advice else cause

    def __str__(self) -> str:
        return self.describe()


class IllegalMoveError(GomokuError):
    """The move is readable, but the rules do not allow it."""


class FormatError(GomokuError):
    """The text cannot be read, or the game cannot be written in that format."""


def _quote(value: object) -> str:
    """Shorten a value and replace unprintable characters, so that a message stays on one line."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:_MAX_QUOTE_LENGTH])
    return shown + "…" if len(text) > _MAX_QUOTE_LENGTH else shown
