// The open connection to a friend. It carries Python's messages and reads none of them.

import { restorers, send, session, snapshot } from "../../game/game";
import { call } from "../../python/call";
import { release } from "../../python/release";

const MOST_MESSAGES_WAITING = 100;

export interface Peer {
  connection: RTCPeerConnection;
  channel: RTCDataChannel;
  gameId: string;
  ticket: string;
}

let line: Peer | null = null;

// Whatever Python has to tell the friend comes with a change on our own screen, or with a message.
snapshot.subscribe(() => queueMicrotask(passMessagesOn));

async function passMessagesOn(): Promise<void> {
  const peer = line;
  const outbox = peer && (await call("live.take_messages", {}).catch(() => null));
  if (!outbox || line !== peer) return;
  if (peer.channel.readyState === "open")
    for (const text of outbox.messages) peer.channel.send(text);
  if (outbox.game_id)
    peer.gameId = outbox.game_id; // A rematch has an id of its own.
  else closeLine();
}

restorers.push(() => (line ? [{ type: "connected", id: line.gameId }] : []));

export function connectedGame(): string | undefined {
  return line?.gameId;
}

/** Takes over a peer whose channel has just opened, in place of any other. */
export function openLine(peer: Peer): void {
  closeLine();
  line = peer;
  const { connection, channel } = peer;
  const drop = () => line === peer && closeLine();
  channel.onmessage = ({ data }) => {
    if (session.queue.value.length > MOST_MESSAGES_WAITING) return drop();
    // Enough of an oversized message for Python to refuse it as one.
    const text =
      typeof data === "string" ? data.slice(0, release.defaults.longest_message + 1) : "";
    void send({ type: "receive", text }).then(passMessagesOn);
  };
  channel.onclose = drop;
  connection.onconnectionstatechange = () => connection.connectionState === "failed" && drop();
  void send({ type: "connected", id: peer.gameId }).then(passMessagesOn);
}

export function closeLine(): void {
  if (!line) return;
  line.connection.close();
  line = null;
  send({ type: "disconnected" });
}
