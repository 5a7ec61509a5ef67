import json
from pathlib import Path

import pytest

from tests.controller.friends import (
    MINUTE,
    SITE_RELAYS,
    Device,
    agreed,
    exchange,
    joined,
    key_pair,
    play,
)
from tests.controller.page import Page

FIVE = "j10 a1 j11 a2 j12 a3 j13 a4 j14"


@pytest.fixture
def pair():
    pair = joined(rule="renju", clock=MINUTE)
    play(pair, "h8 i9")
    return pair


def wait(devices, milliseconds):
    for device in devices:
        device.now += milliseconds
        device.do("tick").sync()


def test_the_invitation_tells_who_invites_and_under_what_rules():
    host = Device().invite("安 <b>", rule="renju", opening="soosyrv8", clock=MINUTE, color="white")
    terms = Page().call("online.read_invitation", fragment=host.invitation + ").")
    setup = terms["setup"]
    assert (terms["host_name"], terms["relays"], terms["seat_key"]) == ("安 <b>", [], "")
    assert (setup["rule"], setup["opening"], setup["clock"]) == ("renju", "soosyrv8", MINUTE)
    assert setup["color"] == "black"
    assert host.keys["private"] not in host.invitation + host.message()["view"]


def test_an_invitation_that_is_cut_anywhere_is_refused():
    link, page = Device().invite(rule="renju").invitation, Page()
    codes = {
        page.refused_call("online.read_invitation", fragment=link[:n]) for n in range(len(link))
    }
    assert codes == {"read.cut_link"}


def test_a_link_names_its_relays_only_where_they_are_not_the_sites():
    own = ["ws://127.0.0.1:7000", "wss://Other.example/x"]
    guest = Device().join(Device().invite(relays=own).invitation)
    assert guest.sync()["carrier"]["relays"] == own
    assert Device().join(Device().invite().invitation).sync()["carrier"]["relays"] == SITE_RELAYS


@pytest.mark.parametrize(
    "relay",
    ["ws://relay.example", "ws://192.168.0.1", "ws://localhost.example", "https://a.example", "a"],
)
def test_a_relay_is_encrypted_or_on_this_device(relay):
    link = Device().invite().invitation.replace("&ok=1", f"&relays={relay}&ok=1")
    assert Page().refused_call("online.read_invitation", fragment=link) == "online.bad_relay"


def test_the_guest_can_move_at_once_though_the_host_is_away():
    host = Device().invite(color="white")
    guest = Device().join(host.invitation).play("h8")
    assert (host.friend["status"], guest.friend["status"]) == ("waiting", "away")
    host = host.reopened(after=10**9).hear(guest.message(is_here=False))
    assert (host.points, host.player("black")["name"], host.friend["status"]) == (
        ["h8"],
        "Bo",
        "away",
    )


def test_a_whole_game_with_no_help_until_it_ends_and_then_a_rematch(pair):
    host, guest = pair
    for device in pair:
        device.prefer(shows_threats=True)
        assert {"hint", "edit", "pause", "redo"}.isdisjoint(device.snapshot["actions"])
        assert device.refusal("go", place="study") == "remote.no_study"
    play(pair, FIVE[:-4])
    assert host.snapshot["threats"] == []
    play(pair, "j14")
    assert (agreed(pair)[1], host.snapshot["main_action"]) == ("five", "review")
    assert not host.sync()["is_unfinished"]
    assert guest.do("rematch").sync()["is_unfinished"]
    exchange(*pair)
    exchange(host.do("accept"), guest)
    play(pair, "a1")
    assert agreed(pair)[0] == "a1"
    assert host.game[-1] == [("Bo", 0), ("Ann", 1)]


@pytest.mark.parametrize(
    ("setup", "plays"),
    [
        ({"opening": "swap2"}, "h8 h9 h10 two a1 a2 white b5"),
        ({"rule": "renju", "opening": "soosyrv8"}, "h8 h9 h10 black i9 2 white g7 a1 g7 b2"),
        ({"rule": "caro", "size": 19, "color": "white"}, "s19 a1"),
    ],
)
def test_opening_rules_and_sizes(setup, plays):
    pair = joined(**setup)
    play(pair, plays)
    assert agreed(pair)[0].endswith(plays.split()[-1])


