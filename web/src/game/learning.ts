// The ways into a lesson or a puzzle.

import { observe, send } from "./game";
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
export function nextPuzzle(set: string, after: string | null = null): void {
  send({ type: "next_puzzle", set, after, utc_offset: utcOffset() });
  showBoard();
}

observe(({ type }, { is_at_the_end }) => {
  if (is_at_the_end) visit(type === "next_puzzle" ? "puzzles" : "learn");
});
