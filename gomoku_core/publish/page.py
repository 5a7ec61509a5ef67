"""Writes a standalone HTML page, with boards to play through on screen and a worksheet in print."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from html import escape
from itertools import islice
from typing import Final, NamedTuple

from gomoku_core.coach.phrases import Phrase
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.errors import FormatError, IllegalMoveError
from gomoku_core.formats import study_link
from gomoku_core.formats.fragments import with_board
from gomoku_core.formats.link import write_link
from gomoku_core.formats.rows import printable
from gomoku_core.game import Game, Node, Record
from gomoku_core.messages import closest_language, isolate, word
from gomoku_core.publish.notation import printed_lines
from gomoku_core.publish.pictures import marks_on
from gomoku_core.publish.posing import Posed
from gomoku_core.rules import Board, BoardStyle, Position
from gomoku_core.rules.diagram import Drawn, grid, svg

MAX_BOARDS: Final = 100
_MAX_MARKED_DIAGRAMS = 12
_SHORT_NOTES = 400
"""An answer with more characters takes the page's whole width."""

_TAG = re.compile(r"<svg.*?</svg>|<[^>]*>")

SHEET_STYLE: Final = """
h1,h2,p{overflow-wrap:anywhere}
h1{text-align:center;font-size:1.5em}
h2{margin:0 0 .4em;font-size:1.05em}
.grids{position:absolute;width:0;height:0}
.several .sheet{display:grid;grid-template-columns:1fr 1fr;gap:3mm 5%}
.sheet h2{float:left;margin:0 .5em 0 0}
.sheet p{margin:.2em 0;white-space:pre-wrap}
.sheet section{min-width:0;break-inside:avoid}
.answers.apart{break-before:page}
.answers .long{grid-column:1/-1;break-inside:auto}
.sheet svg{display:block;clear:left;width:59mm;max-width:100%;height:auto}
.sheet>:only-child svg{width:128mm;margin:auto}
.sheet figure{display:inline-block;margin:2mm 6mm 0 0;break-inside:avoid}
.sheet>:only-child figure svg{width:59mm}
.sheet rect{fill:none}
"""
"""The styles of what `write_sheets` returns."""

_PAGE_STYLE = """
:root{color-scheme:light dark;font:1rem/1.5 system-ui,sans-serif}
body{max-width:72rem;margin:auto;padding:1rem}
main{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(20rem,100%),34rem));
gap:2rem;justify-content:center}
.several main{grid-template-columns:repeat(auto-fill,minmax(min(20rem,100%),1fr))}
.printed{display:none}
@page{margin:12mm}
@media print{
:root{color-scheme:light;font-size:10pt}body{padding:0}main{display:none}.printed{display:block}
}"""

_PAGE = """<!doctype html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<title>{title}</title>
<style>{style}</style>
<body class="{layout}">
<h1>{title}</h1>
<main>
{boards}</main>
{sheets}
<script>{script}</script>
"""

_SHEETS = """<svg class="grids" aria-hidden="true"><defs>{grids}</defs></svg>
<div class="printed"><div class="sheet">{questions}</div></div>
<div class="printed answers {apart}"><h1>{answers_title}</h1>
<div class="sheet">{answers}</div></div>"""


class Item(NamedTuple):
    """One board of a page. Printed, its question comes first, and its answer at the end."""

    title: str
    link: str
    size: int

    question: str
    """HTML: the task and its diagram."""

    answer: str
    """HTML: the moves and notes, with any diagrams."""

    is_problem: bool


def item_of_record(record: Record, language: str = "en", style: BoardStyle = "wood") -> Item:
    """Make a record's item. One with set-up stones is a problem, and its moves are the answer."""
    if (study := study_link.write(record)) is None:
        raise FormatError("write.large_study")
    game, size = Game(record), record.size
    end = _diagram(game.board, style, marks_on(game.node, size))
    is_problem = record.setup != Position() and bool(game.board.moves)
    shown = {game.node, record.root} if is_problem else {game.node}
    if is_problem or study_link.has_variations(record) or any(node.comment for node in game.line):
        game.seek(0)
    link = write_link(game, study=study)
    start = _diagram(game.board, style, marks_on(record.root, size))
    question = _paragraph(record.root.comment) + (start if is_problem else end)
    lines = "".join(map(_paragraph, printed_lines(record, language)))
    answer = end * is_problem + lines + "".join(_marked_diagrams(game, shown, language, style))
    return Item(record.heading(), link, size, question, answer, is_problem)


def unanswered_item(puzzle: Puzzle, language: str, style: BoardStyle) -> Item:
    board, asked = puzzle.board, task_of(puzzle).describe(language, style)
    question = _paragraph(f"{word(f'rule.{board.rule}', language)} · {asked}")
    return Item("", puzzle.link(), board.size, question + _diagram(board, style), "", True)


