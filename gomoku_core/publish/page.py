"""One HTML file that works from disk: boards to play through, and a worksheet when printed."""

from collections.abc import Iterator, Sequence
from html import escape
from typing import Final, NamedTuple

from gomoku_core.coach.phrases import Phrase
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.errors import FormatError
from gomoku_core.formats import study_link
from gomoku_core.formats.link import write_link
from gomoku_core.formats.rows import printable
from gomoku_core.game import Game, Node, Record
from gomoku_core.messages import word
from gomoku_core.publish.posing import Posed
from gomoku_core.rules import Board, Position
from gomoku_core.rules.diagram import grid, svg

MOST_BOARDS: Final = 100
_SHORT_NOTES = 400

_STYLE = """
:root{color-scheme:light dark;font:1rem/1.5 system-ui,sans-serif}
body{max-width:72rem;margin:auto;padding:1rem}
h1,h2,p{overflow-wrap:anywhere}
h2{margin:0 0 .4rem;font-size:1.05rem}
main,.sheet{display:grid;grid-template-columns:repeat(auto-fit,minmax(min(20rem,100%),34rem));
gap:2rem;justify-content:center}
.several main{grid-template-columns:repeat(auto-fill,minmax(min(20rem,100%),1fr))}
h1{text-align:center;font-size:1.5rem}
.paper{display:none}.grids{position:absolute;width:0;height:0}
@media print{
:root{color-scheme:light;font-size:10pt}body{padding:0}main{display:none}.paper{display:block}
.sheet{display:block}.several .sheet{display:grid;grid-template-columns:1fr 1fr;gap:3mm 8mm}
.sheet section{break-inside:avoid}.answers.apart{break-before:page}
.answers .long{grid-column:1/-1;break-inside:auto}
.sheet svg{display:block;width:auto;height:66mm}.sheet>:only-child svg{height:130mm;margin:auto}
svg rect{fill:none}p{margin:.2rem 0;white-space:pre-wrap}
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
<svg class="grids" aria-hidden="true"><defs>{grids}</defs></svg>
<div class="paper"><div class="sheet">{questions}</div></div>
<div class="paper answers {apart}"><h1>{answers_title}</h1><div class="sheet">{answers}</div></div>
<script>{script}</script>
"""


class Item(NamedTuple):
    """One board. On paper its `question` comes first, and the rest at the end."""

    title: str
    link: str
    question: Board
    task: str
    answer: Board | None
    notes: list[str]


def item_of_record(record: Record) -> Item:
    """A record that starts from set-up stones is a problem, and its moves are the answer."""
    if (study := study_link.write(record)) is None:
        raise FormatError("write.large_study")
    game = Game(record)
    end = game.board
    is_problem = record.setup != Position() and bool(end.moves)
    if is_problem or study_link.has_variations(record) or any(node.comment for node in game.line):
        game.seek(0)
    question, answer = (game.board, end) if is_problem else (end, None)
    link = write_link(game, study=study)
    return Item(record.heading(), link, question, record.root.comment, answer, [*_lines(record)])


def item_of_puzzle(posed: Posed, language: str) -> Item:
    board, answer = posed.puzzle.board, posed.puzzle.board.copy()
    for point in posed.solution:
        answer.push(point, strict=False)
    task = f"{word(f'rule.{board.rule}', language)} · {task_of(posed.puzzle).describe(language)}"
    line = "  ".join(f"{number}.\xa0{point}" for number, point in enumerate(posed.solution, 1))
    return Item("", posed.link, board, task, answer, [line])


def task_of(puzzle: Puzzle) -> Phrase:
    is_unbounded = not puzzle.moves and puzzle.kind is not PuzzleKind.DEFENCE
    return Phrase(
        f"task.{'any' if is_unbounded else puzzle.kind}", puzzle.board.turn, moves=puzzle.moves
    )


def require_count(count: int) -> None:
    if count > MOST_BOARDS:
        raise FormatError("write.many_boards", most=MOST_BOARDS)


def write_page(items: Sequence[Item], title: str, script: str, language: str, site: str) -> str:
    """`script` is the site's embed.js. `site` is where "Open in Gomoku" leads, if anywhere."""
    boards, questions, answers = list[str](), list[str](), list[str]()
    where = f' site="{escape(site)}"' if site else ""
    for number, item in enumerate(items, start=1):
        heading = f"<h2>{number}. {_text(item.title)}</h2>" if len(items) > 1 else ""
        board = f'<gomoku-board link="{escape(item.link)}"{where} untitled></gomoku-board>'
        boards.append(f"<section>{heading}{board}</section>\n")
        task = f"<p>{_text(item.task)}</p>"
        questions.append(f"<section>{heading}{task}{_picture(item.question)}</section>")
        notes = "".join(f"<p>{_text(line)}</p>" for line in item.notes)
        picture, length = (
            _picture(item.answer) if item.answer else "",
            "long" * (len(notes) > _SHORT_NOTES),
        )
        answers.append(f'<section class="{length}">{heading}{picture}{notes}</section>')
    sizes = sorted({item.question.size for item in items})
    has_answers = any(item.answer for item in items)
    return _PAGE.format(
        language=word("language.tag", language),
        title=_text(title or (len(items) == 1 and items[0].title) or word("app.name", language)),
        style=_STYLE,
        layout="several" if len(items) > 1 else "one",
        boards="".join(boards),
        grids="".join(f'<g id="grid{size}">{grid(size)}</g>' for size in sizes),
        questions="".join(questions),
        apart="apart" if has_answers else "",
        answers_title=word("sheet.answers" if has_answers else "sheet.moves", language),
        answers="".join(answers),
        script=script,
    )


def _picture(board: Board) -> str:
    return svg(board, grid_id=f"grid{board.size}")


def _text(text: str) -> str:
    return escape(printable(text)).encode(errors="replace").decode()


def _lines(record: Record) -> Iterator[str]:
    """The main line with its comments, then each variation from where it leaves the main line."""
    main = {record.root, *record.root.end().path()}
    waiting = record.root.children[::-1]
    while waiting:
        first, words, branches = waiting.pop(), [], list[Node]()
        number, is_new = 0, False
        for node in first.end().path():
            number, is_new = number + (node.move is not None), is_new or node is first
            words += (
                [f"{number}.\xa0{node.move}"] if node.move and (is_new or node not in main) else []
            )
            words += [f"({node.comment})"] if node.comment and is_new else []
            branches += node.children[1:] if is_new else []
        waiting += reversed(branches)
        yield "  ".join(words)