def test_a_move_costs_one_message(pair):
    host, guest = pair
    before = guest.sync()["outgoing"]["revision"]
    assert guest.hear(host.play("j10").message()).sync()["outgoing"]["revision"] == before


def test_undo_needs_consent(pair):
    host, guest = pair
    exchange(host.do("undo"), guest)
    assert host.refusal("play", point="a1") == "remote.waits_for_answer"
    assert (host.sync()["waits_for_me"], guest.sync()["waits_for_me"]) == (False, True)
    exchange(host, guest.do("decline"))
    assert (agreed(pair)[0], host.said) == ("h8 i9", ["notice.declined"])
    assert "undo" not in host.snapshot["actions"]
    exchange(host, guest.do("undo"))
    exchange(host.do("accept"), guest)
    play(pair, "g7")
    assert agreed(pair)[0] == "h8 g7"


def test_crossing_offers_of_a_draw_or_a_rematch_are_an_agreement(pair):
    exchange(*(device.do("draw") for device in pair))
    assert agreed(pair) == ("h8 i9", "agreement")
    exchange(*(device.do("rematch") for device in pair))
    assert (agreed(pair), pair[0].game[-1]) == (("", None), [("Bo", 0.5), ("Ann", 0.5)])


def test_crossing_requests_for_an_undo_are_answered_one_at_a_time(pair):
    host, guest = pair
    exchange(host.do("undo"), guest.do("undo"))
    assert ["accept" in device.snapshot["actions"] for device in pair] == [False, True]
    exchange(host, guest.do("accept"))
    assert (agreed(pair)[0], host.snapshot["request"]) == ("", None)


def test_resigning_asks_first_and_counts_though_a_move_crosses_it(pair):
    host, guest = pair
    assert guest.do("resign keep_playing").snapshot["ending"] is None
    exchange(host.play("j10"), guest.do("resign confirm_resign"))
    assert (agreed(pair), host.winner) == (("h8 i9 j10", "resignation"), "black")


def forged(plays, **changes):
    return {"plays": plays, "times": [5] * len(plays.split()), **changes}


def ending(winner, termination):
    return {"ending": {"winner": winner, "termination": termination}}


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        (forged("h8 i9 h8"), "move.occupied"),
        (forged("h8 i9 z9"), "move.off_board"),
        (forged("h8 i9 black"), "opening.over"),
        (forged("h8 i9 j10 a1"), "remote.out_of_turn"),
        (forged("h8 a1 j10"), "remote.rewritten"),
        (forged("h8 a1", friends_seal=[2, "0" * 24]), "remote.rewritten"),
        (forged("h8", undos=1), "remote.not_agreed"),
        (forged("", round=1), "remote.not_agreed"),
        (ending("black", "resignation"), "remote.false_result"),
        (ending("black", "time"), "remote.false_result"),
        (ending("black", "five"), "remote.false_result"),
        (ending(None, "agreement"), "remote.false_result"),
        ({"seat": 1}, "remote.rewritten"),
        ({"terms": "#rule=caro&id=other"}, "remote.rewritten"),
        ({"times": []}, "remote.malformed"),
        ({"times": [-1, 0]}, "remote.malformed"),
        ({"round": "0"}, "remote.malformed"),
        ({"side": None}, "remote.malformed"),
        ({"series": [float("nan"), 0]}, "remote.malformed"),
        ({"padding": json.loads("[" * 60 + "]" * 60)}, "remote.malformed"),
        ({"version": 99}, "remote.newer"),
        ({"padding": "x" * 30_000}, "remote.too_long"),
    ],
    ids=lambda value: str(value)[:60],
)
def test_a_bad_view_from_the_friend_changes_nothing_and_the_game_goes_on(pair, changes, code):
    host, guest = pair
    before = guest.saved["record"]
    guest.hear(host.message(**changes))
    assert (guest.friend["refusal"], guest.saved["record"]) == (code, before)
    play(pair, "j10 k11")
    assert (agreed(pair), guest.friend["refusal"]) == (("h8 i9 j10 k11", None), None)


