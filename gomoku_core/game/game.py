"""A game: a cursor on a record. Every action is checked, and a refused one changes nothing."""

from __future__ import annotations

from gomoku_core.errors import IllegalMoveError
from gomoku_core.game.actions import Action, Play, parse_play
from gomoku_core.game.record import Node, Record
from gomoku_core.game.seats import Seat
from gomoku_core.rules import Board, Color, Outcome, Pass, Point, Termination
from gomoku_core.rules.opening import Stage, require_fit


class Game:
    """A cursor on `record`, at the end of its main line. The default is a new freestyle game."""

    def __init__(self, record: Record | None = None) -> None:
        self.record = record or Record()
        self.go_to(self.record.root.end())

    @classmethod
    def up_to_fault(cls, record: Record) -> Game:
        """Open `record` at the last legal move of its main line."""
        game = cls(record.with_line([]))
        game.record = record
        game.go_to(record.root)
        game.seek(len(game.line))
        return game

    @property
    def board(self) -> Board:
        """A copy of the board at the cursor. To change the game, use `play`."""
        return self._board.copy()

    @property
    def node(self) -> Node:
        """The node at the cursor."""
        return self._line[self._ply - 1] if self._ply else self.record.root

    @property
    def line(self) -> tuple[Node, ...]:
        """The whole line that `undo` and `redo` move along, including nodes after the cursor."""
        return tuple(self._line)

    @property
    def ply(self) -> int:
        """The number of nodes in `line` up to the cursor."""
        return self._ply

    @property
    def turn(self) -> Color:
        """The colour of the next stone."""
        return self._board.turn

    @property
    def stage(self) -> Stage:
        """The state of the opening rule at the cursor."""
        return self._stages[self._ply]

    @property
    def actor(self) -> Color:
        """The colour of the player who acts next. It differs from `turn` only during an opening."""
        return self.stage.step.by if self.stage.step else self.turn

    @property
    def acting_seat(self) -> int:
        return self._acting_seats[self._ply]

    def seat_acting_at(self, ply: int) -> int:
        """The seat, 0 or 1, that is to act once `ply` nodes of `line` have been played."""
        return self._acting_seats[ply]

    def seat_of(self, color: Color | str) -> Seat:
        """The player who holds `color` at the cursor."""
        return self.record.seats[self.stage.seat_with(Color(color))]

    def time_left(self) -> list[int] | None:
        """Each seat's milliseconds at the start of the current turn, or None with no clock."""
        if not (clock := self.record.clock):
            return None
        left = [1000 * clock.seconds] * 2
        for ply, node in enumerate(self._line[: self._ply]):
            seat, following = self._acting_seats[ply : ply + 2]
            spent = node.milliseconds or 0
            if isinstance(node.action, Outcome):
                left[seat] = max(0, left[seat] - spent)
            else:
                left[seat] = clock.after(left[seat], spent, seat != following)
        return left

    def outcome(self) -> Outcome | None:
        """The result at the cursor, if any. A result on the board outranks a declared one."""
        action = self.node.action
        return self._board.outcome() or (action if isinstance(action, Outcome) else None)

    def play(
        self, move: Play | str, milliseconds: int | None = None, *, promote: bool = True
    ) -> Node:
        """Play a move or a step of the opening, or raise `IllegalMoveError` and change nothing.

        It continues the main line, and what had been played from here stays as a variation.
        With `promote=False` it is the new move that becomes the variation.
        """
        play = parse_play(move)
        self._require_in_progress()
        self.stage.check(play, self._board)
        if isinstance(play, Point | Pass):
            self.board.push(play)  # `board` is a copy, so this only checks the move.
        return self._append(play, milliseconds, promote)

    def resign(self, color: Color | str | None = None, milliseconds: int | None = None) -> Node:
        """Resign for `color`, by default whoever is to act. `undo` takes it back."""
        loser = Color(color or self.actor)
        return self.declare(Outcome(loser.opponent, Termination.RESIGNATION), milliseconds)

    def declare(self, outcome: Outcome, milliseconds: int | None = None) -> Node:
        """End the game with a result that is not on the board, such as a loss on time."""
        self._require_in_progress()
        return self._append(outcome, milliseconds, promote=True)

    def can_undo(self) -> bool:
        return self._ply > 0

    def can_redo(self) -> bool:
        return self._ply < len(self._line)

    def undo(self) -> None:
        if not self.can_undo():
            raise IllegalMoveError("move.nothing_to_undo")
        if self.node.move:
            self._board.pop()
        self._ply -= 1

    def redo(self) -> None:
        if not self.can_redo():
            raise IllegalMoveError("move.nothing_to_redo")
        if move := self._line[self._ply].move:
            self._board.push(move, strict=False)
        self._ply += 1

    def seek(self, ply: int) -> None:
        """Undo or redo until `ply` nodes of `line` have been played."""
        if not 0 <= ply <= len(self._line):
            raise IllegalMoveError("move.nothing_to_undo" if ply < 0 else "move.nothing_to_redo")
        while self._ply > ply:
            self.undo()
        while self._ply < ply:
            self.redo()

    def go_to(self, node: Node) -> None:
        """Put the cursor on any node of the record, and follow the line that runs through it.

        `IllegalMoveError` names a move on the way there that breaks the rules.
        Beyond `node`, the line stops short of such a move.
        """
        path, record = node.path(), self.record
        if (path[0].parent if path else node) is not record.root:
            raise ValueError("the node belongs to another record")
        board = Board(record.rule, record.size, record.setup)
        require_fit(record.opening, board)
        line, stages = list[Node](), [Stage.first(record.opening)]
        acting_seats = [_acting_seat(stages[0], board)]
        for ahead in node.end().path():
            if board.outcome() and isinstance(ahead.action, Outcome) and not ahead.children:
                # Files often declare the result that the board already shows. Skip that node.
                break
            try:
                stages.append(_replay(ahead, stages[-1], board))
            except IllegalMoveError as error:
                if len(line) < len(path):
                    raise error.at(move=len(board.moves) + 1) from None
                break
            line.append(ahead)
            acting_seats.append(_acting_seat(stages[-1], board))
        self._board, self._line, self._ply = board, line, len(line)
        self._stages, self._acting_seats = stages, acting_seats
        self.seek(min(len(path), len(line)))

    def _require_in_progress(self) -> None:
        if self.outcome():
            raise IllegalMoveError("move.game_over")

    def _append(self, action: Action, milliseconds: int | None, promote: bool) -> Node:
        if node := self.node.child(action):
            self.go_to(node)
        else:
            node = self.node.add(action)
            stage = _replay(node, self.stage, self._board)
            self._line[self._ply :] = [node]
            self._ply += 1
            self._stages[self._ply :] = [stage]
            self._acting_seats[self._ply :] = [_acting_seat(stage, self._board)]
        if milliseconds is not None:
            node.milliseconds = milliseconds
        if promote:
            node.promote()
        return node


def _replay(node: Node, stage: Stage, board: Board) -> Stage:
    """Carry out a recorded action on `board`, and return the stage after it."""
    action = node.action
    if board.outcome() or (node.parent and isinstance(node.parent.action, Outcome)):
        raise IllegalMoveError("move.game_over")
    if action is None or isinstance(action, Outcome):
        return stage
    stage.check(action, board, strict=False)
    if node.move:
        board.push(node.move, strict=False)
    return stage.after(action)


def _acting_seat(stage: Stage, board: Board) -> int:
    return stage.seat_with(stage.step.by if stage.step else board.turn)
