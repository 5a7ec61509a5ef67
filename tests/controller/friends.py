"""Stands in for the pages of an online game, and for the relays between them."""

import json
from itertools import count

from tests.controller.page import Page

SITE_RELAYS = ["wss://relay.example"]
MINUTE = {"seconds": 60, "increment": 0, "per_move": False}

_numbers = count(1)


def key_pair(private=None):
    """Python checks no signature, so the public key is just the private one reversed."""
    private = private or f"{next(_numbers):063x}f"
    return {"private": private, "public": private[::-1]}


class Device(Page):
    def __init__(self):
        super().__init__()
        self.messages, self.delivered, self.relays = [], [], "ready"

    def invite(self, name="Ann", relays=SITE_RELAYS, **setup):
        self.keys = key_pair()
        setup = self.snapshot["setup"] | {"names": [name, ""]} | setup
        self.call(
            "online.invite", setup=setup, keys=self.keys, relays=relays, site_relays=SITE_RELAYS
        )
        return self._begin()

    def join(self, fragment, name="Bo"):
        self.keys = key_pair(self.call("online.read_invitation", fragment=fragment)["seat_key"])
        self.call(
            "online.join", fragment=fragment, name=name, keys=self.keys, site_relays=SITE_RELAYS
        )
        return self._begin()

    def _begin(self):
        self.tag, self.invitation = self.friend["tag"], self.friend["invitation"]
        self.sync()
        return self

    @property
    def friend(self):
        return self.snapshot["friend"]

    def sync(self, stored=None):
        """As the page does: hand in what was heard, and then report our view as delivered."""
        given = {
            "tag": self.tag,
            "stored": stored,
            "messages": self.messages,
            "relays": self.relays,
        }
        synced = self.call("online.sync", **given, delivered=self.delivered)
        outgoing = synced and self.relays == "ready" and not stored and synced["outgoing"]
        if outgoing and [outgoing["revision"]] != self.delivered:
            self.delivered = [outgoing["revision"]]
            return self.sync()
        return synced

    def message(self, is_here=True, **changes):
        """What this device publishes, with any of its view's fields forged."""
        if not (outgoing := self.sync()["outgoing"]):
            return None
        view = json.dumps(json.loads(outgoing["view"]) | changes)
        return {"author": self.keys["public"], "view": view, "is_here": is_here}

    def hear(self, *messages):
        """As the page does, it keeps the last four of each author's."""
        for message in filter(None, messages):
            same = [each for each in self.messages if each["author"] == message["author"]]
            if len(same) == 4:
                self.messages.remove(same[0])
            self.messages.append(message)
        self.sync()
        return self

    def reopened(self, after=0):
        other = Device()
        other.now, other.keys, other.tag = self.now + after, self.keys, self.tag
        other.do("open", stored=self.stored, left_at=self.now).sync()
        return other

    @property
    def game(self):
        """All that two devices must agree on."""
        snapshot = self.snapshot
        colors = [snapshot["players"][color] for color in ("black", "white")]
        players = [(each["name"], each["points"]) for each in colors]
        return snapshot["id"], snapshot["played"], snapshot["guide"], snapshot["ending"], players


def exchange(*devices):
    """Pass everyone's latest view to everyone else, until nobody has anything new to say."""
    told = None
    for _ in range(10):
        revisions = [(device.sync()["outgoing"] or {}).get("revision") for device in devices]
        if revisions == told:
            return
        told, messages = revisions, [device.message() for device in devices]
        for device in devices:
            device.hear(*messages)
    raise AssertionError("the devices answer each other for ever")


def joined(**setup):
    host = Device().invite(**setup)
    guest = Device().join(host.invitation)
    exchange(host, guest)
    return host, guest


def play(devices, points):
    for point in points.split():
        next(each for each in devices if each.snapshot["awaiting"] == "person").play(point)
        exchange(*devices)


def agreed(devices):
    """The stones and the way that the game ended, which must be the same on every device."""
    first, *others = devices
    assert [other.game for other in others] == [first.game] * len(others)
    ending = first.snapshot["ending"]
    return " ".join(first.points), ending and ending["termination"]
