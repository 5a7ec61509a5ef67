"""`gomoku brain`: the engine's side of the Gomocup protocol."""

import re
from collections.abc import Collection, Iterable, Iterator
from math import inf
from random import Random
from time import monotonic
from typing import TypeVar

from gomoku_core import __version__, messages
from gomoku_core.ai import opponents
from gomoku_core.ai.engine import Analysis, Engine, Limit
from gomoku_core.ai.weights import Weights
from gomoku_core.cli import protocol_openings as openings
from gomoku_core.cli import protocol_yixin as yixin
from gomoku_core.cli.protocol_input import Input
from gomoku_core.cli.protocol_stones import (
    Stone,
    board_for_our_move,
    read_move,
    read_stone,
    write_move,
)
from gomoku_core.cli.protocol_terms import RULE_NUMBERS, ProtocolError, Terms
from gomoku_core.collector import collector_paused
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Play, Record
from gomoku_core.game.actions import merge_choices
from gomoku_core.game.seats import Level
from gomoku_core.rules import PASS, SIZES, Board, Decision, Move, Opening, Point, Rule
from gomoku_core.steps import then

T = TypeVar("T")

_ROW = re.compile(r"[-0-9, ]+|DONE", re.IGNORECASE)


class _Ended(Exception):  # noqa: N818
    """The manager has sent `END`."""


