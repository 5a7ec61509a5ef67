"""A game as a file gives it, before its rule is settled and its moves are checked."""

import re
from dataclasses import replace
from typing import NamedTuple

from gomoku_core.errors import FormatError, IllegalMoveError
from gomoku_core.game import Game, Record
from gomoku_core.rules import Rule


class Draft(NamedTuple):
    record: Record

    stated_rule: Rule | None = None
    """The rule that the file names."""

    implied_rule: Rule | None = None
    """The only rule of the program that wrote the file."""

    def open(self, asked_rule: Rule | None = None) -> Game:
        """Replay the main line under the known rule, else under the first rule that fits it."""
        known = self.stated_rule or asked_rule or self.implied_rule
        errors = []
        for rule in [known] if known else [Rule.FREESTYLE, Rule.STANDARD, Rule.CARO]:
            try:
                return Game(replace(self.record, rule=rule))
            except IllegalMoveError as error:
                errors.append(error)
        # The rule that got furthest is the likeliest, so its complaint is the useful one.
        raise max(errors, key=lambda error: error.where.get("move", 0))


def whole_number(text: str, name: str) -> int:
    """Read the value of the field `name`."""
    if not re.fullmatch(r"\s*[0-9]{1,15}\s*", text):
        raise FormatError("read.number", name=name, text=text)
    return int(text)
