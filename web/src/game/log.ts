// Hands the player's stored log of events to Python. A long log goes in parts, between the player's
// moves, so that it does not delay the start.

import { signal } from "@preact/signals";
import { session } from "../python/call";
import type { Command, Snapshot } from "../python/protocol";
import { release } from "../python/release";
import { scoped, write } from "../storage/local";
import { countOf, getPart, put, save } from "../storage/store";

const PART_EVENTS = 1000;
/** Writing this key tells the profile's other tabs that the log has grown. */
const LOG_CHANGED = scoped("gomoku:log-changed");
const NOTHING = { items: [], next: null };
const READ_MS = 5_000;
const PLAYING = ["play", "undo", "new", "step", "prefer", "tick"];

/** How much of the log the running worker has. */
export const recalled = signal<"none" | "part" | "all">("none");
/** The keys of the events that Python has been sent, or has made. */
const known = new Set<string>();
let latestReading: { done?: Promise<void> } = {};

/** Brings Python's copy up to date with storage. A later call takes over from an earlier one. */
export function recall(): Promise<void> {
  const reading: typeof latestReading = {};
  const sendFrom = async (after: string): Promise<void> => {
    // A database can hang as it opens, and the game must go on without it.
    const timer = setTimeout(() => (recalled.value = "all"), READ_MS);
    const { items, next } = await getPart("events", after, PART_EVENTS).catch(() => NOTHING);
    clearTimeout(timer);
    const events = Object.fromEntries(items.map(({ key, text }) => [key, text]));
    for (const { key } of items) known.add(key);
    const command = { type: "recall", events, has_more: next !== null } as const;
    if (reading === latestReading) await session.request(command).catch(() => {});
    if (reading !== latestReading) return latestReading.done;
    if (recalled.value !== "all") recalled.value = next === null ? "all" : "part";
    if (next !== null) await sendFrom(next);
  };
  latestReading = reading;
  reading.done = sendFrom("");
  return reading.done;
}

/** Catches what another tab or a restore has added unannounced. Counting is quicker than reading. */
export async function recallIfGrown(): Promise<void> {
  if ((await countOf("events")) > known.size) await recall();
}

/** Whether Python has what `command` needs of the log. Play reads it only to match a strength. */
export function hasLogFor({ type }: Command, shown: Snapshot | null, isRestoring: boolean) {
  if (recalled.value !== "part") return recalled.value === "all";
  const isPlain = shown?.mode === "play" && !shown.setup.levels.includes(release.defaults.adaptive);
  return isRestoring || (isPlain && PLAYING.includes(type));
}

export async function storeEvents(events: Record<string, string>): Promise<void> {
  for (const key in events) known.add(key);
  await save(Object.entries(events).map(([key, text]) => put("events", { key, text })));
  write(LOG_CHANGED, `${Date.now()}`);
}

recalled.subscribe(() => session.wake());
addEventListener("storage", ({ key, newValue }) => key === LOG_CHANGED && newValue && recall());
