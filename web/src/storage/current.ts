// Keeps the game on the board: in the database, and first in a copy in web storage. That is
// synchronous, so a reload cannot overtake it, and the board is drawn from it before the first paint.

import { signal } from "@preact/signals";
import type { Change, Saved, Snapshot, Stored } from "../python/protocol";
import { release } from "../python/release";
import { askToPersist, isSummary, isWhole, type StoredGame, VERSION } from "./database";
import { merge, newToken, read as readGame, removeUnusedSource, writing } from "./games";
import { parseObject, read, remove, write } from "./local";
import { scoped } from "./profiles";
import { adoptSource, storeSource } from "./sources";

/** In session storage for this tab, and in local storage for the next one. */
const KEY = scoped("gomoku:current");
const AREAS = ["sessionStorage", "localStorage"] as const;

/** A snapshot is drawn unchecked, so it must be just as this release's wheel made it. */
function stampOf(snapshot: unknown): string {
  let sum = 0;
  for (const char of JSON.stringify(snapshot) ?? "") sum = (31 * sum + char.charCodeAt(0)) | 0;
  return `${release.assets.wheel.path} ${sum}`;
}

export interface Copy {
  key: string;
  history: string;
  saved: Saved;
  /** When the page last showed it. */
  leftAt: number;
  snapshot: Snapshot | null;
}

export const isSaving = signal(true);
/** The game on the board, as another tab or an earlier opening has saved it. It may hold reviews. */
export const storedElsewhere = signal<Stored | null>(null);

let current: Copy | null = null;
/** A copy that named a file which is not stored would open after a reload without its branches. */
let isSourceUnstored = false;

/** The game that this tab had before a reload, or else the one last played. */
export function lastCopy(): Copy | null {
  const text = read(KEY, "sessionStorage") ?? read(KEY);
  if (text === null) return null;
  const stored = parseObject(text);
  const { key, history, saved, leftAt, snapshot } = stored as Partial<Copy>;
  if (
    stored.version === VERSION &&
    typeof key === "string" &&
    typeof history === "string" &&
    typeof leftAt === "number" &&
    typeof saved?.record === "string" &&
    typeof saved.state === "string" &&
    (saved.summary === null || isSummary(saved.summary))
  ) {
    const drawable = stored.snapshotMaker === stampOf(snapshot) ? snapshot : null;
    return { key, history, saved, leftAt, snapshot: drawable ?? null };
  }
  setCopyAside();
  return null;
}

/** The copy cannot be opened, and is about to be written over. */
export function setCopyAside(): void {
  const text = read(KEY, "sessionStorage") ?? read(KEY);
  if (text !== null) write(`gomoku:set-aside:${text.length}:${parseObject(text).key}`, text);
}

export function currentCopy(): Copy | null {
  return current;
}

export function asCopy({ key, history, savedAt, ...game }: StoredGame): Copy {
  const { record, state, summary, source = null } = game;
  const saved = { id: key, record, state, summary, source, aside: null };
  return { key, history, saved, leftAt: savedAt, snapshot: null };
}

/** `source` is the stored game that the command brought, if it brought one. */
export function keep({ game, saved, snapshot }: Change, source?: Copy): void {
  const before = { same: current, stored: source, new: null }[game];
  const isChanged = before?.saved.record !== saved.record;
  const history = (before?.history ?? "") + (isChanged ? newToken() : "");
  const copy = { key: before?.key ?? saved.id, history, saved, leftAt: Date.now(), snapshot };
  current = copy;
  if (game === "new" && saved.source) adoptSource(saved.source);
  const oldSource = before?.saved.source;
  const isRewritten = game === "same" && oldSource !== saved.source;
  isSourceUnstored = game === "same" && !!saved.source && (isSourceUnstored || isRewritten);
  let isCopied = writeCopy();
  if (!isCopied) isSaving.value = false;
  if (isChanged || game !== "same" || before?.saved.state !== saved.state) {
    void store(copy, before?.saved).then((isStored) => {
      if (isStored && isSourceUnstored && current?.saved.source === saved.source) {
        isSourceUnstored = false;
        isCopied = writeCopy();
      }
      if (isStored && isRewritten)
        writing((tx) => removeUnusedSource(tx, oldSource)).catch(() => {});
      isSaving.value = isStored && isCopied;
    });
  }
  if (isChanged && before && saved.summary?.result) askToPersist();
}

function writeCopy(areas: readonly (typeof AREAS)[number][] = AREAS): boolean {
  if (isSourceUnstored) return true;
  const text = JSON.stringify({
    version: VERSION,
    ...current,
    snapshotMaker: stampOf(current?.snapshot),
  });
  const failed = areas.filter((area) => !write(KEY, text, area));
  for (const area of failed) remove(KEY, area); // An outdated copy would be worse than none.
  return failed.length === 0;
}

/** `seen` is what this tab last knew the database to have. */
async function store(copy: Copy, seen?: Stored): Promise<boolean> {
  const { key, history, leftAt: savedAt } = copy;
  const { record, state, summary, source } = copy.saved;
  try {
    await writing(async (tx) => {
      if (!summary) return;
      const game = { version: VERSION, key, name: "", savedAt, summary, record, state, history };
      if (source) await storeSource(tx, source);
      const [, body] = await readGame(tx, key);
      if (
        isWhole(body) &&
        body.record === (seen?.record ?? record) &&
        ![seen?.state, state].includes(body.state)
      ) {
        storedElsewhere.value = { record: body.record, state: body.state };
        // A file or a link that is opened again has no reviews yet, and must not wipe them out.
        if (!seen) game.state = body.state;
      }
      const place = await merge(tx, { ...game, source }, true);
      if (current?.key === key && current.history.startsWith(history)) current.key = place.key;
    });
    return true;
  } catch {
    return false;
  }
}

// So that a clock can be stopped where the game was left.
function noteLeaving(): void {
  if (!current) return;
  current.leftAt = Date.now();
  const isOursLast = parseObject(read(KEY)).history === current.history;
  writeCopy(isOursLast ? AREAS : ["sessionStorage"]);
}

addEventListener("pagehide", noteLeaving);
document.addEventListener("visibilitychange", noteLeaving);
