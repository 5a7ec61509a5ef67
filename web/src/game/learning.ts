// Opens a lesson or a puzzle.

import { call } from "../python/call";
import { send } from "./game";
import { showBoard, visit } from "./navigation";

export function utcOffset(): number {
  return -new Date().getTimezoneOffset();
}

export function openTask(link: string): void {
  send({ type: "link", fragment: link, stored: null });
  showBoard();
}

export function openLesson(number: number): void {
  openTask(`#lesson=${number}`);
}

/** `after` is the link of the puzzle that is being left. */
export async function nextPuzzle(set: string, after: string | null = null): Promise<void> {
  showBoard();
  const asked = call("learn.next_puzzle", { set, after, utc_offset: utcOffset() });
  if (!(await asked.catch(() => false))) visit("puzzles");
}