def test_the_friend_cannot_change_a_move_that_has_arrived_nor_the_score_or_our_name(pair):
    host, guest = pair
    before = guest.game
    terms = json.loads(host.message()["view"])["terms"].replace("pw=Bo", "pw=Fool")
    guest.hear(host.message(**forged("a1")), host.message(series=[9, 0], terms=terms))
    assert guest.game == before


def test_a_stranger_with_the_invitation_changes_nothing(pair):
    host, guest = pair
    view = host.message(**forged("h8 i9 j10")) | {"author": key_pair()["public"]}
    guest.hear(view, view | {"view": "{"})
    assert (guest.points, guest.friend["refusal"]) == (["h8", "i9"], None)


def test_a_replayed_view_changes_nothing(pair):
    host, guest = pair
    before_undo = guest.do("undo").message()
    exchange(host.hear(before_undo).do("accept"), guest)
    assert (host.hear(before_undo).points, host.snapshot["request"]) == (["h8"], None)


def test_of_two_guests_at_once_one_plays_and_the_other_watches():
    host = Device().invite(color="white")
    first, second = (Device().join(host.invitation, name) for name in ("Bo", "Cy"))
    devices = host, first.play("h8"), second.play("a1")
    exchange(*devices)
    play(devices, "i9")
    assert (agreed(devices)[0], second.game[-1][0][0]) == ("h8 i9", "Bo")
    assert (second.friend["is_watching"], second.snapshot["actions"]) == (True, [])
    assert second.refusal("play", point="j10") == "online.watching"
    assert (second.sync()["outgoing"], second.sync()["waits_for_me"]) == (None, False)


def test_a_spectator_follows_an_undo_a_result_and_a_rematch(pair):
    host, guest = pair
    devices = *pair, Device().join(host.invitation, "Cy")
    exchange(host.do("undo"), *devices[1:])
    guest.do("accept")
    exchange(*devices)
    play(devices, FIVE)
    assert (agreed(devices)[1], devices[2].snapshot["actions"]) == ("five", ["review"])
    exchange(host.do("rematch"), guest.do("rematch"), devices[2])
    play(devices, "a1")
    assert agreed(devices)[0] == "a1"


@pytest.mark.parametrize("mover", [0, 1])
def test_a_seat_goes_on_from_another_device(pair, mover):
    devices = *pair, Device().join(pair[mover].call("online.seat_link"), "")
    exchange(*devices)
    play(devices[::-1], "j10 k11")
    assert agreed(devices)[0] == "h8 i9 j10 k11"
    assert devices[2].snapshot["players"] == pair[mover].snapshot["players"]


def test_of_two_moves_from_one_seat_the_one_that_reached_the_friend_stands(pair):
    host, guest = pair
    tab = host.reopened()
    guest.hear(tab.play("a1").message())
    exchange(host.play("j10"), tab, guest)
    assert agreed([host, guest, tab])[0] == "h8 i9 a1"


def test_a_game_that_is_not_on_the_board_is_followed_in_storage(pair):
    host, guest = pair
    stored = guest.stored
    guest.do("new").messages.append(host.play("j10").message())
    synced = guest.sync(stored)
    assert (synced["is_here"], synced["waits_for_me"], guest.points) == (False, True, [])
    assert synced["saved"]["summary"]["moves"] == 3
    assert guest.snapshot["setup"]["kind"] == "versus_ai"
    assert guest.sync() is None


def test_a_finished_game_offers_no_second_rematch(pair):
    host, guest = pair
    exchange(host.do("resign confirm_resign rematch"), guest)
    finished = guest.stored
    rematch = guest.do("accept").stored
    guest.do("open", stored=finished, left_at=0).sync(rematch)
    assert {"accept", "rematch"}.isdisjoint(guest.snapshot["actions"])


