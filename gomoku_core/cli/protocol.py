"""`gomoku brain`: the engine's side of the Gomocup protocol."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random
from time import monotonic

from gomoku_core import __version__, messages
from gomoku_core.ai.analysis import Analyst
from gomoku_core.ai.appraisal import WIN, WON
from gomoku_core.ai.swap import Negotiator
from gomoku_core.ai.weights import Weights
from gomoku_core.cli.protocol_stones import (
    Stone,
    board_for_our_move,
    read_move,
    read_stone,
    write_move,
)
from gomoku_core.cli.protocol_terms import ProtocolError, Terms
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game, Record
from gomoku_core.game.actions import weave
from gomoku_core.game.seats import Level
from gomoku_core.rules import SIZES, Board, Decision, Opening
from gomoku_core.steps import finish


class Brain:
    def __init__(
        self,
        level: Level,
        seed: int | None = None,
        verbose: bool = False,
        weights: Weights | None = None,
    ) -> None:
        self._level, self._seed, self._verbose = level, seed, verbose
        self._engine = Analyst(weights=weights)
        self._terms = Terms()
        self._board_size: int | None = None
        self._stones: list[Stone] = []

    def replies(self, lines: Iterable[str]) -> Iterator[str]:
        """Answer a manager's lines until `END`, reading no further than each answer needs."""
        commands = filter(None, (line.strip().removeprefix("\ufeff") for line in lines))
        for line in commands:
            name, *rest = line.split(maxsplit=1)
            if name.upper() == "END":
                return
            try:
                yield from self._answer(name.upper(), "".join(rest), commands)
            except ProtocolError as error:
                yield f"ERROR {error}"
            except GomokuError as error:
                yield f"ERROR {str(error).replace('×', 'x')}"

    def _answer(self, name: str, argument: str, commands: Iterator[str]) -> Iterator[str]:
        match name:
            case "START" | "RESTART":
                self._start(argument if name == "START" else str(self._size))
                yield "OK"
            case "INFO":
                self._inform(argument)
            case "BEGIN":
                yield from self._move(self._stones)
            case "TURN":
                yield from self._move(
                    [*self._stones, Stone(read_move(argument, self._size), False)]
                )
            case "BOARD":
                if (rows := _until_done(commands)) is not None:
                    yield from self._move([read_stone(row, self._size) for row in rows])
            case "SWAP2BOARD":
                if (rows := _until_done(commands)) is not None:
                    yield from self._swap2(rows)
            case "TAKEBACK":
                self._take_back(argument)
                yield "OK"
            case "ABOUT":
                yield f'name="gomoku-core", version="{__version__}"'
            case "RECTSTART":
                raise ProtocolError("only square boards are supported")
            case _:
                yield f"UNKNOWN {name[:40]!a}"

    @property
    def _size(self) -> int:
        if self._board_size is None:
            raise ProtocolError("no game has begun; send START first")
        return self._board_size

    def _start(self, size: str) -> None:
        if size not in map(str, SIZES):
            raise ProtocolError(f"the size must be {SIZES[0]} to {SIZES[-1]}, not {size[:40]!a}")
        self._board_size, self._stones = int(size), []
        self._warm_up()

    def _inform(self, argument: str) -> None:
        key, *value = argument.lower().split() or [""]
        self._terms.update(key, " ".join(value))
        if key == "max_memory":
            self._engine.limit_memory(self._terms.megabytes())

    def _warm_up(self) -> None:
        """Build the tables off the clock. A rule that does not fit is reported with the move."""
        with suppress(ProtocolError, GomokuError):
            self._engine.prepare(Board(self._terms.game_rule(), self._size))

    def _take_back(self, place: str) -> None:
        move = read_move(place, self._size)
        remaining = [stone for stone in self._stones if stone.move != move]
        if remaining == self._stones:
            raise ProtocolError(f"there is no stone on {place}")
        self._stones = remaining

    def _move(self, stones: list[Stone], deadline: float | None = None) -> Iterator[str]:
        deadline = deadline or monotonic() + self._terms.seconds()
        board = board_for_our_move(stones, self._terms.game_rule(), self._size)
        if outcome := board.outcome():
            result = messages.word(f"result.{outcome.result}")
            reason = messages.word(f"termination.{outcome.termination}")
            raise ProtocolError(f"the game is over. {result}: {reason}")

        seconds, nodes = deadline - monotonic(), self._terms.max_node or None
        move = self._engine.choose(board, self._level, self._seed, seconds, nodes)
        board.push(move)
        self._stones = [*stones, Stone(move, True)]
        if self._verbose and (report := self._engine.progress) and report.depth:
            depth, nodes, _, score = report
            yield f"MESSAGE Depth {depth} | Eval {_score(score)} | Node {nodes}"
        yield write_move(move, self._size)

    def _swap2(self, rows: list[str]) -> Iterator[str]:
        """Do all that falls to our seat: propose stones, or take a colour and, as White, move."""
        if len(rows) not in (0, 3, 5):
            raise ProtocolError(f"SWAP2BOARD takes 0, 3 or 5 stones, not {len(rows)}")
        deadline = monotonic() + self._terms.seconds()
        game = Game(Record(self._terms.game_rule(), self._size, opening=Opening.SWAP2))
        moves = [read_move(row, self._size) for row in rows]
        for play in weave(Opening.SWAP2, moves, [Decision.ADD_TWO] * (len(rows) == 5)):
            game.play(play)

        our_seat, rng = game.acting_seat, Random(self._seed)
        while game.stage.step and game.acting_seat == our_seat:
            seconds = (deadline - monotonic()) / 2  # The rest is for what may follow.
            negotiator = Negotiator(self._engine, rng, seconds, self._terms.max_node or None)
            game.play(finish(negotiator.act(game, self._level)))

        # Until the manager says otherwise, the last stone is ours and the opponent moves next.
        all_moves, is_our_move = game.board.moves, game.acting_seat == our_seat
        stones = [Stone(move, ply % 2 == is_our_move) for ply, move in enumerate(all_moves)]
        if is_our_move:
            yield from self._move(stones, deadline)
        else:
            self._stones = stones
            added = all_moves[len(rows) :]
            yield " ".join(write_move(move, self._size) for move in added) or "SWAP"


def _until_done(commands: Iterator[str]) -> list[str] | None:
    """The rows of a list, or None if the input ends first."""
    rows: list[str] = []
    for row in commands:
        if row.upper() == "DONE":
            return rows
        rows.append(row)
    return None


def _score(score: int) -> str:
    return f"{'+' if score > 0 else '-'}M{WIN - abs(score)}" if abs(score) > WON else str(score)
