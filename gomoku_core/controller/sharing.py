"""What Share makes besides game files: study links, puzzles, pictures and small pages."""

from collections.abc import Iterator
from dataclasses import dataclass

from gomoku_core.ai.engine import Engine
from gomoku_core.coach.puzzles import Puzzle, PuzzleKind
from gomoku_core.controller import views
from gomoku_core.controller.files import Answer, Files
from gomoku_core.controller.jobs import GameLine, Job, Tools
from gomoku_core.controller.mode import Context, Result
from gomoku_core.controller.protocol.replies import Extras, StudyLink
from gomoku_core.controller.protocol.sharing import MakePage, ShareCommand
from gomoku_core.errors import GomokuError
from gomoku_core.formats import reading, study_link
from gomoku_core.formats.link import write_link
from gomoku_core.formats.recognition import scan
from gomoku_core.game import Game, Record
from gomoku_core.learn.progress import progress_of
from gomoku_core.learn.training import without_set
from gomoku_core.publish import page, posing
from gomoku_core.rules import DEFAULT_SIZE
from gomoku_core.rules.diagram import svg
from gomoku_core.steps import Steps, scaled

PUZZLES_A_PAGE = 12
_TOO_LARGE = StudyLink(link=None, has_notes=True)


@dataclass(frozen=True)
class _PoseJob(Job):
    kind = "file"

    line: GameLine

    link: str | None
    """Of the puzzle that is on the board, if one is."""

    def run(self, tools: Tools) -> Iterator[object]:
        if self.link:
            puzzle = yield from _provable(tools.engine, Puzzle.from_link(self.link))
        else:
            puzzle = yield from posing.find_puzzle(tools.engine, self.line.board())
        posed = yield from posing.pose(tools.engine, puzzle)
        task = views.advice([page.task_of(puzzle)])["phrases"]
        yield Answer({"posed": {"link": posed.link, "task": task}})


@dataclass(frozen=True)
class _PageJob(Job):
    kind = "file"

    command: MakePage
    script: str

    record: Record
    """The one on the board."""

    def run(self, tools: Tools) -> Iterator[object]:
        command, items = self.command, list[page.Item]()
        links = command["puzzles"]
        for done, link in enumerate(links):
            if not (posed := posing.read_posed(link)):
                puzzle = yield from _provable(tools.engine, Puzzle.from_link(link))
                work = posing.pose(tools.engine, puzzle)
                posed = yield from scaled(work, done / len(links), 1 / len(links))
            items.append(page.item_of_puzzle(posed, command["language"]))
        entries = (yield from scan(command["sgf"], DEFAULT_SIZE)) if command["sgf"] else []
        page.require_count(len(entries))
        for record in reading.records(entries, None) if links or entries else [self.record]:
            items.append(page.item_of_record(record))
            yield None
        text = page.write_page(
            items, command["title"], self.script, command["language"], command["site"]
        )
        yield Answer({"exported": {"format": "html", "text": text, "lost": []}})


def handle(context: Context, command: ShareCommand, game: Game, files: Files) -> Result:
    match = context.match
    is_whole = game is not match.game or match.is_whole
    match command["type"]:
        case "study_link":
            return _answer({"study_link": _study_link(game) if is_whole else _TOO_LARGE})
        case "pictures":
            return _answer(
                {"pictures": _pictures(game, command["caption"], command["of_each_move"])}
            )
        case "pose":
            if game is match.game:
                if not match.may_study:
                    raise GomokuError("remote.no_study")
                match.note_help()
            files.start(_PoseJob(GameLine.of(game), command["puzzle"]))
            return Result("view" if game is match.game else "none")
    if not (is_whole or command["puzzles"] or command["sgf"]):
        raise GomokuError("write.not_whole")
    solved = progress_of(context.log).marks
    unsolved_first = sorted(command["puzzles"], key=lambda link: without_set(link) in solved)
    command["puzzles"] = unsolved_first[:PUZZLES_A_PAGE]
    return files.start(_PageJob(command, context.data.decode(), game.record))


def _answer(extras: Extras) -> Result:
    return Result("none", extras=extras)


def _study_link(game: Game) -> StudyLink | None:
    if (study := study_link.write(game.record)) is None:
        return _TOO_LARGE
    link = write_link(game, study=study)
    return StudyLink(link=link, has_notes=study_link.has_notes(game.record)) if study else None


def _pictures(game: Game, caption: str, of_each_move: bool) -> list[str]:
    """The position shown, or else each one of its line from the start to the end."""
    if not of_each_move:
        return [svg(game.board, caption)]
    board = GameLine.of(game, to_the_end=True).board()
    pictures = [svg(board, caption)]
    while board.moves:
        board.pop()
        pictures.append(svg(board, caption))
    return pictures[::-1]


def _provable(engine: Engine, puzzle: Puzzle) -> Steps[Puzzle]:
    """A better move is a matter of opinion, which a list of answers cannot hold."""
    if puzzle.kind is PuzzleKind.BETTER:
        return (yield from posing.find_puzzle(engine, puzzle.board))
    return puzzle
