// One connection to each relay, shared by all games, and open only while a game is using it.

import { Relay } from "nostr-tools/relay";

const CONNECT_MS = 5000;
/** After this long out of sight, a device may have slept, and its sockets died unnoticed. */
const SLEEP_MS = 60_000;

const sockets = new Map<string, Relay>();
const waiters = new Set<() => void>();

/** Rejects if the relay cannot be reached. Call `release` when done with it. */
export async function connect(url: string): Promise<Relay> {
  const relay = sockets.get(url) ?? new Relay(url);
  sockets.set(url, relay);
  relay.onclose = () => sockets.get(url) === relay && sockets.delete(url);
  await relay.connect({ timeout: CONNECT_MS });
  return relay;
}

export function release(relay: Relay): void {
  if (relay.openSubs.size === 0) relay.close();
}

/** Waits 2 s after a first failure, twice as long after each more, and at most five minutes. */
export function backOff(failures: number, signal: AbortSignal): Promise<void> {
  const milliseconds = Math.min(2000 * 2 ** failures, 300_000) * (0.75 + Math.random() / 2);
  return new Promise((resolve) => {
    const end = () => {
      clearTimeout(timer);
      waiters.delete(end);
      resolve();
    };
    const timer = setTimeout(end, milliseconds);
    waiters.add(end);
    signal.addEventListener("abort", end);
  });
}

/** Ends every wait, as when the network is back or the player asks. */
export function retryNow(): void {
  for (const end of [...waiters]) end();
}

function reconnect(): void {
  for (const relay of [...sockets.values()]) relay.close();
  setTimeout(retryNow);
}

let hiddenAt = Date.now();
addEventListener("online", reconnect);
addEventListener("offline", reconnect);
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > SLEEP_MS) reconnect();
});
