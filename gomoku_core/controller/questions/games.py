"""What the lists of stored games and chapters show besides their summaries."""

from gomoku_core.controller import saving, views
from gomoku_core.controller.protocol.replies import Stored
from gomoku_core.controller.protocol.snapshots import Thumbnail
from gomoku_core.controller.state import State
from gomoku_core.errors import GomokuError
from gomoku_core.game import Game


def thumbnail(state: State, stored: Stored) -> Thumbnail | None:
    """Where a game stands, or where a chapter's main line ends. Null if it cannot be read."""
    try:
        match, _ = saving.load(stored)
        match.game.go_to(match.head.node)
    except GomokuError:
        return None
    is_tree = match.origin.is_chapter or not match.head.moves
    return views.thumbnail((Game.up_to_fault(match.game.record) if is_tree else match.game).board)
