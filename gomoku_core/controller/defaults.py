"""What the build writes into the page, so that it can be drawn before Python has loaded."""

from gomoku_core.coach.puzzles import Puzzle, shipped_links
from gomoku_core.controller.controller import first_context
from gomoku_core.controller.modes.play.mode import PlayMode
from gomoku_core.controller.protocol.replies import Defaults, PuzzleLink
from gomoku_core.controller.remote.messages import LONGEST_MESSAGE
from gomoku_core.formats.limits import MOST_MEGABYTES
from gomoku_core.game import DEFAULT_LEVEL, LEVELS, Classic
from gomoku_core.game.seats import TIMED_LEVEL
from gomoku_core.rules import Opening, Rule


def defaults() -> Defaults:
    context = first_context(seed=0)
    context.match.game.record.id = ""  # The same build must give the same page.
    puzzles = (Puzzle.from_link(f"#puzzle={n}") for n in range(1, len(shipped_links()) + 1))
    from_the_shortest = sorted(puzzles, key=lambda puzzle: puzzle.moves)
    return {
        "snapshot": PlayMode(context).snapshot(),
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
        "puzzles": [
            PuzzleLink(link=p.link(), kind=p.kind, moves=p.moves) for p in from_the_shortest
        ],
        "most_megabytes": MOST_MEGABYTES,
        "longest_message": LONGEST_MESSAGE,
    }
