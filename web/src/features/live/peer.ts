// Reaching a friend by an invitation and a reply. An open connection stays until a new one opens.

import { signal } from "@preact/signals";
import { newGame, resume, snapshot, started } from "../../game/game";
import { dropFragment } from "../../game/navigation";
import { knownGame, linkHandlers } from "../../game/router";
import { release } from "../../python/release";
import type { Copy } from "../../storage";
import { closeDialog, openDialog, shownDialog } from "../../ui";
import { pack, unpack } from "./codes";
import { describe, keepTrying, onFailure, takeOffer } from "./ice";
import { closeLine, connectedGame, openLine, type Peer } from "./line";
import { isOwn, isUsed, markUsed, newTicket } from "./tickets";

/** A guest cannot know when the host opens the reply, and so is patient for longer. */
const PATIENCE_MS = { host: 15_000, guest: 600_000 };
const GUEST_HINT_MS = 30_000;

type BadLink = "bad_code" | "old_reply";
type NoConnection = "no_answer" | "no_word" | "lapsed";

interface Handshake {
  role: "host" | "guest";
  gameId: string;
  /** What to send to the friend, while it can be used. */
  fragment?: string;
  isConnecting?: boolean;
  trouble?: BadLink | NoConnection | "no_network" | "unsupported";
}

export const handshake = signal<Handshake | null>(null);
/** Why the invitation that was just opened has not been answered. */
export const unanswered = signal<{
  cause: "bad_code" | "used" | "busy";
  joinAnyway?: () => void;
} | null>(null);

/** The handshake's peer, until its channel opens. */
let peer: Peer | null = null;

/** A reply that is opened in another tab is passed to this one. */
export const relay = "BroadcastChannel" in window ? new BroadcastChannel("gomoku:reply") : null;

relay?.addEventListener("message", ({ data }) => {
  const keys = new URLSearchParams(data?.reply);
  if (!peer || handshake.value?.role !== "host" || keys.get("ticket") !== peer.ticket) return;
  relay.postMessage({ taken: peer.ticket });
  void acceptReply(keys);
});

started.subscribe((game) => game?.setup.kind === "live" && queueMicrotask(() => invite(game.id)));
snapshot.subscribe(({ id, setup }) => {
  const { role, gameId } = handshake.value ?? {};
  const hasGoneByLink = id === gameId && setup.kind === "link";
  if (role === "host" ? id !== gameId || hasGoneByLink : hasGoneByLink) endHandshake();
});

linkHandlers.invite = async ({ keys, gameId }) => {
  dropFragment();
  await join(keys, await knownGame(gameId));
};
linkHandlers.reply = ({ keys }) => {
  dropFragment();
  return acceptReply(keys);
};

addEventListener("pagehide", hangUp);

/** Ends the connection, and any attempt at one. */
export function hangUp(): void {
  endHandshake();
  closeLine();
}

function endHandshake(): void {
  dropPeer();
  handshake.value = null;
  if (shownDialog.value === "live") closeDialog();
}

function dropPeer(): void {
  if (peer && handshake.value?.role === "host") markUsed(peer.ticket);
  peer?.connection.close();
  peer = null;
}

function show(instead: typeof unanswered.value = null): void {
  unanswered.value = instead;
  if (shownDialog.value !== "live") openDialog("live");
}

/** Does nothing if the handshake has moved on from `own`. */
function report(own: Peer | null, change: Partial<Handshake>): void {
  if (peer === own && handshake.value) handshake.value = { ...handshake.value, ...change };
}

function giveUp(own: Peer): void {
  if (peer !== own) return;
  const isHost = handshake.value?.role === "host";
  const trouble = isHost ? "no_answer" : "lapsed";
  report(own, { trouble, fragment: undefined, isConnecting: false });
  if (!isHost) dropPeer(); // A host's connection may still come late.
}

