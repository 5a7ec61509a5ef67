"""What Share makes besides game files: study links, puzzles, pictures and small web pages."""

from typing import TypedDict

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.controller import views
from gomoku_core.controller.mode import REDRAWN
from gomoku_core.controller.protocol.snapshots import Phrase
from gomoku_core.controller.shared_game import game_to_share, is_whole, require_whole
from gomoku_core.controller.state import State
from gomoku_core.errors import GomokuError
from gomoku_core.formats import reading, study_link
from gomoku_core.formats.fragments import with_board
from gomoku_core.formats.link import write_link
from gomoku_core.formats.recognition import scan
from gomoku_core.publish import page, posing
from gomoku_core.publish.pictures import picture, pictures_of_line
from gomoku_core.rules import DEFAULT_SIZE
from gomoku_core.steps import Steps, scaled


class GameLinks(TypedDict):
    """`study` also holds the variations and notes. It is null if there are none, or too many."""

    game: str
    study: str | None
    has_notes: bool
    is_too_large: bool


class PosedPuzzle(TypedDict):
    link: str
    task: list[Phrase]


def links(state: State) -> GameLinks:
    game = game_to_share(state)
    is_as_shown = game is state.mode.game
    style = state.context.preferences["board"]
    plain = with_board(state.mode.snapshot()["link"] if is_as_shown else write_link(game), style)
    if state.mode.place == "learn":  # The link of a puzzle or a lesson only names it.
        return GameLinks(game=plain, study=None, has_notes=False, is_too_large=False)
    packed = study_link.write(game.record) if is_whole(state) else None
    return GameLinks(
        game=plain,
        study=with_board(write_link(game, study=packed), style) if packed else None,
        has_notes=study_link.has_notes(game.record),
        is_too_large=packed is None,
    )


def pictures(state: State, caption: str, of_each_move: bool) -> list[str]:
    """The position shown as SVG, or else each position of its line from the start to the end."""
    game, style = state.mode.game, state.context.preferences["board"]
    if of_each_move:
        return pictures_of_line(game, caption, style)
    return [picture(game, caption, style)]


def pose_puzzle(state: State, link: str | None) -> Steps[PosedPuzzle]:
    """Work out the answers to the puzzle with that link, or make one of the position shown."""
    game, engine = state.mode.game, state.runner.tools.engine
    if game is state.match.game:
        if not state.match.may_study:
            raise GomokuError("remote.no_study")
        state.match.note_help()
        state.apply(REDRAWN)
    puzzle = yield from _provable(engine, link) if link else posing.find_puzzle(engine, game.board)
    posed = yield from posing.pose(engine, puzzle)
    link = with_board(posed.link, state.context.preferences["board"])
    return PosedPuzzle(link=link, task=views.advice([page.task_of(puzzle)])["phrases"])


def export_page(
    state: State, data: bytes, puzzles: list[str], sgf: str, title: str, language: str, site: str
) -> Steps[str]:
    """A web page of the puzzles, the games of `sgf`, or else the game shown. `data` is embed.js."""
    if not (puzzles or sgf):
        require_whole(state)
    engine, shown = state.runner.tools.engine, game_to_share(state).record
    style = state.context.preferences["board"]
    items = list[page.Item]()
    page.require_count(len(puzzles))
    for done, link in enumerate(puzzles):
        if not (posed := posing.read_posed(link)):
            work = posing.pose(engine, (yield from _provable(engine, link)))
            posed = yield from scaled(work, done / len(puzzles), 1 / len(puzzles))
        items.append(page.item_of_puzzle(posed, language, style))
    entries = (yield from scan(sgf, DEFAULT_SIZE)) if sgf else []
    page.require_count(len(entries))
    for record in reading.records(entries, None) if puzzles or entries else [shown]:
        items.append(page.item_of_record(record, language, style))
        yield None
    return page.write_page(items, title, data.decode(), language, site, style)


def _provable(engine: Engine, link: str) -> Steps[Puzzle]:
    """Read a puzzle. "Find a better move" has no exact answers, so pose its position afresh."""
    puzzle = Puzzle.from_link(link)
    if puzzle.kind is PuzzleKind.BETTER:
        return (yield from posing.find_puzzle(engine, puzzle.board))
    return puzzle
