// The player's log. Python writes its events and works all progress out from them.

import type { PuzzleFacts, Recall } from "../python/protocol";
import { isSaving } from "./current";
import { database, type EventRow, type PuzzleRow, VERSION } from "./database";
import { parseObject, read, remove, write } from "./local";
import { scoped } from "./profiles";

/** Events on their way to the database. Web storage is synchronous, so a reload loses none. */
const PENDING = scoped("gomoku:pending-events");

/** Also what could not be stored, so that a new worker still gets it. */
const events: Record<string, string> = {};
let puzzles: PuzzleFacts[] = [];

export async function loadEvents(): Promise<void> {
  if (read(PENDING)) keepEvents({});
  const stored = await database().then(
    (db) => Promise.all([db.getAll("events"), db.getAll("puzzles")]),
    () => null,
  );
  if (!stored) return;
  for (const { key, text } of stored[0]) if (typeof text === "string") events[key] = text;
  puzzles = stored[1]
    .filter(({ version }) => version === VERSION)
    .map(({ link, isSolved, isOwn }) => ({ link, isSolved: !!isSolved, isOwn: !!isOwn }));
}

export function recallCommand(): Recall {
  return { type: "recall", events, puzzles };
}

export function keepEvents(news: Record<string, string>): void {
  const rows = Object.entries({ ...news, ...parseObject(read(PENDING)) }).flatMap(([key, text]) =>
    typeof text === "string" ? { key, text } : [],
  );
  const pending = Object.fromEntries(rows.map(({ key, text }) => [key, text]));
  const copy = JSON.stringify(pending);
  Object.assign(events, pending);
  write(PENDING, copy);
  addProgress(rows, []).then(
    () => read(PENDING) === copy && remove(PENDING),
    () => {
      isSaving.value = false;
    },
  );
}

/** Facts are only ever gained, so tabs and backups cannot undo each other's. */
export async function addProgress(rows: EventRow[], facts: PuzzleRow[], profile?: string) {
  const tx = (await database(profile)).transaction(["events", "puzzles"], "readwrite");
  const [eventStore, puzzleStore] = [tx.objectStore("events"), tx.objectStore("puzzles")];
  const addEvent = async (row: EventRow) =>
    (await eventStore.count(row.key)) || eventStore.put(row);
  const addFacts = async (row: PuzzleRow) => {
    const old = await puzzleStore.get(row.link);
    if (!old) return puzzleStore.put(row);
    const gained = { isSolved: old.isSolved || row.isSolved, isOwn: old.isOwn || row.isOwn };
    return old.version === VERSION && puzzleStore.put({ ...old, ...gained });
  };
  await Promise.all([...rows.map(addEvent), ...facts.map(addFacts), tx.done]);
}
