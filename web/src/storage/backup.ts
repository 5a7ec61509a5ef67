// Everything that is stored as one file, and back.

import { fromUint8Array, isValid, toUint8Array } from "js-base64";
import { database, type GameBody, type GameRow, type PuzzleRow, STORES } from "./database";
import { putBack, writing } from "./games";
import { notePuzzle } from "./puzzles";
import { adoptSettings, changedSettings } from "./settings";

const FORMAT = "gomoku-backup";
/** 2 adds `sources`. A backup that has none is written as version 1. */
const VERSION = 2;

interface Backup {
  format: string;
  version: number;
  rows: GameRow[];
  bodies: GameBody[];
  puzzles: PuzzleRow[];
  /** Each `data` is in Base64. */
  sources?: Array<{ key: string; data: string }>;
  settings?: object;
}

export class BackupError extends Error {
  constructor(readonly code: "backup.damaged" | "backup.newer") {
    super(code);
  }
}

/** What is damaged or newer goes in too, as it is. */
export async function makeBackup(): Promise<string> {
  const tx = (await database()).transaction(STORES);
  const lists = STORES.map(async (name) => [name, await tx.objectStore(name).getAll()]);
  const stores = Object.fromEntries(await Promise.all(lists));
  const version = stores.sources.length ? VERSION : 1;
  return JSON.stringify(
    { format: FORMAT, version, ...stores, settings: changedSettings() },
    (_, value) => (value instanceof Uint8Array ? fromUint8Array(value) : value),
  );
}

export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);
}

/** All or nothing. Returns how many games were news, and how many were here already. */
export async function restoreBackup(text: string): Promise<{ added: number; known: number }> {
  const { rows, bodies, puzzles, sources = [], settings } = parse(text);
  const files = sources.map(({ key, data }) => ({ key, data: new Uint8Array(toUint8Array(data)) }));
  const rowAt = new Map(rows.map((row) => [row.key, row]));
  const bodyAt = new Map(bodies.map((body) => [body.key, body]));
  const keys = new Set([...rowAt.keys(), ...bodyAt.keys()]);
  const added = await writing(async (tx) => {
    for (const file of files) await tx.objectStore("sources").put(file);
    let count = 0;
    for (const key of keys) count += Number(await putBack(tx, rowAt.get(key), bodyAt.get(key)));
    return count;
  });
  for (const puzzle of puzzles) await notePuzzle(puzzle, puzzle);
  if (settings) adoptSettings(settings);
  return { added, known: keys.size - added };
}

function parse(text: string): Backup {
  let backup: Backup;
  try {
    backup = { ...JSON.parse(text) };
  } catch {
    throw new BackupError("backup.damaged");
  }
  if (backup.version > VERSION) throw new BackupError("backup.newer");
  const allHave = (list: unknown, name: string) =>
    Array.isArray(list) && list.every((item) => typeof item?.[name] === "string");
  const { rows, bodies, puzzles, sources = [] } = backup;
  const hasFiles = allHave(sources, "key") && sources.every(({ data }) => isValid(data));
  if (hasFiles && allHave(rows, "key") && allHave(bodies, "key") && allHave(puzzles, "link"))
    return backup;
  throw new BackupError("backup.damaged");
}
