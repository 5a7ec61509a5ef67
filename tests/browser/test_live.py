"""Two browser profiles, joined by real WebRTC in a network of their own that leads nowhere."""

import shlex
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from tools.browsers import chromium

URL = "http://localhost/"

# WebRTC finds no address on loopback alone. Both ends of this cable lie inside the namespace.
PRIVATE_NETWORK = [
    *("unshare", "--user", "--map-root-user", "--net", "sh", "-ec"),
    """PATH="$PATH:/usr/sbin:/sbin"
    ip link set lo up
    ip link add near type veth peer name far
    ip address add 10.0.0.1/24 dev near
    ip link set near up
    ip link set far up
    ip route add default dev near
    exec "$@"
    """,
    "sh",
]
KEEP_CHANNEL = """
const create = RTCPeerConnection.prototype.createDataChannel;
RTCPeerConnection.prototype.createDataChannel = function (...options) {
  window.iceServers = this.getConfiguration().iceServers;
  return (window.channel = create.apply(this, options));
};"""


@pytest.fixture(scope="module")
def isolated_browser(browser, tmp_path_factory):
    if not shutil.which("unshare") or subprocess.run([*PRIVATE_NETWORK, "true"]).returncode:
        pytest.skip("live play is tested in a network namespace: Linux, `unshare` and `ip`")
    launcher = tmp_path_factory.mktemp("isolated") / "browser"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*PRIVATE_NETWORK, chromium.find()])} "$@"\n')
    launcher.chmod(0o755)
    with browser.browser_type.launch(executable_path=launcher, args=chromium.ARGUMENTS) as isolated:
        yield isolated


@pytest.fixture
def device(isolated_browser, site):
    """No server can be reached from there, so the test itself answers for the site."""
    tables = []

    def serve(route):
        route.fulfill(path=site / (route.request.url.removeprefix(URL) or "index.html"))

    def device(beside=None):
        context = beside or isolated_browser.new_context(
            locale="en", service_workers="block", reduced_motion="reduce"
        )
        if not beside:
            context.route(f"{URL}**", serve)
            context.add_init_script(KEEP_CHANNEL)
        tables.append(Table(context.new_page(), URL))
        return tables[-1]

    yield device
    for table in tables:
        table.page.context.close()
    assert [problem for table in tables for problem in table.problems] == []


def play(first, second, points):
    for point in points.split():
        first.expect_status("Your turn")
        first.play(point)
        first, second = second, first
        expect(first.point(point)).to_have_attribute("data-last", "true")


def test_a_whole_game_through_a_drop_and_a_resume(device):
    host, guest = device().visit(), device()
    host.choose("setup", mode="afar", way="live")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    guest.page.goto(host.shown_link())
    host.page.fill("[name=reply]", "#ticket=other&reply=abc")
    expect(host.page.get_by_role("alert")).to_contain_text("another invitation")
    assert host.axe_violations() == []
    host.page.fill("[name=reply]", guest.shown_link())
    play(host, guest, "h8 a1 o15")
    assert host.page.evaluate("iceServers") == guest.page.evaluate("iceServers") == []
    expect(guest.button("hint")).to_have_count(0)

    host.press("undo")
    guest.expect_status("asks to take a move back")
    guest.press("accept")
    host.expect_stones(2)

    for bad, cause in [
        ("'{'", "understood"),
        ("'x'.repeat(99000)", "too long"),
        ("new Uint8Array(3)", "understood"),
    ]:
        guest.page.evaluate(f"channel.send({bad})")
        host.expect_status(cause)
    play(host, guest, "h9 a2")

    # The guest's tab reloads, and this time it invites. The reply is opened in another tab.
    guest.reload()
    host.expect_status("Not connected")
    guest.press("invite")
    host.page.goto(guest.shown_link())
    messenger = device(beside=guest.page.context)
    messenger.page.goto(host.shown_link())
    expect(messenger.page.get_by_role("status")).to_contain_text("Your game has the reply")
    assert messenger.axe_violations() == []
    play(host, guest, "h10 a3 h11 a4 h12")
    host.expect_status("You win!")
    guest.expect_status("Your friend wins")
    assert guest.listed_games() == ["Against FriendLost"]


def test_when_no_connection_comes_the_page_says_why_and_offers_play_by_link(device):
    host, guest = device(), device()
    host.page.clock.install()
    host.visit().choose("setup", mode="afar", way="live")
    guest.page.goto(host.shown_link())
    reply = guest.shown_link()
    guest.page.close()
    host.page.fill("[name=reply]", reply)
    expect(host.page.get_by_role("dialog")).to_contain_text("Connecting")
    host.page.clock.fast_forward(16_000)
    expect(host.page.get_by_role("alert")).to_contain_text("you both need a STUN address")
    host.press("by_link")
    host.play("h8")
    expect(host.button("send")).to_be_visible()
