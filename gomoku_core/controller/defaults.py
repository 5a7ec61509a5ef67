"""What the build writes into the page, so that it can be drawn before Python has loaded."""

from gomoku_core.controller.match.handicap import HANDICAPS
from gomoku_core.controller.protocol.replies import Defaults
from gomoku_core.controller.remote.view import MAX_VIEW_LENGTH
from gomoku_core.controller.state import State
from gomoku_core.formats.limits import MAX_MEGABYTES
from gomoku_core.game import DEFAULT_LEVEL, LEVELS, Classic
from gomoku_core.game.seats import ADAPTIVE, TIMED_LEVEL
from gomoku_core.messages import LANGUAGES
from gomoku_core.rules import Opening, Rule


def defaults() -> Defaults:
    state = State(seed=0)
    state.match.game.record.id = ""  # The same build must give the same page.
    return {
        "snapshot": state.mode.snapshot(),
        "languages": list(LANGUAGES),
        "first_visits": {
            "vi": {"rule": Rule.CARO6, "board": "paper"},
            "cs": {"rule": Rule.FREESTYLE, "board": "paper"},
            "ko": {"rule": Rule.OMOK, "board": "wood"},
        },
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
        "adaptive": ADAPTIVE,
        "handicaps": list(HANDICAPS),
        "max_megabytes": MAX_MEGABYTES,
        "longest_message": MAX_VIEW_LENGTH,
    }
