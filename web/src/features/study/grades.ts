import type { Grade } from "../../python/protocol";

/** A sign for each kind of fault, so that colour is not the only cue. Good moves have none. */
export const GRADE_MARKS: Partial<Record<Grade, string>> = {
  inaccuracy: "?!",
  mistake: "?",
  slow_win: "…",
  missed_win: "✗",
  losing: "??",
};
