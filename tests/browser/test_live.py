"""Two browser profiles, joined by real WebRTC in a network of their own that leads nowhere."""

import shlex
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from gomoku_core.messages import word
from tests.browser import warm_start
from tests.browser.table import NO_SNAPSHOT, Table
from tests.browser.test_online import cut_off, play
from tools.browsers import chromium
from tools.browsers.live import PRIVATE_NETWORK

URL = "http://localhost/"
KEEP_CHANNEL = """
const create = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...options) {
  window.iceServers = this.getConfiguration().iceServers;
  window.connection = this;
  return (window.channel = create.apply(this, options));
};"""
# Chromium takes 15 s of real time to get there.
SET_STATE = """(value) => {
  Object.defineProperty(connection, "connectionState", { value, configurable: true });
  connection.dispatchEvent(new Event("connectionstatechange"));
}"""
ADDRESSES = r"""(side) => [...connection[side].sdp.matchAll(/candidate:\S+ 1 udp \d+ (\S+ \d+)/g)]
  .map((match) => match[1])"""


@pytest.fixture(scope="module")
def isolated_browser(browser, tmp_path_factory):
    if not shutil.which("unshare") or subprocess.run([*PRIVATE_NETWORK, "true"]).returncode:
        pytest.skip("live play is tested in a network namespace: Linux, `unshare` and `ip`")
    launcher = tmp_path_factory.mktemp("isolated") / "browser"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*PRIVATE_NETWORK, chromium.find()])} "$@"\n')
    launcher.chmod(0o755)
    with browser.browser_type.launch(
        executable_path=launcher, args=chromium.QUICK_START
    ) as isolated:
        yield isolated


@pytest.fixture
def device(isolated_browser, site, memory):
    """No server can be reached from there, so the test itself answers for the site."""
    tables = []

    def serve(route):
        path = route.request.url.removeprefix(URL) or "index.html"
        route.fulfill(path=memory / "snapshot" if path == "memory/snapshot" else site / path)

    def device(beside=None):
        context = beside or isolated_browser.new_context(
            locale="en", service_workers="block", reduced_motion="reduce"
        )
        if not beside:
            context.route(f"{URL}**", serve)
            context.add_init_script(KEEP_CHANNEL + NO_SNAPSHOT + warm_start.SUPPLY)
        tables.append(Table(context.new_page(), URL))
        return tables[-1]

    yield device
    for table in tables:
        table.page.context.close()
    assert [problem for table in tables for problem in table.problems] == []


def invitation_from(host):
    host.visit().choose("setup", mode="online", way="live")
    return host.shown_link()


def reply_from(guest, invitation):
    guest.page.goto(invitation)
    return guest.shown_link()


def follow(table, link):
    table.open(link.partition("#")[2])


def expect_alert(table, text):
    expect(table.page.get_by_role("alert")).to_contain_text(text)


def test_a_whole_game_through_a_drop_and_a_resume(device):
    host, guest = device().visit(), device()
    host.choose("setup", mode="online", way="live")
    expect(host.page.get_by_role("img", name=word("share.qr"))).to_be_visible()
    assert cut_off(host) == []
    guest.page.goto(host.shown_link())
    host.page.fill("[name=reply]", "#ticket=other&reply=abc")
    expect(host.page.get_by_role("alert")).to_contain_text(word("live.old_reply"))
    assert host.axe_violations() == []
    host.page.fill("[name=reply]", guest.shown_link())
    play(host, guest, "h8 a1 o15")
    assert host.page.evaluate("iceServers") == guest.page.evaluate("iceServers") == []
    expect(guest.button("hint")).to_have_count(0)

    host.press("undo")
    guest.press("accept")
    host.expect_stones(2)

    for bad, cause in [
        ("'{'", word("remote.malformed")),
        ("'x'.repeat(99000)", word("remote.too_long")),
        ("new Uint8Array(3)", word("remote.malformed")),
    ]:
        guest.page.evaluate(f"channel.send({bad})")
        host.expect_status(cause)
    play(host, guest, "h9 a2")

    # The guest's tab reloads, and this time it invites. The reply is opened in another tab.
    guest.reload()
    host.expect_status(word("status.not_connected"))
    guest.press("invite")
    host.page.goto(guest.shown_link())
    messenger = device(beside=guest.page.context)
    messenger.page.goto(host.shown_link())
    expect(messenger.page.get_by_role("status")).to_contain_text(word("live.relay.taken"))
    assert messenger.axe_violations() == []
    play(host, guest, "h10 a3 h11 a4 h12")
    host.expect_status(word("status.human_wins"))
    guest.expect_status(word("status.friend_wins"))
    assert len(guest.listed_games()) == 1


def test_when_no_connection_comes_the_host_is_told_and_can_invite_again_or_play_by_link(device):
    host, guest = device(), device()
    host.page.clock.install()
    invitation = invitation_from(host)
    dialog = host.page.get_by_role("dialog")

    def answer_and_leave(invitation):
        reply = reply_from(guest, invitation)
        guest.page.goto("about:blank")
        host.page.fill("[name=reply]", reply)
        expect(dialog).to_contain_text(word("live.connecting"))

    answer_and_leave(invitation)
    host.page.clock.fast_forward(16_000)
    expect_alert(host, word("live.no_answer"))
    host.press("invite-again")
    expect(host.page.get_by_role("img", name=word("share.qr"))).to_be_visible()

    # A failure before the reply is none. One after it is told without waiting for the time limit.
    host.page.evaluate(SET_STATE, "failed")
    host.page.clock.fast_forward(4000)
    answer_and_leave(host.shown_link())
    host.page.evaluate(SET_STATE, "failed")
    host.page.clock.fast_forward(4000)
    assert word("live.no_answer") in dialog.inner_text()
    host.press("by_link")
    host.play("h8")
    expect(host.button("send")).to_be_visible()


