// Which puzzles are solved, and the wins that the player missed.

import { signal } from "@preact/signals";
import type { PuzzleLink } from "../bridge/protocol";
import { isSaving } from "./current";
import { database, type PuzzleRow, VERSION } from "./database";

export const puzzleRows = signal(new Map<string, PuzzleRow>());

export async function loadPuzzleRows(): Promise<void> {
  const rows = await database().then(
    (db) => db.getAll("puzzles"),
    () => [],
  );
  const readable = rows.filter(({ version }) => version === VERSION);
  puzzleRows.value = new Map([...puzzleRows.value, ...readable.map((r) => [r.link, r] as const)]);
}

/** What Python needs to choose the next puzzle. */
export function puzzleProgress(): { solved: string[]; own: PuzzleLink[] } {
  const rows = [...puzzleRows.value.values()];
  return {
    solved: rows.filter(({ isSolved }) => isSolved).map(({ link }) => link),
    own: rows.filter(({ isOwn }) => isOwn),
  };
}

/** Facts are only ever gained, so tabs and backups cannot undo each other's. */
export async function notePuzzle(
  { link, kind, moves }: PuzzleLink,
  facts: Partial<Pick<PuzzleRow, "isSolved" | "isOwn">>,
): Promise<void> {
  const gain = (old?: PuzzleRow): PuzzleRow => ({
    version: VERSION,
    link,
    kind,
    moves,
    isSolved: Boolean(old?.isSolved || facts.isSolved),
    isOwn: Boolean(old?.isOwn || facts.isOwn),
  });
  puzzleRows.value = new Map(puzzleRows.value).set(link, gain(puzzleRows.value.get(link)));
  try {
    const tx = (await database()).transaction("puzzles", "readwrite");
    const old = await tx.store.get(link);
    await Promise.all([(!old || old.version === VERSION) && tx.store.put(gain(old)), tx.done]);
  } catch {
    isSaving.value = false;
  }
}
