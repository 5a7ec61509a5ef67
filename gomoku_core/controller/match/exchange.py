"""What two devices have told each other about a game, apart from its moves."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple, get_args

from gomoku_core.controller.protocol.snapshots import Reaction, RelayState, RequestKind
from gomoku_core.formats.stored import one_of, typed


class Moment(NamedTuple):
    """A point in a series of games. A later one compares as greater."""

    round: int
    undos: int
    ply: int


@dataclass
class Side:
    """One player's latest word. Every field only grows, so old and repeated views do no harm."""

    key: str = ""
    """The public key with which this player signs, in an online game."""

    asks: dict[RequestKind, Moment] = field(default_factory=dict)
    declines: dict[RequestKind, Moment] = field(default_factory=dict)
    """When the other player made each request that this one has declined."""

    reaction: tuple[int, Reaction] = (0, "hello")
    """How many reactions this player has sent, and the last of them."""

    turn: tuple[int, int] = (0, 0)
    """By this player's own clock: when they last moved, and when they ended the turn before that.
    They judge a claim of a win on time by these."""

    def absorb(self, other: Side) -> None:
        for own, more in ((self.asks, other.asks), (self.declines, other.declines)):
            own.update({kind: max(at, own.get(kind, at)) for kind, at in more.items()})
        self.reaction, self.turn = max(self.reaction, other.reaction), max(self.turn, other.turn)

    @classmethod
    def restored(cls, stored: dict[str, Any]) -> Side:
        def moments(name: str) -> dict[RequestKind, Moment]:
            return {
                one_of(kind, *get_args(RequestKind)): Moment(*map(whole_number, at))
                for kind, at in stored[name].items()
            }

        (count, reaction), (began, lasted) = stored["reaction"], stored["turn"]
        return cls(
            typed(stored["key"], str),
            moments("asks"),
            moments("declines"),
            (whole_number(count), one_of(reaction, *get_args(Reaction))),
            (whole_number(began), whole_number(lasted)),
        )


class Seal(NamedTuple):
    """A player's proof, to their own other devices, that they made the first `plies` of a line."""

    plies: int = 0
    digest: str = ""


class Online(NamedTuple):
    """What this device needs in order to take part in an online game."""

    tag: str
    """The name under which the relays hold the game's events."""

    invitation: str
    """The fragment of the invitation link, which holds the game's secret."""

    relays: list[str]
    private_key: str
    public_key: str


class Connection(NamedTuple):
    """The carrier's latest report. It is not stored."""

    relays: RelayState = "connecting"
    is_friend_here: bool = False

    is_delivered: bool = False
    """Whether our latest view has been handed over."""

    refusal: str = ""
    """The catalogue key that says why the friend's newest view was refused."""


@dataclass
class Exchange:
    """Changed only by the referee and the carriers, in `controller.remote`."""

    round: int = 0
    """How many rematches have come before this game."""

    ours: Side = field(default_factory=Side)
    theirs: Side = field(default_factory=Side)

    their_seal: Seal = field(default_factory=Seal)
    """The friend's latest, which each of our views hands back to them."""

    disputed_plies: int = 0
    """The length of our line when the friend last showed another move of their own."""

    their_stage: tuple[int, ...] = ()
    """The highest `View.stage` that the friend has shown."""

    online: Online | None = None

    is_guest_named: bool = False
    """Whether the host's choice of guest has reached this device. It is then final."""

    connection: Connection = field(default_factory=Connection)

    spent_views: frozenset[str] = frozenset()
    """Those of the views last heard that can add nothing more. They are not stored."""

    @property
    def is_spectator(self) -> bool:
        """A spectator follows the guest's seat as another device would, but cannot sign for it."""
        return self.online is not None and self.online.public_key != self.ours.key

    def stored(self) -> dict[str, Any]:
        return {
            "round": self.round,
            "ours": asdict(self.ours),
            "theirs": asdict(self.theirs),
            "their_seal": self.their_seal,
            "disputed_plies": self.disputed_plies,
            "their_stage": self.their_stage,
            "online": self.online,
            "is_guest_named": self.is_guest_named,
        }

    @classmethod
    def restored(cls, stored: dict[str, Any]) -> Exchange:
        sides = Side.restored(stored["ours"]), Side.restored(stored["theirs"])
        online = Online(*stored["online"]) if stored["online"] else None
        seal, disputed = Seal(*stored["their_seal"]), whole_number(stored["disputed_plies"])
        is_named = typed(stored["is_guest_named"], bool)
        stage = tuple(map(whole_number, stored["their_stage"]))
        return cls(whole_number(stored["round"]), *sides, seal, disputed, stage, online, is_named)


def whole_number(value: object) -> int:
    if type(value) is not int or not 0 <= value < 2**53:
        raise ValueError(f"{value!r} is not a count")
    return value