def test_a_guest_keeps_trying_the_two_devices_alone_until_a_slow_reply_arrives(device):
    host, guest = device(), device()
    guest.page.clock.install()
    # As with a Firefox host, which cannot be reached until it has the reply.
    guest.page.add_init_script("""Object.defineProperty(
        RTCPeerConnection.prototype, "iceConnectionState", { value: "checking" })""")
    reply = reply_from(guest, invitation_from(host))
    own = guest.page.evaluate(ADDRESSES, "localDescription")
    hosts = host.page.evaluate(ADDRESSES, "localDescription")
    assert "a=setup:passive" in guest.page.evaluate("connection.localDescription.sdp")

    # In one call, since on a busy machine a second could come after the time allowed for recovery.
    guest.page.evaluate(f"['failed', 'connecting'].forEach({SET_STATE})")
    guest.page.clock.run_for(31_000)
    expect_alert(guest, word("live.no_word"))
    tried = guest.page.evaluate(ADDRESSES, "remoteDescription")
    assert set(tried) == {*own, *hosts}
    assert min(map(tried.count, tried)) > 5
    host.page.fill("[name=reply]", reply)
    play(host, guest, "h8 a1")


def test_a_guest_whose_browser_has_failed_or_run_out_of_time_is_told(device):
    host, guest = device(), device()
    guest.page.clock.install()
    host.visit()
    for has_failed in (True, False):
        host.choose("setup", mode="online", way="live")
        reply_from(guest, host.shown_link())
        if has_failed:
            guest.page.evaluate(SET_STATE, "failed")
        guest.page.clock.fast_forward(4000 if has_failed else 601_000)
        expect_alert(guest, word("live.lapsed"))
        expect(guest.page.locator("[name=link]")).to_have_count(0)
        assert guest.page.evaluate("connection.signalingState") == "closed"
        host.press("close")


def test_an_invitation_is_answered_once_and_links_may_end_a_sentence(device):
    host, guest = device(), device()
    invitation = invitation_from(host)
    reply = reply_from(guest, f"{invitation}.")
    for table, shown in (host, invitation), (guest, reply):
        table.press("close")
        follow(table, invitation)
        assert table.shown_link() == shown
    host.page.fill("[name=reply]", f"Here it is ({reply})。See you!")
    play(host, guest, "h8 a1")

    for table in host, guest:
        follow(table, invitation)
        follow(table, reply)
    play(host, guest, "h9 a2")
    other_tab = device(beside=guest.page.context)
    other_tab.page.goto(invitation)
    expect_alert(other_tab, word("live.used"))
    other_tab.page.goto("about:blank")
    other_tab.page.goto(reply)
    expect(other_tab.page.get_by_role("status")).to_contain_text(word("live.relay.used"))
    play(host, guest, "h10 a3")


def test_no_invitation_drops_a_connection_unasked(device):
    host, guest, stranger = device(), device(), device()
    host.page.fill("[name=reply]", reply_from(guest, invitation_from(host)))
    play(host, guest, "h8 a1")
    other = invitation_from(stranger)

    follow(guest, other[:-40])
    expect_alert(guest, word("live.bad_code"))
    guest.press("close")
    follow(guest, other)
    expect_alert(guest, word("live.busy"))
    assert guest.axe_violations() == []
    guest.press("stay")
    play(host, guest, "h9 a2")

    # The host alone sees a drop. The guest's old connection stays until the new one opens.
    old = guest.page.evaluate_handle("connection")
    host.page.evaluate("() => { connection.close = () => {}; channel.onclose(); }")
    host.press("invite")
    reply = reply_from(guest, host.shown_link())
    assert old.evaluate("(old) => old.signalingState") == "stable"
    host.page.fill("[name=reply]", reply)
    play(host, guest, "h10 a3")
    assert old.evaluate("(old) => old.signalingState") == "closed"

    follow(guest, other)
    guest.press("join")
    stranger.page.fill("[name=reply]", guest.shown_link())
    host.expect_status(word("status.not_connected"))
    play(stranger, guest, "g7 a1")


def test_invite_leaves_an_open_connection_open_and_leaving_the_game_asks_first(device):
    host, guest = device(), device()
    reply = reply_from(guest, invitation_from(host))
    # Invite is on offer until the guest's greeting arrives, so that is held back.
    guest.page.evaluate("() => { channel.send = (text) => { window.greeting = text; }; }")
    host.page.fill("[name=reply]", reply)
    guest.page.wait_for_function("() => window.greeting")
    host.press("invite")
    expect(host.page.get_by_role("img", name=word("share.qr"))).to_be_visible()
    host.press("close")
    guest.page.evaluate("() => { delete channel.send; channel.send(greeting); }")
    play(host, guest, "h8 a1")

    host.press("new", "stay")
    play(host, guest, "h9 a2")
    host.page.goto(f"{URL}#moves=c3")
    host.button("hang-up").wait_for()
    assert cut_off(host) == []
    host.press("hang-up")
    host.expect_stones(1)
    guest.expect_status(word("status.not_connected"))
