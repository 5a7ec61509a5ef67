"""A game: a cursor on a record, whose every step is checked and happens whole or not at all."""

from __future__ import annotations

from gomoku_core.errors import IllegalMoveError
from gomoku_core.game.record import Action, Node, Record
from gomoku_core.game.seats import Seat
from gomoku_core.rules import Board, Color, Move, Outcome, Termination, parse_move


class Game:
    """Opens `record` at the end of its main line, or starts a freestyle game on 15x15."""

    def __init__(self, record: Record | None = None) -> None:
        self.record = record or Record()
        self.go_to(self.record.root.end())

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
        """The line that `undo` and `redo` walk along, to its end."""
        return tuple(self._line)

    @property
    def ply(self) -> int:
        """How many nodes of `line` have been played."""
        return self._ply

    @property
    def turn(self) -> Color:
        return self._board.turn

    def seat_of(self, color: Color | str) -> Seat:
        return self.record.seats[0 if Color(color) is Color.BLACK else 1]

    def outcome(self) -> Outcome | None:
        """How the game stands ended at the cursor. The board outranks a declared result."""
        action = self.node.action
        return self._board.outcome() or (action if isinstance(action, Outcome) else None)

    def play(self, move: Move | str, milliseconds: int | None = None) -> Node:
        """Play a move, or raise `IllegalMoveError` and change nothing.

        The move continues the main line. What had been played from here stays as a variation.
        """
        move = parse_move(move)
        self._require_in_progress()
        self.board.push(move)  # On a copy, since only the checks are wanted here.
        return self._append(move, milliseconds)

    def resign(self, color: Color | str | None = None, milliseconds: int | None = None) -> Node:
        """Resign for `color`, by default the side to move. `undo` takes it back."""
        loser = Color(color or self.turn)
        self._require_in_progress()
        return self._append(Outcome(loser.opponent, Termination.RESIGNATION), milliseconds)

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

    def go_to(self, node: Node) -> None:
        """Put the cursor on any node of the record, and follow the line that runs through it.

        That whole line is checked first: `IllegalMoveError` names a move that breaks the rules.
        """
        line = node.end().path()
        if (line[0].parent if line else node) is not self.record.root:
            raise ValueError("the node belongs to another record")
        board = self._replay(line)
        if board.outcome() and line and not line[-1].move:
            line.pop()  # A file often declares what the board already shows; that is no step.
        ply = min(len(node.path()), len(line))
        for ahead in line[ply:]:
            if ahead.move:
                board.pop()
        self._board, self._line, self._ply = board, line, ply

    def _replay(self, line: list[Node]) -> Board:
        board = Board(self.record.rule, self.record.size, self.record.setup)
        for number, node in enumerate(line, start=1):
            if node.move:
                try:
                    board.push(node.move, strict=False)
                except IllegalMoveError as error:
                    raise error.at(move=number) from None
            elif node.children:
                raise IllegalMoveError("move.game_over").at(move=number)
        return board

    def _require_in_progress(self) -> None:
        if self.outcome():
            raise IllegalMoveError("move.game_over")

    def _append(self, action: Action, milliseconds: int | None) -> Node:
        if node := next((child for child in self.node.children if child.action == action), None):
            self.go_to(node)
        else:
            node = self.node.add(action)
            self._line[self._ply :] = [node]
            self.redo()
        if milliseconds is not None:
            node.milliseconds = milliseconds
        node.promote()
        return node
