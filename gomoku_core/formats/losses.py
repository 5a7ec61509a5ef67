"""Lists what a format would lose of a record, so that the user can be told when saving."""

from typing import Literal, TypeAlias

from gomoku_core.formats import study_link
from gomoku_core.formats.rows import CONTROL
from gomoku_core.game import Player, Record
from gomoku_core.rules import Opening, Rule, Termination

Loss: TypeAlias = Literal[
    "variations",
    "comments",
    "marks",
    "players",
    "details",
    "opening",
    "clock",
    "times",
    "ending",
    "controls",
    "drawings",
    "rule",
]

_KEPT: dict[str, tuple[Loss, ...]] = {
    "text": ("ending",),
    "psq": ("times",),
    "lib": ("variations", "comments", "marks"),
    "svg": ("marks", "players", "details", "opening", "clock", "times", "ending"),
    "link": ("players", "opening", "clock", "ending"),
}


def losses(record: Record, to: str) -> list[Loss]:
    """Return what the format `to` leaves out of `record`. Each loss has a message, `lost.…`."""
    if to in ("sgf", "html"):
        return ["controls"] if _has_controls(record) else []
    root, declared = record.root, record.declared
    nodes = [root, *root.end().path()]
    held: dict[Loss, object] = {
        "variations": study_link.has_variations(record),
        "comments": any(node.comment for node in nodes),
        "marks": any(node.label or node.properties for node in nodes[1:]),
        "players": any(seat.name or seat.player is Player.AI for seat in record.seats),
        "details": record.title or record.date or root.properties,
        "opening": record.opening is not Opening.FREE,
        "clock": record.clock,
        "times": any(node.milliseconds for node in nodes),
        "ending": declared and declared.termination is not Termination.UNSTATED,
    }
    if to == "link" and study_link.write(record):
        return ["times"] if held["times"] else []
    if to == "lib":
        held |= {"drawings": _has_drawings(record), "ending": declared}
        held["rule"] = record.rule is not Rule.RENJU
    return [loss for loss, is_held in held.items() if is_held and loss not in _KEPT[to]]


def _has_drawings(record: Record) -> bool:
    """Whether the record has shapes or arrows. RenLib can store only labels and crosses."""
    names = (name for node in record.root.walk() for name, _ in node.properties)
    return any(name in ("TR", "SQ", "CR", "AR", "LN") for name in names)


def _has_controls(record: Record) -> bool:
    """Whether the heading or main line has control characters.

    A whole library would take too long.
    """
    texts = [record.title, record.date, *(seat.name for seat in record.seats)]
    for node in (record.root, *record.root.end().path()):
        texts += node.comment, node.label, *(text for _, each in node.properties for text in each)
    return any(map(CONTROL.search, texts))
