"""The file that was last opened, kept so that the player can choose among its games."""

from dataclasses import dataclass

from gomoku_core.controller.match.match import Match
from gomoku_core.controller.match.parts import Origin
from gomoku_core.controller.match.source import MAX_NODES_SAVED_WHOLE, Source, key_of
from gomoku_core.controller.saving import name_by_content
from gomoku_core.errors import GomokuError
from gomoku_core.formats.draft import Entry, Layout
from gomoku_core.formats.recognition import scan
from gomoku_core.game.record import has_more_nodes
from gomoku_core.rules import DEFAULT_SIZE
from gomoku_core.steps import Steps


@dataclass
class OpenedFile:
    entries: list[Entry]
    key: str

    layout: Layout | None
    """How its lines of moves were read, if they can be read in two ways."""

    salt: bytes
    """Hashed into each game's id, so that the same moves in another file count as another game."""

    salvaged: Match | None = None
    """The legal part of the last game that could not be opened."""

    def load(self, index: int) -> Steps[Match]:
        """Raises for a game with a fault, and keeps the moves before the fault in `salvaged`."""
        self.salvaged = None
        if index not in range(len(self.entries)):
            raise GomokuError("read.no_game")
        draft = yield from self.entries[index].load()
        name_by_content(draft.record, b"%d %b" % (index, self.salt))
        is_large = has_more_nodes(draft.record, MAX_NODES_SAVED_WHOLE)
        source = Source(self.key, index, self.layout) if is_large else None
        is_guessed = not draft.stated_rule
        try:
            return Match(draft.open(), origin=Origin(True, is_guessed), source=source)
        except GomokuError:
            game = draft.salvage()
            game.node.children.clear()
            game.go_to(game.node)
            if source:
                source.mark(game.node)
            self.salvaged = Match(game, origin=Origin(True, is_guessed), source=source)
            raise


def open_file(data: bytes, layout: Layout | None) -> Steps[OpenedFile]:
    entries = yield from scan(data, DEFAULT_SIZE, layout)
    layout = layout or next((each.layout for each in entries if each.layout), None)
    return OpenedFile(entries, key_of(data), layout, b"%d %b" % (len(data), data[:100_000]))
