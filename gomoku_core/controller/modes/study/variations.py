"""Changes to the tree at the cursor. The game as it was played is never deleted."""

from collections.abc import Sequence

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.modes.study.protocol import Draw
from gomoku_core.errors import GomokuError, IllegalMoveError
from gomoku_core.game import Node, Play, Record
from gomoku_core.game.record import graft
from gomoku_core.rules import Move, Offer, Point
from gomoku_core.rules.opening import Task
from gomoku_core.study.marks import Mark
from gomoku_core.study.notes import Notes

_MAX_LABEL_LENGTH = 3


class Variations:
    def __init__(self, match: Match, before_merge: Record | None = None) -> None:
        self.match = match
        if match.origin.is_chapter:
            match.forget_head()

        self.before_merge = before_merge
        """The tree before the last merge, for Undo. Cleared by the next edit."""

        self._deleted: list[tuple[Node, int]] = []
        self._cursor = match.game.node

        # Kept up to date at each change, since counting a large tree is slow.
        self._nodes, self._was_whole = 0, not match.is_whole

    @property
    def can_restore(self) -> bool:
        return bool(self._deleted)

    def count_nodes(self) -> int:
        if self._was_whole != self.match.is_whole:
            self._was_whole = self.match.is_whole
            self._nodes = self.match.game.record.root.count_nodes()
        return self._nodes

    def follow_cursor(self) -> bool:
        """Drop the previews that the cursor has left. Return whether it has moved."""
        game, before = self.match.game, self._cursor
        self._cursor = game.node
        self._nodes -= self.match.previews.drop_those_left(game)
        return self._cursor is not before

    def branch(self) -> Node | None:
        """The node that Delete removes: the start of the variation or, in a chapter, the cursor."""
        node, played = self.match.game.node, set(self.match.head.node.path())
        if self.match.origin.is_chapter:
            return node if node.parent else None
        for each in reversed(node.path()):
            if each in played or not each.parent:
                break
            if len(each.parent.children) > 1 or each.parent in played or not each.parent.parent:
                return each
        return None

    def transposed_move(self, notes: Notes) -> Move | None:
        """Return the first move that a transposition of this position has, if any."""
        node = self.match.game.node
        borrowed = (each for each in notes.continuations if each.node.parent is not node)
        return next((each.action for each in borrowed if isinstance(each.action, Move)), None)

    def go_on(self) -> None:
        game = self.match.game
        if not game.can_redo() and (move := self.transposed_move(Notes(game))):
            self.add(move)
        else:
            game.redo()

    def enter(self, index: int) -> None:
        game = self.match.game
        continuations = Notes(game).continuations
        if index not in range(len(continuations)):
            raise GomokuError("move.not_now")
        action, node = continuations[index]
        if node.parent is not game.node and isinstance(action, Move):
            self.add(action)
        else:
            game.go_to(node)

    def add(self, play: Play, is_preview: bool = False) -> None:
        """Play a move. It stays a preview, unsaved, if asked or if a transposition has it."""
        match, game = self.match, self.match.game
        is_new = not game.node.child(play)
        is_repeat = is_new and match.origin.is_imported and Notes(game).has_move(play)
        node = game.play(play, promote=False)
        match.note_help()
        self._nodes += is_new
        if is_new and (is_preview or is_repeat):
            match.previews.add(node, is_repeat)
        elif is_new:
            self._edited(node)

    def visit(self, points: Sequence[Point]) -> None:
        """Show a line from the start, as a preview."""
        self.match.game.seek(0)
        for point in points:
            self.add(point, is_preview=True)

    def keep_line(self) -> None:
        self._edited(self.match.game.line[-1])

    def drop_previews(self) -> None:
        self._nodes -= self.match.previews.drop_all(self.match.game)

    def add_lines(self, lines: Sequence[Sequence[Point]]) -> None:
        """Add lines at the cursor, without moving it. The first becomes the line shown."""
        game, ends = self.match.game, []
        for line in [self._playable(lines[0]), *lines[1:]]:
            node = game.node
            for play in line:
                self._nodes += not (known := node.child(play))
                node = known or node.add(play)
                self._edited(node)
            ends.append(node)
        ply = game.ply
        game.go_to(ends[0])
        game.seek(ply)
        self.match.note_help()
        self._nodes -= self.match.previews.drop_those_left(game)

    def comment(self, ply: int, text: str) -> None:
        game = self.match.game
        if ply not in range(len(game.line) + 1):
            raise GomokuError("move.not_now")
        node = [game.record.root, *game.line][ply]
        node.comment = "\n".join(text.splitlines()).strip()
        self._edited(node)

    def mark(self, command: Draw) -> None:
        """Add or remove a mark. A label with no text gets the first unused letter."""
        game, kind = self.match.game, command["kind"]
        notes, points = Notes(game), tuple(map(Point.parse, command["points"]))
        if len(set(points)) != len(points) or len(points) != 1 + (kind == "arrow"):
            raise GomokuError("move.not_now")
        for point in points:
            if not point.is_on_board(game.record.size):
                raise IllegalMoveError("move.off_board", point=point, size=game.record.size)
        taken = {each.text for each in notes.marks()} | {n.label for _, n in notes.continuations}
        free = next((each for each in "ABCDEFGHIJKLMNOPQRSTUVWXYZ" if each not in taken), "?")
        text = (command["text"].strip()[:_MAX_LABEL_LENGTH] or free) if kind == "label" else ""
        for node in notes.toggle(Mark(kind, points, text)):
            self._edited(node)

    def promote(self) -> None:
        """Make this the main line. An imported game takes its result, but a played one does not."""
        match, game = self.match, self.match.game
        game.node.promote()
        self._edited(game.line[-1])
        if match.origin.is_imported and not match.origin.is_chapter:
            ply = game.ply
            match.move_head(len(game.line))
            game.seek(ply)

    def delete(self) -> None:
        node = self.branch()
        assert node
        assert node.parent
        self._edited(self.match.game.line[-1])
        self._deleted.append((node, node.parent.children.index(node)))
        node.parent.children.remove(node)
        self._nodes -= node.count_nodes()
        self.match.game.go_to(node.parent)

    def restore(self) -> None:
        node, index = self._deleted.pop()
        assert node.parent
        game = self.match.game
        self.drop_previews()
        parent = game.record.root
        for ancestor in node.parent.path():  # A merge may have replaced these nodes since.
            parent = next(child for child in parent.children if child.action == ancestor.action)
        self._nodes -= sum(
            twin.count_nodes() for twin in parent.children if twin.action == node.action
        )
        game.go_to(graft(parent, node, index))
        self._nodes += game.node.count_nodes()
        self._edited(game.node)

    def _edited(self, node: Node) -> None:
        """Call after any change at `node`. The moves that lead to it are then saved too."""
        self.match.previews.keep(node)
        self.match.note_changed(node)
        self.before_merge = None

    def _playable(self, line: Sequence[Point]) -> list[Play]:
        """Return as much of `line` as can be played before the opening rule asks for a choice."""
        game, plays = self.match.game, list[Play]()
        board, stage = game.board, game.stage
        for point in line:
            play = Offer(point) if stage.step and stage.step.task is Task.OFFER else point
            try:
                if game.outcome():
                    raise IllegalMoveError("move.game_over")
                stage.check(play, board)
                board.push(point, strict=False)
            except IllegalMoveError:
                if not plays:
                    raise
                break
            plays.append(play)
            if isinstance(play, Offer):
                break
            stage = stage.after(play)
        return plays
