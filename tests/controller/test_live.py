import json

import pytest

from tests.controller.page import Page

MINUTE = {"seconds": 60, "increment": 0, "per_move": False}


def relay(*pair):
    """Deliver all that is on its way, and return the refusals."""
    refusals = []
    while any(page.outbox for page in pair):
        for sender, receiver in (pair, pair[::-1]):
            texts, sender.outbox = sender.outbox, []
            refusals += [receiver.send("receive", text=text)["refusal"] for text in texts]
    return [refusal["code"] for refusal in refusals if refusal]


def connect(host, guest):
    for page in (host, guest):
        page.outbox.clear()
        page.do("connected", id=host.saved["id"])
    assert relay(host, guest) == []
    return host, guest


def play(pair, points):
    for point in points.split():
        next(page for page in pair if page.snapshot["awaiting"] == "person").play(point)
        assert relay(*pair) == []


def agreed(pair):
    """The stones and the result, which must be the same on both devices."""
    one, other = ((page.points, page.snapshot["ending"], page.saved["id"]) for page in pair)
    assert one == other
    return " ".join(one[0]), one[1] and one[1]["termination"]


@pytest.fixture
def pair():
    pair = connect(Page().start("live", rule="renju", clock=MINUTE), Page())
    play(pair, "h8 i9")
    return pair


def test_nothing_can_be_played_before_the_connection():
    assert Page().start("live").refusal("play", point="h8") == "live.not_connected"


def test_a_whole_game_with_no_help_until_it_ends(pair):
    for page in pair:
        assert {"hint", "edit", "pause"}.isdisjoint(page.snapshot["actions"])
        assert page.refusal("link", fragment="#puzzle=1") == "live.no_help"
    play(pair, "h9 a1 h10 a2 h11 a3 h12")
    assert agreed(pair)[1] == "five"
    assert [page.saved["summary"]["own_color"] for page in pair] == ["black", "white"]
    assert "review" in pair[1].snapshot["actions"]


def test_a_bad_message_is_refused_and_the_game_goes_on(pair):
    host, guest = pair
    [text] = host.play("j10").outbox
    assert guest.refusal("receive", text=text.replace("j10", "h8")) == "move.occupied"
    assert guest.refusal("receive", text="[" * 20_000) == "remote.malformed"
    host.outbox *= 2
    assert (relay(*pair), agreed(pair)) == ([], ("h8 i9 j10", None))


def test_undo_needs_consent(pair):
    host, guest = pair
    relay(host.do("undo"), guest)
    assert (agreed(pair)[0], "accept" in host.snapshot["actions"]) == ("h8 i9", False)
    relay(host, guest.do("decline"))
    assert (agreed(pair)[0], host.said) == ("h8 i9", ["notice.declined"])
    relay(host, guest.do("undo"))
    relay(host.do("accept"), guest)
    play(pair, "g7")
    assert agreed(pair)[0] == "h8 g7"


def test_each_device_calls_its_own_flag(pair):
    for page in pair:
        page.now = 60_000
    assert pair[1].do("tick").snapshot["ending"] is None
    relay(pair[0].do("tick"), pair[1])
    assert (agreed(pair)[1], pair[0].winner) == ("time", "white")


def test_a_rematch_by_consent_exchanges_the_seats_on_the_same_connection(pair):
    host, guest = pair
    relay(host.do("resign confirm_resign"), guest)
    relay(host.do("rematch"), guest.do("study"))
    relay(host, guest.do("back_to_play accept"))
    play(pair, "a1")
    assert (agreed(pair)[0], host.player("white")["player"], host.player("black")["points"]) == (
        "a1",
        "human",
        1,
    )


@pytest.mark.parametrize("inviter", [0, 1])
def test_a_new_invitation_resumes_the_game_with_a_move_that_was_lost_on_the_way(pair, inviter):
    pair[0].play("j10")
    pair = [page.do("disconnected").reloaded(after=10**6) for page in pair]
    assert [page.snapshot["awaiting"] for page in pair] == ["resume"] * 2
    connect(pair[inviter], pair[1 - inviter])
    play(pair, "k11")
    assert (agreed(pair)[0], pair[1].player("white")["time_left"]) == ("h8 i9 j10 k11", 60_000)


def test_so_it_does_when_consent_to_an_undo_was_lost(pair):
    relay(pair[0], pair[1].do("undo"))
    for page in pair:
        page.now = 10_000
    pair[0].do("accept")
    pair = connect(*(page.do("disconnected").reloaded() for page in pair))
    assert agreed(pair)[0] == "h8"
    assert [page.player("white")["time_left"] for page in pair] == [60_000, 60_000]


def test_a_friend_cannot_resume_with_moves_made_for_us(pair):
    host, guest = (page.do("disconnected") for page in pair)
    view = json.loads(host.do("connected", id=host.saved["id"]).outbox[-1])
    guest.do("connected", id=host.saved["id"])
    text = json.dumps(view | {"plays": "h8 i9 j10 a1", "times": [0] * 4})
    assert (guest.refusal("receive", text=text), guest.points) == (
        "remote.out_of_turn",
        ["h8", "i9"],
    )


def test_a_link_from_the_friend_ends_the_connection(pair):
    host, _ = pair
    link = f"rule=renju&moves=h8i9&id={host.saved['id']}"
    host.do("link", fragment=link, stored=host.stored)
    assert host.call("live.take_messages")["game_id"] is None


def test_without_a_connection_the_game_goes_on_by_link(pair):
    host, guest = (page.do("disconnected") for page in pair)
    link = host.do("by_link").play("j10").snapshot["friend"]["link"]
    guest.do("link", fragment=link, stored=guest.stored).play("k11")
    assert guest.snapshot["friend"]["link"].count("h8i9j10k11") == 1


@pytest.mark.parametrize(("kind", "fields"), [("new", {}), ("link", {"fragment": "moves=a1"})])
def test_nothing_ends_the_connection_unasked(pair, kind, fields):
    host, _ = pair
    assert host.refusal(kind, **fields) == "remote.would_leave"
    assert host.refusal("go", place="study") == "remote.no_study"
    play(pair, "j10")
    host.do("disconnected").do(kind, **fields)
