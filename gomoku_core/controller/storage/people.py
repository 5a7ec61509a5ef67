"""Which profile on this device each person in a backup is. A name alone never decides that."""

from typing import Literal, TypedDict

from gomoku_core.controller.protocol.replies import Summary


class LocalProfile(TypedDict):
    """`is_unused` means that it has no name and has stored nothing."""

    id: str
    name: str
    is_unused: bool


class BackedUpPerson(TypedDict):
    """Earlier releases gave the first profile no id.

    The `shared_` fields give, by local profile, what both have: the keys of events, and games.
    """

    id: str | None
    name: str
    shared_events: dict[str, list[str]]
    shared_games: dict[str, list[Summary]]


class Destination(TypedDict):
    """Restore into the profile `id`, into a new profile, or wherever the player says."""

    to: Literal["profile", "new", "ask"]
    id: str | None


def destinations(people: list[BackedUpPerson], profiles: list[LocalProfile]) -> list[Destination]:
    identified = [_identify(person, profiles) for person in people]
    unused = [each["id"] for each in profiles if each["is_unused"] and each["id"] not in identified]
    names = {each["name"].casefold() for each in profiles if each["name"]}
    found = list[Destination]()
    for index, (person, known) in enumerate(zip(people, identified, strict=True)):
        if known or (unused and index == 0):
            found.append(Destination(to="profile", id=known or unused[0]))
        else:
            # One person may have begun separately on two devices, and only they can know.
            is_in_doubt = index == 0 or person["name"].casefold() in names
            found.append(Destination(to="ask" if is_in_doubt else "new", id=None))
    return found


def _identify(person: BackedUpPerson, profiles: list[LocalProfile]) -> str | None:
    if person["id"]:
        return next((each["id"] for each in profiles if each["id"] == person["id"]), None)
    sharing = [each["id"] for each in profiles if _shares_a_past(person, each["id"])]
    return sharing[0] if len(sharing) == 1 else None


def _shares_a_past(person: BackedUpPerson, profile_id: str) -> bool:
    """Two people can both finish a lesson, but not solve a puzzle in the same millisecond."""
    parts = (key.split(":") for key in person["shared_events"].get(profile_id, []))
    has_timed_event = any(len(each) > 2 and each[1].isdecimal() and int(each[1]) for each in parts)
    return has_timed_event or any(map(_is_against_ai, person["shared_games"].get(profile_id, [])))


def _is_against_ai(game: Summary) -> bool:
    """A game against the AI identifies its player. A game from a file or a link does not."""
    return not game["is_imported"] and "ai" in (game["black"]["player"], game["white"]["player"])
