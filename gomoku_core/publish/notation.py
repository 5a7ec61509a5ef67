"""A record's moves, comments, marks and variations as lines of text, for printing."""

from collections import deque
from collections.abc import Iterator
from itertools import count, product
from string import ascii_uppercase

from gomoku_core.game import Node, Record
from gomoku_core.messages import isolate, word
from gomoku_core.publish.pictures import marks_on
from gomoku_core.study.marks import Mark

_SIGNS = {"triangle": "△", "square": "□", "circle": "○", "cross": "×"}


def printed_lines(record: Record, language: str) -> Iterator[str]:
    """Yield the main line, then each variation. A letter such as [A] shows where it branches."""
    letters = ("".join(each) for n in count(1) for each in product(ascii_uppercase, repeat=n))
    waiting = deque([("", record.root)])
    while waiting:
        heading, first = waiting.popleft()
        words, earlier = [heading], first.path()[:-1]
        number = sum(node.move is not None for node in earlier)
        for node in [record.root, *first.end().path()][len(first.path()) :]:
            number += node.move is not None
            words.append(f"{number}.\xa0{node.move}" if node.move else "")
            for sibling in node.parent.children[1:] if node.parent and node is not first else ():
                words.append(f"[{(letter := next(letters))}]")
                replaced = {"number": number, "move": node.move}
                instead = word("sheet.instead", language, **replaced) if node.move else ""
                waiting.append((f"[{letter}] {instead}", sibling))
            words.append(_notes(node, record.size))
        yield "  ".join(filter(None, words))


def _notes(node: Node, size: int) -> str:
    """The root's comment is left out, since it is printed as the task."""
    marks = ", ".join(map(_describe, marks_on(node, size)))
    notes = "; ".join(filter(None, [isolate(node.comment) if node.parent else "", marks]))
    return f"({notes})" if notes else ""


def _describe(mark: Mark) -> str:
    points = "→".join(map(str, mark.points))
    return f"{_SIGNS.get(mark.kind) or isolate(mark.text)}\xa0{points}".strip()