/** Null, with the trouble reported, if the browser will not make a connection. */
function dial(role: Handshake["role"], gameId: string, ticket: string): Peer | null {
  dropPeer();
  handshake.value = { role, gameId };
  show();
  try {
    const connection = new RTCPeerConnection();
    const channel = connection.createDataChannel("gomoku", { negotiated: true, id: 0 });
    peer = { connection, channel, gameId, ticket };
  } catch {
    report(null, { trouble: "unsupported" });
    return null;
  }
  listen(peer);
  return peer;
}

function listen(own: Peer): void {
  own.channel.onopen = () => {
    markUsed(own.ticket);
    peer = null;
    endHandshake();
    openLine(own);
  };
  // A host's Chromium hears the guest before it has the reply, and may call that a failure.
  const fail = () => own.connection.remoteDescription && giveUp(own);
  own.channel.onclose = fail;
  onFailure(own.connection, fail);
}

/** Returns whether there is something to send. */
async function offerCode(own: Peer, name: "invite" | "reply"): Promise<boolean> {
  const description = await describe(own.connection);
  const keys = { id: own.gameId, ticket: own.ticket, [name]: await pack(description) };
  // The first and last keys are those by which Python tells a link that was cut short.
  const fragment = `#v=2&${new URLSearchParams(keys)}&ok=1`;
  const hasAddress = description.includes("a=candidate");
  report(own, hasAddress ? { fragment } : { trouble: "no_network" });
  return hasAddress && peer === own;
}

export async function invite(gameId = snapshot.value.id): Promise<void> {
  const own = dial("host", gameId, newTicket());
  if (own) await offerCode(own, "invite").catch(() => report(own, { trouble: "unsupported" }));
}

/** `known` is the saved game that the invitation is to, if this device has it. */
async function join(keys: URLSearchParams, known: Copy | null): Promise<void> {
  const [gameId, ticket] = [keys.get("id") ?? "", keys.get("ticket") ?? ""];
  const offer = await unpack(keys.get("invite") ?? "").catch(() => null);
  const playing = connectedGame();
  if (ticket === peer?.ticket) return show();
  if (isUsed(ticket)) return playing ? undefined : show({ cause: "used" });
  if (!offer) return show({ cause: "bad_code" });
  const joinAnyway = () => {
    closeLine();
    void answer(gameId, ticket, offer, known);
  };
  if (playing && playing !== gameId) show({ cause: "busy", joinAnyway });
  else await answer(gameId, ticket, offer, known);
}

async function answer(gameId: string, ticket: string, offer: string, known: Copy | null) {
  const own = dial("guest", gameId, ticket);
  if (!own) return;
  try {
    await takeOffer(own.connection, offer);
    // In a second tab of the host's browser, the saved game is the host's side of it.
    if (isOwn(ticket)) newGame(release.defaults.snapshot.setup);
    else if (known && !connectedGame()) resume(known);
    if (await offerCode(own, "reply")) return awaitHost(own);
  } catch {
    report(own, { trouble: "bad_code" });
  }
  if (peer === own) dropPeer(); // The invitation can be opened again.
}

function awaitHost(own: Peer): void {
  markUsed(own.ticket);
  keepTrying(own.connection, own.channel);
  setTimeout(() => report(own, { trouble: "no_word" }), GUEST_HINT_MS);
  setTimeout(() => giveUp(own), PATIENCE_MS.guest);
}

export async function acceptReply(keys: URLSearchParams): Promise<void> {
  const sdp = await unpack(keys.get("reply") ?? "").catch(() => "");
  const own = peer;
  if (connectedGame() && !own) return;
  handshake.value ??= { role: "host", gameId: snapshot.value.id };
  show();
  if (handshake.value.isConnecting) return;
  if (own?.connection.signalingState !== "have-local-offer" || keys.get("ticket") !== own.ticket) {
    return report(own, { trouble: keys.has("reply") ? "old_reply" : "bad_code" });
  }
  try {
    await own.connection.setRemoteDescription({ type: "answer", sdp });
    report(own, { isConnecting: true, trouble: undefined });
    setTimeout(() => giveUp(own), PATIENCE_MS.host);
  } catch {
    report(own, { trouble: "bad_code" });
  }
}
