// The open connection to a friend. It carries Python's messages and reads none of them.

import { observe, restorers, send, session } from "../../game/game";
import { release } from "../../python/release";

const MOST_MESSAGES_WAITING = 100;

export interface Peer {
  connection: RTCPeerConnection;
  channel: RTCDataChannel;
  gameId: string;
  ticket: string;
}

let line: Peer | null = null;

observe((_, { outbox = [], hangs_up, change }) => {
  if (line?.channel.readyState === "open") for (const text of outbox) line.channel.send(text);
  const next = change?.snapshot;
  // A rematch has an id of its own.
  if (line && next?.mode === "play" && next.friend?.is_connected) line.gameId = next.id;
  if (hangs_up) closeLine();
});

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
    send({ type: "receive", text });
  };
  channel.onclose = drop;
  connection.onconnectionstatechange = () => connection.connectionState === "failed" && drop();
  send({ type: "connected", id: peer.gameId });
}

export function closeLine(): void {
  if (!line) return;
  line.connection.close();
  line = null;
  send({ type: "disconnected" });
}