def item_of_puzzle(posed: Posed, language: str, style: BoardStyle = "wood") -> Item:
    solved = posed.puzzle.board.copy()
    for point in posed.solution:
        solved.push(point, strict=False)
    notes = ["  ".join(f"{number}.\xa0{point}" for number, point in enumerate(posed.solution, 1))]
    if not solved.outcome() and (forbidden := solved.forbidden_points()):
        color, points = solved.foul_check().color, " ".join(map(str, forbidden))
        notes.append(word("sheet.forbidden", language, board=style, color=color, points=points))
    if others := [name for name in posed.right_first_moves() if name != str(posed.solution[0])]:
        notes.append(word("sheet.also_right", language, points=" ".join(others)))
    answer = _diagram(solved, style) + _paragraph(" · ".join(notes))
    return unanswered_item(posed.puzzle, language, style)._replace(link=posed.link, answer=answer)


def task_of(puzzle: Puzzle) -> Phrase:
    is_unbounded = not puzzle.moves and puzzle.kind is not PuzzleKind.DEFENCE
    return Phrase(
        f"task.{'any' if is_unbounded else puzzle.kind}", puzzle.board.turn, moves=puzzle.moves
    )


def require_count(count: int) -> None:
    if count > MAX_BOARDS:
        raise FormatError("write.many_boards", most=MAX_BOARDS)


def write_page(
    items: Sequence[Item],
    title: str,
    script: str,
    language: str,
    site: str,
    style: BoardStyle = "wood",
) -> str:
    """Write the page. `script` is embed.js, and `site` is where "Open in Gomoku" leads, if any."""
    title = isolate(title)
    if len(items) == 1:  # Its heading, which names the players, has no other place on the page.
        heading = items[0].title
        title = heading if title in heading else " · ".join(filter(None, [title, heading]))
    where = f' site="{escape(site)}"' if site else ""
    boards = (
        f'<section>{heading}<gomoku-board link="{escape(with_board(item.link, style))}"{where}'
        " untitled></gomoku-board></section>\n"
        for heading, item in _with_headings(items)
    )
    return _PAGE.format(
        language=closest_language(language),
        title=_text(title or word("app.name", language)),
        style=SHEET_STYLE + _PAGE_STYLE,
        layout="several" if len(items) > 1 else "one",
        boards="".join(boards),
        sheets=write_sheets(items, language, style),
        script=script,
    )


def write_sheets(items: Sequence[Item], language: str, style: BoardStyle) -> str:
    """Write the HTML that is printed: all the questions, and then all the answers."""
    questions, answers = list[str](), list[str]()
    for heading, item in _with_headings(items):
        questions.append(f"<section>{heading}{item.question}</section>")
        is_long = len(_TAG.sub("", item.answer)) > _SHORT_NOTES or "<figure>" in item.answer
        answers.append(f'<section class="{"long" * is_long}">{heading}{item.answer}</section>')
    sizes = sorted({item.size for item in items})
    has_answers = any(item.is_problem for item in items)
    return _SHEETS.format(
        grids="".join(f'<g id="grid{size}">{grid(size, style)}</g>' for size in sizes),
        questions="".join(questions),
        apart="apart" if has_answers else "",
        answers_title=word("sheet.answers" if has_answers else "sheet.moves", language),
        answers="".join(answers),
    )


def _with_headings(items: Sequence[Item]) -> Iterator[tuple[str, Item]]:
    for number, item in enumerate(items, start=1):
        yield (f"<h2>{number}. {_text(item.title)}</h2>" if len(items) > 1 else ""), item


def _marked_diagrams(
    game: Game, shown: set[Node], language: str, style: BoardStyle
) -> Iterator[str]:
    """Draw the first few positions that have marks. The printed lines name every mark."""
    record = game.record
    marked = (node for node in record.root.walk() if marks_on(node, record.size))
    for node in islice((node for node in marked if node not in shown), _MAX_MARKED_DIAGRAMS):
        with suppress(IllegalMoveError):  # A file's variations may break the rules.
            game.go_to(node)
            board, code = game.board, "sheet.after" if game.board.moves else "sheet.start"
            last = board.moves[-1] if board.moves else ""
            caption = word(code, language, number=len(board.moves), move=last)
            diagram = _diagram(board, style, marks_on(node, record.size))
            yield f"<figure>{_paragraph(caption)}{diagram}</figure>"


def _diagram(board: Board, style: BoardStyle, marks: Iterable[Drawn] = ()) -> str:
    return svg(board, grid_id=f"grid{board.size}", marks=marks, style=style)


def _paragraph(text: str) -> str:
    return f"<p>{_text(text)}</p>"


def _text(text: str) -> str:
    return escape(printable(text)).encode(errors="replace").decode()
