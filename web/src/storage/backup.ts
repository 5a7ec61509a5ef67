// Everything that is stored as one file, and back.

import { database, type GameBody, type GameRow, type PuzzleRow, VERSION } from "./database";
import { putBack, writing } from "./games";
import { notePuzzle } from "./puzzles";
import { adoptSettings, changedSettings } from "./settings";

const FORMAT = "gomoku-backup";

interface Backup {
  format: string;
  version: number;
  rows: GameRow[];
  bodies: GameBody[];
  puzzles: PuzzleRow[];
  settings?: object;
}

export class BackupError extends Error {
  constructor(readonly code: "backup.damaged" | "backup.newer") {
    super(code);
  }
}

/** What is damaged or newer goes in too, as it is. */
export async function makeBackup(): Promise<string> {
  const tx = (await database()).transaction(["rows", "bodies", "puzzles"]);
  const [rows, bodies, puzzles] = await Promise.all([
    tx.objectStore("rows").getAll(),
    tx.objectStore("bodies").getAll(),
    tx.objectStore("puzzles").getAll(),
  ]);
  const settings = changedSettings();
  const backup: Backup = { format: FORMAT, version: VERSION, rows, bodies, puzzles, settings };
  return JSON.stringify(backup);
}

export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, 100).text()).includes(`"${FORMAT}"`);
}

/** All or nothing. Returns how many games were news, and how many were here already. */
export async function restoreBackup(text: string): Promise<{ added: number; known: number }> {
  const { rows, bodies, puzzles, settings } = parse(text);
  const rowAt = new Map(rows.map((row) => [row.key, row]));
  const bodyAt = new Map(bodies.map((body) => [body.key, body]));
  const keys = new Set([...rowAt.keys(), ...bodyAt.keys()]);
  const added = await writing(async (tx) => {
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
  const { rows, bodies, puzzles } = backup;
  if (allHave(rows, "key") && allHave(bodies, "key") && allHave(puzzles, "link")) return backup;
  throw new BackupError("backup.damaged");
}