class Brain:
    def __init__(
        self,
        level: Level,
        seed: int | None = None,
        verbose: bool = False,
        weights: Weights | None = None,
    ) -> None:
        self._level, self._seed, self._verbose = level, seed, verbose
        self._engines = {rule: Engine(weights=weights) for rule in Rule}
        """An engine for each rule, since `INFO rule` may come after `START` has prepared them."""

        self._terms = Terms()
        self._board_size: int | None = None
        self._stones: list[Stone] = []
        self._input = Input.of([])
        self._skips_rows = False
        self._blocked: set[Move] = set()
        """The points that Yixin-Board's user has barred the engine from."""

    def replies(self, lines: Iterable[str]) -> Iterator[str]:
        """Answer a manager's lines until `END`."""
        self._input = lines if isinstance(lines, Input) else Input.of(lines)
        for line in self._input:
            # Skip the data rows of an unknown command, which has already been answered.
            if self._skips_rows and _ROW.fullmatch(line):
                continue
            name, *rest = line.split(maxsplit=1)
            self._skips_rows = False
            try:
                yield from self._answer(name.upper(), "".join(rest))
            except _Ended:
                return
            except ProtocolError as error:
                yield f"ERROR {error}"
            except GomokuError as error:
                yield f"ERROR {str(error).replace('×', 'x')}"

    def _answer(self, name: str, argument: str) -> Iterator[str]:
        self._terms.is_yixin |= name.startswith("YX")
        match name:
            case "END":
                raise _Ended
            case "START" | "RESTART" | "RECTSTART":
                self._terms.is_yixin |= name == "START" and " " in argument
                self._start(str(self._size) if name == "RESTART" else argument)
                yield "OK"
            case "INFO":
                self._apply_info(argument)
            case "BEGIN":
                yield from self._move(self._stones)
            case "TURN":
                theirs = Stone(read_move(argument, self._size), False)
                yield from self._move([*self._stones, theirs])
            case "BOARD":
                yield from self._move(self._read_stones())
            case "SWAP2BOARD":
                yield from self._swap2_board(self._rows())
            case "TAKEBACK":
                self._take_back(argument)
                yield "OK"
            case "ABOUT":
                yield f'name="gomoku-core", version="{__version__}"'
            case _:
                yield from self._answer_yixin(name, argument)

    def _answer_yixin(self, name: str, argument: str) -> Iterator[str]:
        match name:
            case "YXBOARD":
                stones = self._read_stones()
                board_for_our_move(stones, self._terms, self._size)
                self._stones = stones
            case "YXSHOWFORBID":
                yield yixin.forbidden(board_for_our_move(self._stones, self._terms, self._size))
            case "YXNBEST":
                if not re.fullmatch(r"[1-9][0-9]{0,2}", argument):
                    raise ProtocolError(f"expected a number of moves but got {argument[:40]!a}")
                yield from self._rank(int(argument))
            case "YXBALANCEONE" | "YXBALANCETWO":
                yield from self._balance(1 if name == "YXBALANCEONE" else 2)
            case "YXSEARCHDEFEND":
                yield from self._defend()
            case "YXBLOCK":
                self._blocked |= {read_move(row, self._size) for row in self._rows()}
            case "YXBLOCKUNDO":
                self._blocked -= {read_move(row, self._size) for row in self._rows()}
            case "YXBLOCKRESET":
                self._blocked = set()
            case "YXSHOWINFO":
                yield from yixin.LIMITS
            case "YXHASHCLEAR" if self._board_size:
                self._engine.forget(self._terms.board(self._size))
            case "YXSTOP" | "YXHASHCLEAR" | "YXBLOCKPATHRESET":
                pass
            case "YXQUERYDATABASEALL":
                self._rows()  # Yixin-Board asks after every move, but we have no database.
            case _ if name in openings.STEPS:
                yield from self._opening_step(name, argument)
            case _:
                self._skips_rows = name.startswith("YX")
                yield f"UNKNOWN {name[:40]!a}"

    @property
    def _size(self) -> int:
        if self._board_size is None:
            raise ProtocolError("no game has begun; send START first")
        return self._board_size

    @property
    def _engine(self) -> Engine:
        return self._engines[self._terms.chosen_rule()]

    def _start(self, sides: str) -> None:
        size, *others = sides.replace(",", " ").split() or [""]
        if others not in ([], [size]):
            raise ProtocolError("only square boards are supported")
        if size not in map(str, SIZES):
            raise ProtocolError(f"the size must be {SIZES[0]} to {SIZES[-1]}, not {size[:40]!a}")
        self._board_size, self._stones = int(size), []
        self._terms.start_game()
        for rule, engine in self._engines.items():
            is_expected = rule in RULE_NUMBERS or rule is self._terms.rule
            if is_expected and self._size in rule.sizes:  # A misfit is reported at the first move.
                engine.prepare(Board(rule, self._size))

    def _apply_info(self, argument: str) -> None:
        key, *value = argument.lower().split() or [""]
        self._terms.update(key, " ".join(value))
        for engine in self._engines.values():
            engine.limit_memory(self._terms.megabytes())

    def _rows(self) -> list[str]:
        rows: list[str] = []
        for row in self._input:
            if row.upper() == "DONE":
                return rows
            if row.upper() == "END":
                break
            rows.append(row)
        raise _Ended

    def _read_stones(self) -> list[Stone]:
        return [read_stone(row, self._size) for row in self._rows()]

    def _take_back(self, place: str) -> None:
        move = read_move(place, self._size)
        remaining = [stone for stone in self._stones if stone.move != move]
        if remaining == self._stones:
            raise ProtocolError(f"there is no stone on {place}")
        self._stones = remaining

    def _unfinished_board(self, stones: list[Stone]) -> Board:
        board = board_for_our_move(stones, self._terms, self._size)
        if outcome := board.outcome():
            result = messages.word(f"result.{outcome.result}")
            reason = messages.word(f"termination.{outcome.termination}")
            raise ProtocolError(f"the game is over. {result}: {reason}")
        return board

    def _unblocked(self, points: Iterable[Point]) -> list[Point]:
        return [point for point in points if point not in self._blocked]

    def _allowed(self, board: Board) -> list[Point]:
        """The points to choose among. Empty if the choice is free, as when all are blocked."""
        return self._unblocked(board.legal_points()) if self._blocked else []

    def _move(
        self, stones: list[Stone], deadline: float | None = None, among: Collection[Point] = ()
    ) -> Iterator[str]:
        deadline = deadline or monotonic() + self._terms.seconds(len(stones))
        board, engine, terms = self._unfinished_board(stones), self._engine, self._terms
        seconds, nodes = deadline - monotonic(), terms.max_node or None
        among = among or self._allowed(board)
        thinking = engine.think(board, self._level, self._seed, seconds, nodes, among=among)
        for progress in self._timed(thinking):
            if self._is_told_to_stop() or 0 < terms.max_depth <= progress.depth:
                break
        report = engine.progress
        if (self._verbose or terms.show_detail) and report and report.depth:
            depth, nodes, _, score = report
            yield f"MESSAGE Depth {depth} | Eval {yixin.write_score(score)} | Node {nodes}"
        yield self._play(stones, board, report.best if report else PASS)

    def _rank(self, count: int) -> Iterator[str]:
        """Report the best `count` lines at each depth, then play the best move."""
        terms = self._terms
        board, latest = self._unfinished_board(self._stones), Analysis(0, [])
        limit = self._limit(terms.seconds(len(self._stones)))
        analysing = self._engine.analyse(board, limit, count, among=self._allowed(board))
        for found in self._timed(analysing):
            if found:
                latest = found
                yield from yixin.ranking(found.variations, found.depth, self._size)
            if latest.variations and (
                0 < terms.max_depth <= latest.depth or self._is_told_to_stop()
            ):
                break
        best = latest.variations[0].line[0] if latest.variations else PASS
        yield self._play(self._stones, board, best)

    def _balance(self, count: int) -> Iterator[str]:
        """Answer with the one or two moves that leave the game most balanced."""
        from gomoku_core.study.analysis import find_balance  # It is slow to import.

        board, seconds = self._unfinished_board(self._stones), self._terms.seconds()
        found = self._latest(find_balance(self._engine, board, count), seconds)
        fitting = [each for each in found.variations if self._blocked.isdisjoint(each.line)]
        if not fitting:
            yield from self._move(self._stones)
            return
        yield from yixin.ranking(fitting, 1, self._size)
        first, *others = fitting[0].line
        answer = self._play(self._stones, board, first)
        yield " ".join([answer, *(write_move(move, self._size) for move in others)])

    def _defend(self) -> Iterator[str]:
        """List the defences to the opponent's threat, and answer with the best of them."""
        from gomoku_core.study.analysis import map_defences  # It is slow to import.

        board, seconds = self._unfinished_board(self._stones), self._terms.seconds()
        deadline = monotonic() + seconds
        threat, _, holding = self._latest(map_defences(self._engine, board), seconds / 2)
        yield from yixin.defences(threat, holding, self._size)
        yield from self._move(self._stones, deadline, self._unblocked(holding))

    def _latest(self, findings: Iterable[T | float | None], seconds: float) -> T:
        """Return the last finding when the time is up, or the first one if it comes later."""
        deadline, latest = monotonic() + seconds, None
        for found in self._timed(findings):
            if found is not None and not isinstance(found, int | float):
                latest = found
            if latest is not None and (monotonic() >= deadline or self._is_told_to_stop()):
                break
        assert latest is not None
        return latest

    def _limit(self, seconds: float) -> Limit:
        return Limit(seconds, self._terms.max_node or inf)

    def _play(self, stones: list[Stone], board: Board, move: Move) -> str:
        board.push(move)
        self._stones = [*stones, Stone(move, True)]
        return write_move(move, self._size)

    def _timed(self, steps: Iterable[T]) -> Iterator[T]:
        """Run `steps`, counting their time, and stop if `END` arrives meanwhile.

        An `END` that was already queued does not interrupt, so that a piped script gets its
        answers.
        """
        is_scripted, last = "END" in self._input.waiting(), monotonic()
        with collector_paused():
            for step in steps:
                now = monotonic()
                self._terms.spent, last = self._terms.spent + now - last, now
                if not is_scripted and "END" in self._input.waiting():
                    raise _Ended
                yield step

    def _is_told_to_stop(self) -> bool:
        return "YXSTOP" in self._input.waiting()

    def _opening_step(self, name: str, argument: str) -> list[str]:
        opening, stones, actions = openings.STEPS[name]
        moves = [stone.move for stone in self._stones] if stones else []
        if stones and opening is Opening.SOOSYRV:  # These commands bring their own stones.
            moves = [read_move(row, self._size) for row in self._rows()]
        rule = Rule.RENJU if opening.needs_renju else self._terms.board(self._size).rule
        game = Game(Record(rule, self._size, opening=opening))
        for play in openings.plays_before(name, argument, moves):
            game.play(play)
        plays = self._play_opening(game, monotonic() + self._terms.seconds(), actions)
        return openings.messages(name, plays, self._size)

    def _play_opening(self, game: Game, deadline: float, max_actions: float = inf) -> list[Play]:
        """Act in the opening until it is the opponent's turn, and return what was played."""
        engine, plays = self._engines[game.record.rule], list[Play]()
        our_seat, rng = game.acting_seat, Random(self._seed)
        while game.stage.step and game.acting_seat == our_seat and len(plays) < max_actions:
            seconds = (deadline - monotonic()) / 2  # Keep half for the actions that may follow.
            limit, seed = self._limit(seconds), rng.getrandbits(32)
            acting = opponents.act(engine, game, self._level, limit, seed)
            for _ in self._timed(then(acting, plays.append)):
                pass
            game.play(plays[-1])
        return plays

    def _swap2_board(self, rows: list[str]) -> Iterator[str]:
        """Take our turn in Swap2: propose stones, or take a colour and, if White, also move."""
        if len(rows) not in (0, 3, 5):
            raise ProtocolError(f"SWAP2BOARD takes 0, 3 or 5 stones, not {len(rows)}")
        deadline, rule = monotonic() + self._terms.seconds(), self._terms.board(self._size).rule
        game = Game(Record(rule, self._size, opening=Opening.SWAP2))
        moves = [read_move(row, self._size) for row in rows]
        for play in merge_choices(Opening.SWAP2, moves, [Decision.ADD_TWO] * (len(rows) == 5)):
            game.play(play)

        our_seat = game.acting_seat
        self._play_opening(game, deadline)

        # Assume that the last stone is ours and the opponent moves next, until told otherwise.
        all_moves, is_our_move = game.board.moves, game.acting_seat == our_seat
        stones = [Stone(move, ply % 2 == is_our_move) for ply, move in enumerate(all_moves)]
        if is_our_move:
            yield from self._move(stones, deadline)
        else:
            self._stones = stones
            added = all_moves[len(rows) :]
            yield " ".join(write_move(move, self._size) for move in added) or "SWAP"
