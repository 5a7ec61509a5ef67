"""Any order, loss or repetition of views leaves every device with the same game."""

import random

import pytest

from tests.controller.friends import MINUTE, Device, agreed, exchange, joined

SETUPS = [
    {"size": 9},
    {"size": 9, "opening": "swap2", "color": "white"},
    {"size": 9, "clock": MINUTE},
    {"rule": "renju", "opening": "taraguchi10"},
]
ASKS = ["undo", "draw", "rematch", "accept", "accept", "accept", "decline", "claim", "pass"]


def act_at_random(device, chance):
    """Returns the point, if a stone was played."""
    snapshot = device.do("tick").snapshot
    actions, guide = [each for each in ASKS if each in snapshot["actions"]], snapshot["guide"]
    if "resign" in snapshot["actions"] and chance.random() < 0.03:
        device.do("resign confirm_resign")
    elif actions and chance.random() < (0.7 if "accept" in actions or snapshot["ending"] else 0.15):
        device.do(chance.choice(actions))
    elif guide and guide["options"]:
        device.send("decide", decision=chance.choice(guide["options"])["decision"])
    else:
        near = [f"{column}{row}" for column in "cdefgh" for row in (4, 5)]
        device.send("play", point=chance.choice((guide and guide["open_points"]) or near))


def play_over_a_bad_network(devices, chance):
    published = []
    for _ in range(70):
        device, roll = chance.choice(devices), chance.random()
        if roll < 0.45:
            act_at_random(device, chance)
            published.append(device.message())
        elif roll < 0.9 and published:
            recent = published[-3:] if chance.random() < 0.8 else published
            published.append(device.hear(chance.choice(recent)).message())
        elif roll < 0.95:
            devices[devices.index(device)] = device.reopened()
        else:
            pause = chance.choice([1000, 40_000, 130_000])
            for each in devices:
                each.now += pause
    for device in devices:
        device.do("tick")
    exchange(*devices)


@pytest.mark.parametrize("seed", range(40))
def test_two_devices(seed):
    devices = list(joined(**SETUPS[seed % len(SETUPS)]))
    play_over_a_bad_network(devices, random.Random(seed))
    agreed(devices)
    assert [device.friend["refusal"] for device in devices] == [None, None]
    assert devices[0].snapshot["request"] == devices[1].snapshot["request"]


@pytest.mark.parametrize("seed", range(20))
def test_with_a_second_device_on_one_seat(seed):
    devices = list(joined(**SETUPS[seed % len(SETUPS)]))
    devices.append(Device().join(devices[seed // 4 % 2].call("online.seat_link"), ""))
    exchange(*devices)
    play_over_a_bad_network(devices, random.Random(seed))
    agreed(devices)
