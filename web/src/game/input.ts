// Turns a press on a point into a move, or, under a finger, first into a preview.

import { computed, effect, signal } from "@preact/signals";
import { settings } from "../storage";
import { isChoosing } from "./Guide";
import { pendingPoints, play, position, snapshot } from "./game";
import { pointedAt } from "./notes";

/** The point that a finger has chosen and not yet confirmed. */
export const preview = signal<string | null>(null);

/** Whether a try at a puzzle has just failed. The next tap is then a new try. */
const mayRetry = computed(() => !["", "right"].includes(snapshot.value.attempt));

/** A preview ends when this changes: with the position, or with a new message. */
const context = computed(() => {
  const { advice, ending, actions } = snapshot.value;
  return mayRetry.value || JSON.stringify([position.value, advice, ending, actions]);
});

effect(() => {
  void context.value;
  preview.value = null;
});

export function press(point: string, clicks: number, isTouch: boolean): void {
  const { awaiting, stones, renju_points, guide } = snapshot.value;
  const isTaken = stones.some((stone) => stone.point === point);
  if (clicks > 1 && (isTaken || pendingPoints.value.includes(point))) return;

  // A tap that is bound to be refused needs no confirming: Python gives the reason at once.
  const isForbidden = renju_points.some((each) => each.point === point && each.foul);
  const isOpen = awaiting === "person" && !isTaken && !isForbidden && !isChoosing(guide);
  if (
    isTouch &&
    (isOpen || mayRetry.value) &&
    settings.value.confirmTouch &&
    preview.value !== point
  ) {
    preview.value = pointedAt.value = point;
  } else {
    confirm(point);
  }
}

export function confirm(point: string): void {
  preview.value = null;
  play(point);
}
