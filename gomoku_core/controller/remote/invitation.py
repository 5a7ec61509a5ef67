"""The link that invites a friend to an online game, and the private one that moves a seat.

    #v=2&online=SECRET&host=KEY&seat=0&rule=renju&size=15&pb=Ann&ok=1

Everything that relays could use to read the game is derived from the secret.
"""

import re
from hashlib import sha256
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from gomoku_core.controller.remote.view import terms_in
from gomoku_core.errors import GomokuError
from gomoku_core.formats.fragments import link_keys, with_markers
from gomoku_core.formats.link import write_link
from gomoku_core.game import Game, Record

MAX_RELAYS = 8

_SECRET, _KEY = re.compile("[0-9a-f]{32}"), re.compile("[0-9a-f]{64}")
_RELAY = re.compile(r"wss?://[a-z0-9.-]{1,100}(:[0-9]{1,5})?(/[\w./-]{0,100})?", re.I | re.ASCII)


class Invitation(NamedTuple):
    secret: str
    host_key: str
    host_seat: int
    terms: Record

    relays: list[str]
    """Empty where the site's own list is to be used."""

    seat_key: str = ""
    """A player's private key, in the link that moves their seat to another device."""

    @classmethod
    def read(cls, fragment: str) -> "Invitation":
        keys = link_keys(fragment)
        secret, host, seat_key = (keys.get(name, "") for name in ("online", "host", "seat_key"))
        is_whole = _SECRET.fullmatch(secret) and _KEY.fullmatch(host)
        if (
            not is_whole
            or keys.get("seat") not in ("0", "1")
            or not _KEY.fullmatch(seat_key or host)
        ):
            raise GomokuError("read.cut_link")
        terms = terms_in(keys | {"id": derived(secret, "game")[:16]})
        relays = checked_relays(keys.get("relays", "").split(","))
        return cls(secret, host, int(keys["seat"]), terms, relays, seat_key)

    def written(self) -> str:
        terms = link_keys(write_link(Game(self.terms)))
        keys = {"online": self.secret, "host": self.host_key, "seat": str(self.host_seat)}
        keys |= {name: value for name, value in terms.items() if name not in ("black", "white")}
        keys |= {"relays": ",".join(self.relays), "seat_key": self.seat_key}
        given = {name: value for name, value in keys.items() if value}
        return with_markers(urlencode(given, safe=",/:", errors="replace"))


def derived(secret: str, purpose: str) -> str:
    return sha256(f"gomoku online {purpose} {secret}".encode()).hexdigest()


def checked_relays(addresses: list[str]) -> list[str]:
    """Without repeats or blanks. An unencrypted relay is allowed only on this very device."""
    relays = list(dict.fromkeys(filter(None, (each.strip().rstrip("/") for each in addresses))))
    if len(relays) > MAX_RELAYS:
        raise GomokuError("online.too_many_relays", most=MAX_RELAYS)
    for relay in relays:
        if not _RELAY.fullmatch(relay) or not _is_safe(relay):
            raise GomokuError("online.bad_relay", text=relay)
    return relays


def _is_safe(relay: str) -> bool:
    address = urlsplit(relay)
    return address.scheme == "wss" or address.hostname in ("127.0.0.1", "localhost")
