"""What the build writes into the page, so that it can be drawn before Python has loaded."""

from gomoku_core.coach.puzzles import Puzzle, shipped_links
from gomoku_core.controller.protocol.replies import Defaults, PuzzleLink
from gomoku_core.controller.remote.messages import LONGEST_MESSAGE
from gomoku_core.controller.room import Room
from gomoku_core.controller.scenes.play import PlayScene
from gomoku_core.controller.scenes.thinking import TIMED_LEVEL
from gomoku_core.formats.limits import MOST_MEGABYTES
from gomoku_core.game import DEFAULT_LEVEL, LEVELS, Classic
from gomoku_core.rules import Opening, Rule


def defaults() -> Defaults:
    room = Room(seed=0)
    room.table.game.record.id = ""  # The same build must give the same page.
    puzzles = (Puzzle.from_link(f"#puzzle={n}") for n in range(1, len(shipped_links()) + 1))
    return {
        "snapshot": PlayScene(room).snapshot(),
        "rules": [
            {
                "rule": rule,
                "sizes": list(rule.sizes),
                "openings": [opening for opening in Opening if opening.suits(rule)],
            }
            for rule in Rule
        ],
        "levels": list(LEVELS),
        "default_level": DEFAULT_LEVEL,
        "timed_level": TIMED_LEVEL,
        "classics": list(Classic),
        "puzzles": [PuzzleLink(link=p.link(), kind=p.kind, moves=p.moves) for p in puzzles],
        "most_megabytes": MOST_MEGABYTES,
        "longest_message": LONGEST_MESSAGE,
    }
