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


def message(**fields):
    plain = {
        "version": 1,
        "type": "action",
        "ply": 2,
        "undos": 0,
        "action": "a1",
        "milliseconds": 5,
    }
    return json.dumps(plain | fields)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (message(action="h8"), "move.occupied"),
        (message(action="z9"), "move.off_board"),
        (message(action="black"), "opening.over"),
        (message(ply=1), "live.repeated"),
        (message(ply=9), "live.repeated"),
        (message(ply=-1), "live.repeated"),
        (message(undos=1), "live.repeated"),
        (message(action={"winner": "black", "termination": "resignation"}), "live.false_claim"),
        (message(action={"winner": "black", "termination": "time"}), "live.false_claim"),
        (message(action={"winner": None, "termination": "agreement"}), "live.false_claim"),
        (message(type="answer", wish="undo", is_yes=True), "live.false_claim"),
        (message(type="ask", wish="rematch"), "move.not_now"),
        (message(type="chat"), "live.malformed"),
        (message(ply="2"), "live.malformed"),
        (message(action=None), "live.malformed"),
        (message(version=2), "live.newer"),
        ("", "live.malformed"),
        ("[" * 50_000, "live.malformed"),
        (message(padding="x" * 60_000), "live.too_long"),
    ],
    ids=lambda value: value[:150],
)
def test_a_bad_message_is_refused_and_the_game_goes_on(pair, text, code):
    assert pair[1].refusal("receive", text=text) == code
    play(pair, "j10")
    assert agreed(pair) == ("h8 i9 j10", None)


def test_a_move_out_of_turn_or_sent_twice_is_refused(pair):
    host, guest = pair
    assert host.refusal("receive", text=message()) == "live.out_of_turn"
    host.play("j10").outbox *= 2
    assert relay(host, guest) == ["live.repeated"]


def test_undo_needs_consent(pair):
    host, guest = pair
    relay(host.do("undo"), guest)
    assert (agreed(pair)[0], host.refusal("accept")) == ("h8 i9", "move.not_now")
    relay(host, guest.do("decline"))
    assert (agreed(pair)[0], host.said) == ("h8 i9", ["notice.declined"])
    relay(host, guest.do("undo"))
    relay(host.do("accept"), guest)
    play(pair, "g7")
    assert agreed(pair)[0] == "h8 g7"


@pytest.mark.parametrize(("wish", "end"), [("undo", ("", None)), ("draw", ("h8 i9", "agreement"))])
def test_consent_that_crosses_a_move_leaves_both_devices_alike(pair, wish, end):
    host, guest = pair
    relay(host.do(wish), guest)
    relay(host.play("j10"), guest.do("accept"))
    assert agreed(pair) == end


def test_a_resignation_that_crosses_a_move_leaves_both_devices_alike(pair):
    host, guest = pair
    relay(host.play("j10"), guest.do("resign"))
    assert agreed(pair) == ("h8 i9", "resignation")


@pytest.mark.parametrize(("judge", "now"), [(0, 60_000), (1, 63_000)])
def test_either_device_calls_the_flag_but_a_friend_is_given_grace(pair, judge, now):
    for page in pair:
        page.now = now
    assert pair[1].reply["alarm"] == 63_000
    pair[judge].do("tick")
    relay(*pair)
    assert (agreed(pair)[1], pair[0].winner) == ("time", "white")


def test_a_friend_cannot_report_much_less_time_than_passed(pair):
    pair[1].now = 20_000
    assert pair[1].do("receive", text=message()).player("black")["time_left"] == 43_000


def test_a_rematch_by_consent_exchanges_the_seats_on_the_same_connection(pair):
    host, guest = pair
    relay(host.do("resign"), guest)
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
    hello = json.loads(host.do("connected", id=host.saved["id"]).outbox[-1])
    record = json.loads(hello["record"])
    record["nodes"] += [[2, "j10", 0, "", ""], [3, "a1", 0, "", ""]]
    guest.do("connected", id=host.saved["id"])
    text = json.dumps(hello | {"record": json.dumps(record)})
    assert (guest.refusal("receive", text=text), guest.points) == ("live.out_of_turn", ["h8", "i9"])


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
