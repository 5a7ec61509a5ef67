// The sets of puzzles, each from the shortest win to the longest.

import type { PuzzleLink } from "../../bridge/protocol";
import { send } from "../../game";
import { release } from "../../release";
import { puzzleRows } from "../../storage/puzzles";

export const SETS = ["fours", "threats", "defence", "trap", "own"] as const;
export type PuzzleSet = (typeof SETS)[number];

export function puzzlesIn(set: PuzzleSet): PuzzleLink[] {
  return set === "own"
    ? [...puzzleRows.value.values()].filter(({ isOwn }) => isOwn).sort((a, b) => a.moves - b.moves)
    : release.defaults.puzzles.filter(({ kind }) => kind === set);
}

export function isSolved({ link }: PuzzleLink): boolean {
  return puzzleRows.value.get(link)?.isSolved === true;
}

export function openPuzzle({ link }: PuzzleLink): void {
  send({ type: "link", fragment: link, stored: null });
}

/** The next unsolved one of the same set, going round from the end to the start. */
export function puzzleAfter(link: string): PuzzleLink | undefined {
  const set = SETS.map(puzzlesIn).find((each) => each.some((puzzle) => puzzle.link === link)) ?? [];
  const at = set.findIndex((puzzle) => puzzle.link === link);
  return [...set.slice(at + 1), ...set.slice(0, at)].find((puzzle) => !isSolved(puzzle));
}
