"""What the coach shows when a game has ended."""

from typing import Literal, TypedDict

from gomoku_core.controller.protocol.learning import Topic
from gomoku_core.controller.protocol.snapshots import MatchSetup, Phrase


class HelpOffer(TypedDict):
    """Taking it opens the lesson on `topic`, or starts a game with `setup`."""

    kind: Literal["lesson", "threats", "easier", "handicap"]
    topic: Topic | None
    setup: MatchSetup | None


class Recap(TypedDict):
    """One sentence on the move with that `number`, which was on the point `played`.

    `retry_ply` is where "Try again from there" starts.
    """

    phrase: Phrase
    number: int
    played: str | None
    retry_ply: int | None
    offer: HelpOffer | None
