"""The order of the puzzles: within a set, from the shortest win to the longest."""

from functools import cache

from gomoku_core.coach.puzzles import shipped_links
from gomoku_core.controller.protocol.commands import NextPuzzle
from gomoku_core.controller.protocol.replies import PuzzleLink
from gomoku_core.formats.link import link_keys


@cache
def shipped() -> list[PuzzleLink]:
    puzzles = [
        PuzzleLink(link=f"#puzzle={number}", kind=keys["puzzle"], moves=int(keys["in"]))
        for number, keys in enumerate(map(link_keys, shipped_links()), start=1)
    ]
    return sorted(puzzles, key=lambda puzzle: puzzle["moves"])


def next_unsolved(command: NextPuzzle, current: str | None) -> str | None:
    """A named set is taken from its start. Otherwise it goes on from `current`, and round."""
    own = sorted(command["own"], key=lambda puzzle: puzzle["moves"])
    sets = {"own": [puzzle["link"] for puzzle in own]}
    for puzzle in shipped():
        sets.setdefault(puzzle["kind"], []).append(puzzle["link"])
    links = sets.get(command["set"] or link_keys(current or "").get("puzzle", ""), [])
    for members in sets.values():
        if not command["set"] and current in members:
            at = members.index(current)
            links = members[at + 1 :] + members[:at]
    solved = set(command["solved"])
    return next((link for link in links if link not in solved), None)
