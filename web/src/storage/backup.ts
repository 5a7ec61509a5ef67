// Writes everything that is stored, for every profile, as one file. `restore.ts` reads it.

import { allKinds, type RawItem, toJson } from "./kinds";
import { loadProfiles, type Profile } from "./profiles";
import { readRaw } from "./store";
import { readPuzzles } from "./upgrade";

export const BACKUP_FORMAT = "gomoku-backup";
export const BACKUP_VERSION = 6;

/** What is damaged, newer or not yet saved goes in too, as it is. */
export async function makeBackup(): Promise<string> {
  const people = await Promise.all((await loadProfiles()).map(contentsOf));
  return `{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION},"people":${toJson(people)}}`;
}

async function contentsOf({ slot, id, name }: Profile) {
  const stores: Record<string, RawItem[]> = {};
  for (const kind of allKinds()) stores[kind] = [...(await readRaw(kind, slot)).values()];
  // A profile that has not been used since the first release still has its progress there.
  return { id, name, stores: { ...stores, puzzles: await readPuzzles(slot) } };
}
