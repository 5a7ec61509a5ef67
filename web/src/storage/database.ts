// The IndexedDB database. A game is a small row, for lists, and a body that is read on opening it.

import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { PuzzleFacts, Stored, StoredBatch, Summary } from "../python/protocol";
import { release } from "../python/release";
import { profileId, scoped } from "./profiles";

/** Each row and each body carries it, so a newer release can change one without the others. */
export const VERSION = 1;

export const BACKUP_FORMAT = "gomoku-backup";

export interface GameRow {
  version: number;
  key: string;
  /** What the player has called it. */
  name: string;
  savedAt: number;
  summary: Summary;
  /** A chapter's place in the notebook. */
  chapter?: { study: string; order: number };
  /** The file that a large tree is kept in. */
  source?: string | null;
  /** Why Python would not open it, when that was last tried. */
  trouble?: string;
}

export interface GameBody extends Stored {
  version: number;
  key: string;
  /** Gains a random token at each change, so a later state's starts with an earlier state's. */
  history: string;
}

export type StoredGame = GameRow & GameBody;

/** Progress from before there was a log. Only a backup adds to it. */
export interface PuzzleRow extends PuzzleFacts {
  version: number;
}

/** The page never looks inside `text`. */
export interface EventRow {
  key: string;
  text: string;
}

export interface SourceRow {
  key: string;
  /** Not a Blob, which Safari's private windows cannot store. */
  data: Uint8Array<ArrayBuffer>;
}

/** Some of the explorer's games. `name` is that of the import which brought them. */
export interface BatchRow extends StoredBatch {
  name: string;
}

export interface BotRow {
  version: number;
  key: string;
  name: string;
  source: string;
  /** Whether it came by link, and has not been changed here. */
  isShared?: boolean;
}

export interface Schema extends DBSchema {
  rows: { key: string; value: GameRow; indexes: { savedAt: number } };
  bodies: { key: string; value: GameBody };
  puzzles: { key: string; value: PuzzleRow };
  sources: { key: string; value: SourceRow };
  events: { key: string; value: EventRow };
  batches: { key: string; value: BatchRow };
  bots: { key: string; value: BotRow };
}

type Database = IDBPDatabase<Schema>;

export const STORES = [
  "rows",
  "bodies",
  "puzzles",
  "sources",
  "events",
  "batches",
  "bots",
] as const;

/** The nth takes the database to version n. The browser runs those that are due all or nothing. */
const MIGRATIONS: Array<(db: Database) => void> = [
  (db) => {
    db.createObjectStore("rows", { keyPath: "key" }).createIndex("savedAt", "savedAt");
    db.createObjectStore("bodies", { keyPath: "key" });
    db.createObjectStore("puzzles", { keyPath: "link" });
  },
  (db) => db.createObjectStore("sources", { keyPath: "key" }),
  (db) => db.createObjectStore("events", { keyPath: "key" }),
  (db) => db.createObjectStore("batches", { keyPath: "key" }),
  (db) => db.createObjectStore("bots", { keyPath: "key" }),
];

/** Whether a migration waits for a tab that is asleep with the database open. */
export const isBlocked = signal(false);

const connections = new Map<string, Promise<Database>>();

/** Rejects where storage is blocked. */
export async function database(profile = profileId): Promise<Database> {
  const forget = () => connections.delete(profile);
  const open = (version?: number) =>
    openDB<Schema>(scoped("gomoku", profile), version, {
      blocked: () => (isBlocked.value = true),
      upgrade(db, from, _to, tx) {
        tx.done.catch(() => {}); // Opening rejects too.
        isBlocked.value = false;
        for (const migrate of MIGRATIONS.slice(from)) migrate(db);
      },
      blocking(_from, _to, { target }) {
        (target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    });
  // With no version asked for, a database that a newer release has extended opens too.
  const opened =
    connections.get(profile) ??
    open(MIGRATIONS.length).catch((error) =>
      error?.name === "VersionError" ? open() : Promise.reject(error),
    );
  connections.set(profile, opened);
  opened.catch(forget);
  return opened;
}

/** False for what is damaged or from a newer version. Such a row is never written over. */
export function isReadable(row: Partial<GameRow> | undefined): row is GameRow {
  const { summary } = row ?? {};
  return (
    row?.version === VERSION &&
    typeof row.name === "string" &&
    Number.isFinite(row.savedAt) &&
    isSummary(summary)
  );
}

/** The first release stored no `score`, and its backups and open tabs can still bring such rows. */
export function upgraded(row: GameRow): GameRow {
  if (!isReadable(row) || row.summary.score !== undefined) return row;
  const { result, own_color, is_imported } = row.summary;
  const score = result === "draw" ? "draw" : result === own_color ? "win" : "loss";
  const isCounted = result && own_color && !is_imported;
  return { ...row, summary: { ...row.summary, score: isCounted ? score : null } };
}

export function isSummary(summary: Partial<Summary> | null | undefined): summary is Summary {
  const { rules } = release.defaults;
  return (
    rules.some(({ rule, sizes }) => rule === summary?.rule && sizes.includes(summary?.size ?? 0)) &&
    typeof summary?.title === "string" &&
    typeof summary.moves === "number" &&
    [null, "black", "white", "draw"].includes(summary.result as string) &&
    [null, "black", "white"].includes(summary.own_color as string) &&
    [summary.black, summary.white].every(
      (seat) => typeof seat?.name === "string" && ["number", "string"].includes(typeof seat.level),
    )
  );
}

export function isWhole(body: Partial<GameBody> | undefined): body is GameBody {
  const texts = [body?.record, body?.state, body?.history];
  return body?.version === VERSION && texts.every((text) => typeof text === "string");
}

/** So that the browser does not clear the games when it is short of room. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
