// Each game has a key of its own, so a link or a second tab never overwrites another game.
// localStorage is synchronous: a reload straight after a move cannot lose it.

import { signal } from "@preact/signals";
import type { Change, Saved, Snapshot } from "../engine/protocol";
import { release } from "../release";
import { keysStartingWith, parseObject, read, remove, write } from "./local";

const PREFIX = "gomoku:game:";
const THIS_TABS_GAME = "gomoku:current";
const VERSION = 1;
const GAMES_KEPT = 50;

/** A snapshot's shape belongs to the wheel that made it. */
const SNAPSHOT_MAKER = release.assets.wheel.path;

export interface StoredGame extends Saved {
  key: string;
  savedAt: number;
  /** Drawn before Python has loaded. */
  snapshot: Snapshot | null;
}

export const isSaving = signal(true);

/** The key that this tab writes to, and the record that it last saw there. */
let slot: { key: string; record?: string } | null = null;
/** What this tab last tried to store, so that it can go back to it even without storage. */
let current: StoredGame | null = null;

/** Null for what is damaged or from a newer version; that is left in storage untouched. */
function load(key: string): StoredGame | null {
  const stored = parseObject(read(key));
  const { record, paused, summary, savedAt, snapshot } = stored as Partial<StoredGame>;
  if (stored.version !== VERSION || typeof record !== "string" || !summary?.terms) return null;
  if (!release.defaults.rules.some(({ rule }) => rule === summary.terms.rule)) return null;
  if (!summary.terms.black || !summary.terms.white || typeof savedAt !== "number") return null;
  const drawable = stored.snapshotMaker === SNAPSHOT_MAKER ? snapshot : null;
  return { key, record, paused: paused === true, summary, savedAt, snapshot: drawable ?? null };
}

function newestFirst(): StoredGame[] {
  const games = keysStartingWith(PREFIX).flatMap((key) => load(key) ?? []);
  return games.sort((one, other) => other.savedAt - one.savedAt);
}

/** The game that this tab had before a reload, or else the one last played. */
export function lastGame(): StoredGame | null {
  const key = read(THIS_TABS_GAME, "sessionStorage");
  return (key && load(key)) || newestFirst()[0] || null;
}

export function otherUnfinishedGames(): StoredGame[] {
  return newestFirst().filter((game) => game.summary.unfinished && game.key !== slot?.key);
}

/** False once another tab has played on in the same game. Then both continuations are kept. */
function isAsWeLeftIt(): boolean {
  return slot !== null && parseObject(read(slot.key)).record === slot.record;
}

/** From now on, save over `game`, or under a new key. Returns the game left, if unfinished. */
export function switchTo(game: StoredGame | null): StoredGame | null {
  const left = current;
  if (left && !left.summary.unfinished && isAsWeLeftIt()) remove(left.key);
  slot = game && { key: game.key, record: game.record };
  for (const { key } of otherUnfinishedGames().slice(GAMES_KEPT)) remove(key);
  return left?.summary.unfinished ? left : null;
}

export function save({ saved, snapshot }: Change): void {
  if (!slot || !isAsWeLeftIt()) slot = { key: newKey() };
  const game = { ...saved, savedAt: Date.now(), snapshot };
  const text = JSON.stringify({ version: VERSION, ...game, snapshotMaker: SNAPSHOT_MAKER });
  current = { ...game, key: slot.key };
  isSaving.value = write(slot.key, text);
  if (isSaving.value) slot.record = saved.record;
  write(THIS_TABS_GAME, slot.key, "sessionStorage");
}

function newKey(): string {
  return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
}
