"""Drilling a repertoire: which line comes next, and when a missed one comes back."""

from collections import Counter, deque
from random import Random

from gomoku_core.game import Game, Node, Record
from gomoku_core.game.transpositions import occurrences
from gomoku_core.learn.events import Event, Log
from gomoku_core.learn.repetition import Schedule
from gomoku_core.rules import Board, Color, Point, Position
from gomoku_core.rules.symmetry import IDENTITY, SYMMETRIES, images, pattern, turned
from gomoku_core.study.rewriting import moved_setup, turning

_LINES_BEFORE_A_RETRY = 2


def due_cards(log: Log, now: int) -> dict[str, list[str]]:
    """Return the cards that are due, by record id. A card names a position that was missed."""
    schedule, due = Schedule(), dict[str, list[str]]()
    for time, what, card, _ in log.events:
        if what == "forgot":
            schedule.miss(card, time)
        elif what == "recalled":
            schedule.succeed(card, time)
        elif what == "dropped":
            schedule.drop(card)
    for card in schedule.due(now):
        due.setdefault(card.rpartition(" ")[0], []).append(card)
    return due


def color_of(card: str) -> Color:
    return _position(card).turn


class Drill:
    """One drill session with one colour. Any move that the tree has in a position is right."""

    def __init__(
        self, record: Record, start: Node, color: Color, due: list[str], seed: int
    ) -> None:
        self._record, self._start, self.color, self._rng = record, start, color, Random(seed)
        own = [card for card in due if color_of(card) is color]
        self.stale = [card for card in own if not self._node_of(card)]
        """The cards whose positions have since been deleted from the tree."""

        self.due = deque(card for card in own if card not in self.stale)
        self._retries: deque[tuple[int, str]] = deque()
        self._visits: Counter[str] = Counter()
        self._lines = 0

    def next_line(self) -> Game:
        """Start a line in a random orientation. Due cards come first, then recent misses."""
        self._lines += 1
        card = self.due[0] if self.due else None
        if not card and self._retries and self._retries[0][0] < self._lines:
            _, card = self._retries.popleft()
        node = self._node_of(card) if card else None
        return self._game_at(node or self._start, self._rng.choice(SYMMETRIES))

    def moves(self, board: Board) -> list[Point]:
        """Return every move that the tree has in this position, in each orientation that fits."""
        found = (
            images(child.action, board.size)[symmetry]
            for node, symmetries in occurrences(self._record, board.position())
            for child in node.children
            if isinstance(child.action, Point)
            for symmetry in symmetries
        )
        return [point for point in dict.fromkeys(found) if board.is_legal(point)]

    def has_questions(self) -> bool:
        board = self._game_at(self._start, IDENTITY).board
        return bool(self.due or (self.moves if board.turn is self.color else self._replies)(board))

    def comment(self, board: Board) -> str:
        comments = (node.comment for node, _ in occurrences(self._record, board.position()))
        return next(filter(None, comments), "")

    def _replies(self, board: Board) -> list[Point]:
        """The other side's moves that leave the player something to answer."""
        return [point for point in self.moves(board) if self._has_moves(board.after(point))]

    def reply(self, board: Board) -> Point | None:
        """Choose the opponent's least played reply, or None at the end of a line."""
        cards = {point: self.card(board.after(point)) for point in self._replies(board)}
        if not cards:
            return None
        point = min(cards, key=lambda each: (self._visits[cards[each]], self._rng.random()))
        self._visits[cards[point]] += 1
        return point

    def answered(self, board: Board, is_right: bool, now: int) -> list[Event]:
        """Record the first try in a position. A right answer is logged only if it was due."""
        card = self.card(board)
        if was_due := card in self.due:
            self.due.remove(card)
        if not is_right:
            self._retries.append((self._lines + _LINES_BEFORE_A_RETRY, card))
            return [Event(now, "forgot", card)]
        return [Event(now, "recalled", card)] if was_due else []

    def card(self, board: Board) -> str:
        """Name a position, whatever its move order and orientation: `id h8,i9/h9/white`."""
        stones = pattern(board.stones, board.size)
        sides = (",".join(str(at) for at, color in stones if color is side) for side in Color)
        return f"{self._record.id} {'/'.join([*sides, board.turn])}"

    def _game_at(self, node: Node, symmetry: int) -> Game:
        size = self._record.size
        setup = moved_setup(self._record.setup, turning(size, symmetry))
        record = Record(self._record.rule, size, setup)
        record.root.add_line(turned(each.move, size, symmetry) for each in node.path() if each.move)
        return Game.up_to_fault(record)

    def _has_moves(self, board: Board) -> bool:
        found = occurrences(self._record, board.position())
        return any(child.move for node, _ in found for child in node.children)

    def _node_of(self, card: str) -> Node | None:
        position = _position(card)
        if not all(at.is_on_board(self._record.size) for at in position.black | position.white):
            return None
        has_moves = self.moves(Board(self._record.rule, self._record.size, position))
        return occurrences(self._record, position)[0].node if has_moves else None


def _position(card: str) -> Position:
    black, white, turn = card.rpartition(" ")[2].split("/")
    return Position.of(filter(None, black.split(",")), filter(None, white.split(",")), turn)
