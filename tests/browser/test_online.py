"""Browser profiles that play each other through real relays on loopback."""

import json

import pytest
from nostr_sdk import Client, EventBuilder, Keys, Kind, RelayUrl, Tag
from playwright.sync_api import expect

from gomoku_core.messages import word
from tools.browsers.inspection import CUT_OFF
from tools.browsers.relay import Relay, run_async

NAME = "<img/src=x/onerror=alert(1)>安娜"
COUNT_BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; };"


@pytest.fixture
def new_relay():
    relays = []

    def new_relay(**options):
        relays.append(Relay(**options))
        return relays[-1]

    yield new_relay
    for relay in relays:
        relay.stop()


@pytest.fixture
def device(new_table):
    return lambda **options: new_table(reduced_motion="reduce", **options)


def expect_online(table, state):
    expect(table.html).to_have_attribute("data-online", state)


def invite(host, *relays, name="Ann"):
    host.page.goto(f"{host.url}#view=online{''.join(f'&relay={each.url}' for each in relays)}")
    host.page.fill("[name=name]", name)
    host.button("invite").dblclick()
    return host.page.get_attribute("[data-invitation]", "data-invitation")


def join(guest, link):
    guest.page.goto(link)
    guest.press("join")
    guest.page.wait_for_selector("[data-mode=play]")
    return guest


def play(first, second, points):
    for point in points.split():
        first.expect_status(word("status.your_turn"))
        first.play(point)
        first, second = second, first
        expect(first.point(point)).to_have_attribute("data-last", "true")


def cut_off(table):
    table.page.set_viewport_size({"width": 360, "height": 560})
    return table.page.evaluate(CUT_OFF)


def test_a_whole_game_from_one_link(device, new_relay):
    host, guest, relay = device(), device(), new_relay()
    link = invite(host, relay, name=NAME)
    expect_online(host, "waiting")
    guest.page.goto(link)
    expect(guest.page.get_by_role("heading", level=3)).to_contain_text(NAME)
    expect(guest.page.locator("main")).to_contain_text(relay.url)
    assert (guest.sockets, guest.axe_violations(), host.axe_violations()) == ([], [], [])
    guest.page.fill("[name=name]", "Bartholomew-Featherstone")
    guest.press("join")
    expect_online(host, "connected")
    expect(host.page.locator("[data-seat=white]")).to_contain_text("Bartholomew")
    play(host, guest, "h8 a1 o15")

    host.press("undo")
    guest.press("accept", "react-oops")
    host.expect_stones(2)
    expect(host.page.locator("[data-reaction=oops]")).to_contain_text("Bart")
    assert host.axe_violations() == []
    play(host, guest, "h9 a2 h10 a3 h11 a4 h12")
    guest.expect_result("black")
    guest.press("rematch")
    host.press("accept")
    play(guest, host, "g7")
    expect(host.page.locator(".tally")).to_have_text("0–1")
    host.press("resign", "confirm_resign")
    guest.expect_result("black")
    guest.press("review")
    guest.page.wait_for_selector("[data-mode=study]")

    stored = " ".join(event.as_json() for event in relay.events)
    assert not [text for text in ("h8 a1", "Bartholomew", "安娜", "freestyle") if text in stored]
    assert len(relay.events) < 30
    host.sockets.clear()
    host.reload()
    assert (len(host.listed_games()), host.sockets) == (2, [])


def test_a_game_at_any_pace_with_a_spectator_a_second_tab_and_another_device(device, new_relay):
    host, guest, relay = device(), device(), new_relay()
    link = invite(host, relay)
    host.play("h8")
    expect_online(host, "waiting")
    host.press("new")
    host.page.goto("about:blank")
    join(guest, link).expect_stones(1)
    expect_online(guest, "away")
    guest.play("i9")

    # The host comes back to another game, and is told that this one waits.
    host.page.add_init_script(COUNT_BADGE)
    host.visit().page.wait_for_function("() => window.badge === 1")
    assert word("status.your_move") in host.page.title()
    host.go("games")
    host.page.click("[data-score=waiting]")
    expect_online(guest, "connected")

    tab = device(beside=host.page.context)
    tab.page.goto(link)
    play(tab, guest, "h9 a1")
    play(host, guest, "h10")
    tab.expect_stones(5)
    tab.page.close()
    assert word("status.your_move") not in host.page.title()
    assert len(host.listed_games()) == 1

    other = join(device(), link)
    other.expect_status(word("online.watching"))
    other.point("b2").click()
    guest.press("online", "seat")
    expect(guest.page.get_by_role("dialog")).to_contain_text(word("online.seat.hint"))
    seat_link = guest.shown_link()
    guest.page.goto("about:blank")
    expect_online(host, "away")
    join(other, seat_link)
    play(other, host, "a2 h11")
    assert "b2" not in host.stones()


def test_relays_that_die_forget_refuse_and_limit(device, new_relay):
    host, guest = device(), device()
    main, limited = new_relay(), new_relay(events_per_minute=1)
    join(guest, invite(host, main, limited))
    play(host, guest, "h8 a1 h9 a2")
    assert cut_off(guest) == []

    limited.stop()
    main.stop()
    expect_online(host, "offline")
    host.play("h10")
    host.expect_status(word("online.trouble.unreachable"))
    assert cut_off(host) == []
    host.press("send")
    guest.open(host.shown_link().partition("#")[2]).play("a3")
    host.press("close")
    guest.reload()

    main.refusal = "unknown key"
    main.start()
    guest.expect_status(word("online.trouble.refused"))
    main.refusal = "created_at too late"
    guest.press("reconnect")
    guest.expect_status(word("online.trouble.clock"))
    main.refusal = ""
    guest.press("reconnect")
    host.expect_stones(6)
    play(host, guest, "h11")


def test_a_strangers_events_and_a_wrong_clock_change_nothing(device, new_relay):
    host, guest, relay = device(), device(), new_relay()
    guest.page.add_init_script("const { now } = Date; Date.now = () => now() - 3 * 3600_000;")
    link = invite(host, relay)
    expect_online(host, "waiting")
    copied = json.loads(relay.wait_for_event().as_json())

    async def publish_as_strangers():
        client = Client()
        await client.add_relay(RelayUrl.parse(relay.url))
        await client.connect()
        for content in (copied["content"], "{", "x" * 65_000):
            event = EventBuilder(Kind(copied["kind"]), content).tags([Tag.parse(copied["tags"][0])])
            await client.send_event(event.finalize(Keys.generate()))
        await client.shutdown()

    run_async(publish_as_strangers())
    assert len({event.author().to_hex() for event in relay.events}) == 4
    join(guest, link)
    play(host, guest, "h8 a1 h9 a2")
    guest.reload()
    play(host, guest, "h10 a3")


def test_the_single_file_plays_too(device, new_relay, site):
    host, guest = device(url=(site / "gomoku.html").as_uri()), device()
    fragment = invite(host, new_relay())
    play(host, join(guest, guest.url + fragment), "h8 a1")