def test_with_no_relay_the_move_is_kept_and_can_go_by_link(pair):
    host, guest = pair
    host.relays = "unreachable"
    host.play("j10").sync()
    assert (host.friend["status"], host.friend["trouble"]) == ("offline", "unreachable")
    guest.do("link", fragment=host.friend["link"], stored=guest.stored).play("k11")
    host.relays = "ready"
    exchange(*pair)
    assert (agreed(pair)[0], guest.snapshot["setup"]["kind"]) == ("h8 i9 j10 k11", "online")


def test_each_side_times_its_own_moves_whatever_its_time_of_day():
    host = Device().invite(clock=MINUTE)
    guest = Device()
    guest.now = 10**12
    pair = host, guest.join(host.invitation)
    exchange(*pair)
    play(pair, "h8")
    wait(pair, 7000)
    play(pair, "i9")
    assert [device.player("white")["time_left"] for device in pair] == [53_000] * 2
    wait(pair, 60_000)
    assert guest.snapshot["ending"] is None
    exchange(*pair)
    assert (agreed(pair)[1], guest.winner) == ("time", "white")


def test_the_clocks_stop_while_the_friend_is_away(pair):
    host, guest = pair
    host.hear(guest.message(is_here=False))
    wait(pair[:1], 10**7)
    assert (host.player("black")["time_left"], host.friend["claim_at"]) == (60_000, None)


def test_a_win_can_be_claimed_from_a_friend_who_stays_away(pair):
    host, guest = pair
    guest.hear(host.message(is_here=False))
    assert guest.friend["claim_at"] == guest.reply["alarm"] == 120_000
    wait([guest], 119_000)
    assert "claim" not in guest.snapshot["actions"]
    wait([guest], 1000)
    pair = host.reopened(after=130_000), guest.do("claim")
    exchange(*pair)
    assert (agreed(pair)[1], guest.winner) == ("time", "white")


def test_a_claim_that_our_own_clock_does_not_bear_out_is_refused(pair):
    host, guest = pair
    wait(pair, 20_000)
    host.hear(guest.message(**ending("white", "time")))
    assert (host.friend["refusal"], host.snapshot["ending"]) == ("remote.false_result", None)


def test_reactions_arrive_but_not_in_a_flood(pair):
    host, guest = pair
    exchange(host.do("react", reaction="oops").do("react", reaction="hello"), guest)
    assert (guest.friend["reaction"], guest.friend["reactions"]) == ("oops", 1)
    assert host.refusal("react", reaction="<b>") == "move.not_now"


def merged_in_storage(incoming, stored):
    def entry(device, history):
        row = {"key": "k", "savedAt": 0, "summary": device.saved["summary"]}
        body = {"key": "k", **device.stored, "history": history}
        return {"key": "k", "health": "sound", "items": {"rows": row, "bodies": body}}

    given = {"incoming": [entry(incoming, "a.1")], "stored": [entry(stored, "b.2")]}
    [merged] = Page().call("storage.merge", **given, is_from_backup=False)
    assert merged["key"] == "k"
    return merged["items"]["rows"]["summary"]


def test_two_tabs_copies_are_joined_in_storage_and_not_forked(pair):
    host, guest = pair
    tab = host.reopened().do("draw")
    host.play("j10").hear(guest.hear(host.message()).play("k11").message())
    assert merged_in_storage(tab, host)["moves"] == 4


def test_a_seat_takes_the_place_of_a_spectators_copy(pair):
    spectator = Device().join(pair[0].invitation)
    exchange(*pair, spectator)
    seat = Device().join(pair[1].call("online.seat_link"), "")
    assert merged_in_storage(seat, spectator)["own_color"] == "white"


def test_the_first_version_of_an_invitation_a_stored_game_and_a_view_still_work():
    sample = json.loads(Path(__file__).with_name("online_v1.json").read_bytes())
    guest = Device().do("open", stored=sample["guest"], left_at=0)
    guest.tag = guest.call("online.read_invitation", fragment=sample["invitation"])["tag"]
    guest.hear(sample["next_message"])
    assert (guest.points, guest.snapshot["request"]["kind"]) == (["h8", "i9", "j10"], "draw")
