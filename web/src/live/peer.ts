// The WebRTC connection to a friend. It carries Python's messages and reads none of them.

import { signal } from "@preact/signals";
import { closeDialog, openDialog, shownDialog } from "../controls/Dialog";
import { newGame, observe, restorers, resume, send, session, snapshot } from "../game";
import { release } from "../release";
import type { Copy } from "../storage/current";
import { newToken } from "../storage/games";
import { read, write } from "../storage/local";
import { settings } from "../storage/settings";
import { pack, unpack } from "./codes";

const GATHERING_MS = 4000;
/** A guest cannot know when the host opens the reply, and so is patient for longer. */
const PATIENCE_MS = { host: 15_000, guest: 60_000 };
const MOST_MESSAGES_WAITING = 100;
const OWN_INVITATION = "gomoku:invitation";

export type Trouble =
  "bad_code" | "old_reply" | "bad_stun" | "no_network" | "no_answer" | "unsupported";

interface Handshake {
  role: "host" | "guest";
  /** What to send to the friend, once it is ready. */
  fragment: string | null;
  isConnecting: boolean;
  trouble: Trouble | null;
}

export const handshake = signal<Handshake | null>(null);

interface Peer {
  connection: RTCPeerConnection;
  channel: RTCDataChannel;
  gameId: string;
  /** Ties a reply to its invitation. */
  ticket: string;
  wasOpen: boolean;
}

let peer: Peer | null = null;

/** A reply that is opened in another tab is passed to this one. */
export const relay = "BroadcastChannel" in window ? new BroadcastChannel("gomoku:reply") : null;

relay?.addEventListener("message", ({ data }) => {
  const keys = new URLSearchParams(data?.reply);
  if (!peer || handshake.value?.role !== "host" || keys.get("ticket") !== peer.ticket) return;
  relay.postMessage({ taken: peer.ticket });
  void acceptReply(keys);
});

observe((command, { outbox = [], hangs_up, change }) => {
  if (peer?.channel.readyState === "open") for (const text of outbox) peer.channel.send(text);
  const next = change?.snapshot;
  const friend = next?.mode === "play" ? next.friend : null;
  if (next && peer?.wasOpen && friend?.is_connected) peer.gameId = next.id; // A rematch has its own.
  const isAbandoned = handshake.value?.role === "host" && next && next.id !== peer?.gameId;
  if (hangs_up || isAbandoned) hangUp();
  if (command.type === "new" && next && friend?.link === null) {
    if (next.setup.company === "live") {
      void invite(next.id);
    }
  }
});

restorers.push(() => (peer?.wasOpen ? [{ type: "connected", id: peer.gameId }] : []));
addEventListener("pagehide", () => peer?.connection.close());

function report(change: Partial<Handshake>): void {
  if (handshake.value) handshake.value = { ...handshake.value, ...change };
}

export function hangUp(): void {
  const old = peer;
  peer = handshake.value = null;
  old?.connection.close();
  if (old?.wasOpen) send({ type: "disconnected" });
}

/** Null, with the trouble reported, if the browser will not make a connection. */
function dial(role: Handshake["role"], gameId: string, ticket: string): Peer | null {
  hangUp();
  handshake.value = { role, fragment: null, isConnecting: false, trouble: null };
  openDialog("live");
  const stun = settings.value.stun.trim().replace(/^(?!stuns?:)(?=.)/, "stun:");
  try {
    const connection = new RTCPeerConnection({ iceServers: stun ? [{ urls: stun }] : [] });
    const channel = connection.createDataChannel("gomoku", { negotiated: true, id: 0 });
    peer = { connection, channel, gameId, ticket, wasOpen: false };
  } catch {
    report({ trouble: stun && "RTCPeerConnection" in window ? "bad_stun" : "unsupported" });
    return null;
  }
  listen(peer);
  return peer;
}

function listen(own: Peer): void {
  const { connection, channel } = own;
  const drop = () => peer === own && own.wasOpen && hangUp();
  channel.onopen = () => {
    own.wasOpen = true;
    handshake.value = null;
    if (shownDialog.value === "live") closeDialog();
    send({ type: "connected", id: own.gameId });
  };
  channel.onmessage = ({ data }) => {
    if (session.queue.value.length > MOST_MESSAGES_WAITING) return drop();
    // Enough of an oversized message for Python to refuse it as one.
    const text =
      typeof data === "string" ? data.slice(0, release.defaults.longest_message + 1) : "";
    send({ type: "receive", text });
  };
  channel.onclose = drop;
  connection.onconnectionstatechange = () => connection.connectionState === "failed" && drop();
}

/** There is no server to pass addresses on later, so the one code must hold them all. */
async function offerCode(own: Peer, name: "invite" | "reply"): Promise<void> {
  const { connection, gameId: id, ticket } = own;
  const gathered = new Promise((resolve) => {
    connection.onicecandidate = ({ candidate }) => candidate || resolve(null);
    setTimeout(resolve, GATHERING_MS);
  });
  await connection.setLocalDescription();
  await gathered;
  const description = connection.localDescription?.sdp ?? "";
  const code = await pack(description);
  if (peer !== own) return;
  if (!description.includes("a=candidate")) report({ trouble: "no_network" });
  else report({ fragment: `#${new URLSearchParams({ id, ticket, [name]: code })}` });
}

function awaitConnection(own: Peer, role: Handshake["role"]): void {
  const giveUp = () => peer === own && report({ trouble: "no_answer", isConnecting: false });
  setTimeout(giveUp, PATIENCE_MS[role]);
}

export async function invite(gameId = snapshot.value.id): Promise<void> {
  const own = dial("host", gameId, newToken());
  if (!own) return;
  write(OWN_INVITATION, own.ticket);
  await offerCode(own, "invite").catch(() => peer === own && report({ trouble: "unsupported" }));
}

/** `known` is the saved game that the invitation is to, if this device has it. */
export async function join(keys: URLSearchParams, known: Copy | null): Promise<void> {
  const own = dial("guest", keys.get("id") ?? "", keys.get("ticket") ?? "");
  if (!own) return;
  try {
    const sdp = await unpack(keys.get("invite") ?? "");
    await own.connection.setRemoteDescription({ type: "offer", sdp });
    // In a second tab of the host's browser, the saved game is the host's side of it.
    if (read(OWN_INVITATION) === own.ticket) newGame(release.defaults.snapshot.setup);
    else if (known) resume(known);
    await offerCode(own, "reply");
    awaitConnection(own, "guest");
  } catch {
    if (peer === own) report({ trouble: "bad_code" });
  }
}

export async function acceptReply(keys: URLSearchParams): Promise<void> {
  const own = peer;
  if (own?.wasOpen) return;
  handshake.value ??= { role: "host", fragment: null, isConnecting: false, trouble: null };
  if (shownDialog.value !== "live") openDialog("live");
  if (own?.connection.signalingState !== "have-local-offer" || keys.get("ticket") !== own.ticket) {
    if (!handshake.value.isConnecting)
      report({ trouble: keys.has("reply") ? "old_reply" : "bad_code" });
    return;
  }
  try {
    const sdp = await unpack(keys.get("reply") ?? "");
    await own.connection.setRemoteDescription({ type: "answer", sdp });
    report({ isConnecting: true, trouble: null });
    awaitConnection(own, "host");
  } catch {
    report({ trouble: "bad_code" });
  }
}
