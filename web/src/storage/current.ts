// Keeps the game on the board: in the database, and as a copy in web storage, from which the board
// is drawn before the first paint and which tells a tab after a reload what it was showing.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Bytes } from "../python/messages";
import type { Change, Comment, Merged, Snapshot, Stored } from "../python/protocol";
import { release } from "../python/release";
import { changesFor, labelsOf, loadGame, type StoredGame, unusedSources } from "./games";
import { checked, type Item, type Labels, labels, summary, toJson, VERSION } from "./kinds";
import { BOTH_AREAS, newToken, parseObject, read, readEither, scoped, write } from "./local";
import { protectWork } from "./persistence";
import { deletion, get, isWaiting, put, readKeys, save } from "./store";

const KEY = scoped("gomoku:current");
/** In characters: about a hundred editing sessions. An even older copy is kept as a fork. */
const MAX_HISTORY_LENGTH = 1000;

export interface Copy extends StoredGame {
  /** When the page last showed it. */
  leftAt: number;
  snapshot: Snapshot | null;
  /** Comments that were typed, but that Python had not yet received. */
  unsent?: Comment[];
}

const copySchema = v.looseObject({
  version: v.literal(VERSION),
  key: v.string(),
  labels: v.optional(labels, () => ({ name: "", savedAt: Date.now() })),
  history: v.string(),
  leftAt: v.number(),
  saved: v.looseObject({ record: v.string(), state: v.string(), summary: v.nullable(summary) }),
});

/** The game on the board as another tab has saved it, with reviews that this tab may lack. */
export const reviewedElsewhere = signal<Stored | null>(null);
/** The key of a stored game that is a later state of the one on the board. */
export const laterCopy = signal<string | null>(null);
export const current = signal<Copy | null>(null);

let editSession = { token: newToken(), changes: 0, historyBefore: "" };
/** The file that was last opened. A large tree from it is stored as that file, its source. */
let lastFile: Bytes | null = null;
/** The file of the game on the board, held so that it outlasts a deletion in another tab. */
let source: Item<"sources"> | null = null;

/** The game that this tab had before a reload, or else the one that was last played. */
export function lastCopy(): Copy | null {
  const text = readEither(KEY);
  if (text === null) return null;
  const { success, output } = v.safeParse(copySchema, parseObject(text));
  if (!success) return setCopyAside();
  const { snapshotMaker, snapshot, saved } = output;
  return {
    ...output,
    saved: { mode_link: saved.aside ?? null, ...saved },
    snapshot: snapshotMaker === stampOf(snapshot) ? snapshot : null,
  } as unknown as Copy;
}

/** Keeps a copy that cannot be opened, and is about to be written over, under another key. */
export function setCopyAside(): null {
  const text = readEither(KEY);
  if (text !== null) write(`gomoku:set-aside:${text.length}:${parseObject(text).key}`, text);
  return null;
}

export function asCopy(game: StoredGame): Copy {
  return { ...game, leftAt: game.labels.savedAt, snapshot: null };
}

/** Stores a change that Python has made. `opened` is the stored game that the command brought. */
export function keep({ game, saved, snapshot, source_text }: Change, opened?: Copy): void {
  const before = { same: current.value, stored: opened, new: null }[game];
  const { key = saved.id, history = "" } = before ?? {};
  const isEdited = !!before && before.saved.record !== saved.record;
  const savedAt = before && !isEdited ? before.labels.savedAt : Date.now();
  if (game !== "same") {
    editSession = {
      token: newToken(),
      changes: 0,
      historyBefore: history.slice(-MAX_HISTORY_LENGTH),
    };
    laterCopy.value = null;
  }
  const data = source_text ? new TextEncoder().encode(source_text) : game === "new" && lastFile;
  if (data && saved.source && saved.source !== source?.key) source = { key: saved.source, data };
  const copy: Copy = {
    key,
    labels: { name: "", ...before?.labels, savedAt },
    history: isEdited
      ? `${editSession.historyBefore} ${editSession.token}.${++editSession.changes}`
      : history,
    saved,
    leftAt: Date.now(),
    snapshot,
    unsent: current.value?.unsent,
  };
  if (isEdited && (saved.summary?.result || snapshot.place === "study")) protectWork();
  if (game === "same" && !isEdited && before?.saved.state === saved.state) show(copy);
  else store(copy, before);
}

