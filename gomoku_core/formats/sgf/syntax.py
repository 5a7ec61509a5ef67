"""SGF's syntax, as trees of text. This is the only module that meets sgfmill."""

import re
from collections.abc import Callable, Sequence
from typing import Protocol, TypeAlias, TypeVar

from gomoku_core.errors import FormatError

Properties: TypeAlias = dict[str, list[bytes]]
T = TypeVar("T")

# The ORC server writes offered fifth moves as `5A`, which is no legal property name.
_VALUE_OR_5A = re.compile(rb"(\[[^\\\]]*+(?:\\.[^\\\]]*+)*+\]?)|5A", re.DOTALL)


class Tree(Protocol):
    """A run of nodes, then its variations."""

    sequence: list[Properties]
    children: list["Tree"]


def parse_collection(text: str) -> list[Tree]:
    from sgfmill import sgf_grammar  # The page starts without it.

    # In UTF-8 no byte of a wide character can be mistaken for a bracket or a backslash.
    data = text.encode("utf-8", errors="replace")
    if b"5A" in data:
        data = _VALUE_OR_5A.sub(lambda match: match[1] or b"XA", data)
    try:
        trees: list[Tree] = sgf_grammar.parse_sgf_collection(data)
    except ValueError as error:
        game = re.match(r"error parsing game (\d+)", str(error))
        code = "read.sgf_unfinished" if "unexpected end" in str(error) else "read.sgf_syntax"
        raise FormatError(code).at(game=int(game[1]) + 1 if game else 1) from None
    return trees


def texts(properties: Properties, name: str) -> list[str]:
    from sgfmill.sgf_grammar import text_value

    return [text_value(raw).decode("utf-8", errors="replace") for raw in properties.get(name, [])]


def serialise(
    root: T, children: Callable[[T], Sequence[T]], properties: Callable[[T], dict[str, list[str]]]
) -> str:
    """Write one game tree. Properties with no values are left out."""
    from sgfmill import sgf_grammar

    def escaped(node: T) -> Properties:
        return {
            name: [sgf_grammar.escape_text(value.encode("utf-8", "replace")) for value in values]
            for name, values in properties(node).items()
            if values
        }

    tree = sgf_grammar.make_coarse_game_tree(root, children, escaped)
    data: bytes = sgf_grammar.serialise_game_tree(tree)
    return data.decode("utf-8")
