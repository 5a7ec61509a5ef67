import type { Grade } from "../../python/protocol";

/** So that a grade is told by more than its colour. The grades that are no fault have none. */
export const GRADE_MARKS: Partial<Record<Grade, string>> = {
  inaccuracy: "?!",
  mistake: "?",
  slow_win: "…",
  missed_win: "✗",
  losing: "??",
};