/** Changes a game's name or its place in the notebook, whether or not it is on the board. */
export async function relabel(key: string, change: Partial<Labels>): Promise<void> {
  const stored = await loadGame(key);
  const relabelled = <T extends StoredGame>(game: T) => ({
    ...game,
    labels: { ...game.labels, ...change },
  });
  const shown = current.value;
  if (shown?.key === key && (stored?.history ?? shown.history) === shown.history) {
    store(relabelled(shown), shown);
  } else if (stored) {
    void save(changesFor(relabelled(stored)), { seen: changesFor(stored) });
  }
}

export function noteFileRead(data: Bytes): void {
  lastFile = data;
}

/** Null if the file is missing. */
export async function loadSource(key: string): Promise<Uint8Array | null> {
  if (source?.key !== key) source = await get("sources", key);
  return source?.data ?? null;
}

export function noteUnsent(unsent: Comment[]): void {
  if (current.value) show({ ...current.value, unsent });
}

function store(copy: Copy, before?: Copy | null): void {
  const needs = copy.saved.source;
  const oldSource = before?.key === copy.key ? before.saved.source : null;
  if (needs && source?.key === needs) storeSource(source, needs !== oldSource);
  show(copy);
  const seen = before ? changesFor(before) : [];
  const onMerged = (merged: Merged) => adopt(copy, merged);
  void save(changesFor(copy), { seen, needs, onMerged }).then(async (isStored) => {
    if (!isStored || needs === oldSource) return;
    if (current.value) show(current.value);
    void save((await unusedSources([oldSource])).map(deletion));
  });
}

/** Stores a source file if it is new, or if another tab has deleted it. */
function storeSource(file: Item<"sources">, isNew: boolean): void {
  const store = () => isWaiting("sources", file.key) || save([put("sources", file)]);
  if (isNew) store();
  else void readKeys("sources").then((keys) => keys.includes(file.key) || store());
}

/** Updates the game on the board after Python has merged it with another tab's copy. */
function adopt(written: Copy, { key, items, outcome }: Merged): void {
  const shown = current.value;
  if (shown?.key !== written.key) return;
  const [row, body] = [checked("rows", items.rows), checked("bodies", items.bodies)];
  if (outcome === "outdated") laterCopy.value = key;
  if (!row || !body) return;
  if (editSession.changes === 0)
    editSession.historyBefore = body.history.slice(-MAX_HISTORY_LENGTH);
  const isLatest = shown.history === written.history;
  const labels = toJson(shown.labels) === toJson(written.labels) ? labelsOf(row) : shown.labels;
  show({ ...shown, key, labels, history: isLatest ? body.history : shown.history });
  if (body.state !== written.saved.state) reviewedElsewhere.value = body;
}

function show(copy: Copy, areas = BOTH_AREAS): void {
  current.value = copy;
  // A copy that named a file which is not stored would open after a reload without its branches.
  if (copy.saved.source && isWaiting("sources", copy.saved.source)) return;
  const snapshotMaker = stampOf(copy.snapshot);
  write(KEY, JSON.stringify({ version: VERSION, ...copy, snapshotMaker }), areas);
}

/** A checksum, so that a stored snapshot is drawn only if it is intact and of this release. */
function stampOf(snapshot: unknown): string {
  let sum = 0;
  for (const char of JSON.stringify(snapshot) ?? "") sum = (31 * sum + char.charCodeAt(0)) | 0;
  return `${release.assets.wheel.path} ${sum}`;
}

/** Notes the time, so that a clock can be stopped where the game was left. */
function noteLeaving(): void {
  if (!current.value) return;
  const { key, history } = parseObject(read(KEY));
  const isOursLast = key === current.value.key && history === current.value.history;
  show({ ...current.value, leftAt: Date.now() }, isOursLast ? BOTH_AREAS : ["sessionStorage"]);
}

addEventListener("pagehide", noteLeaving);
document.addEventListener("visibilitychange", noteLeaving);
