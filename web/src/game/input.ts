// Turns a press on a point into a move, or, under a finger, first into a preview.

import { computed, effect, signal } from "@preact/signals";
import { settings } from "../storage/settings";
import { isChoosing } from "./Guide";
import { pendingPoints, play, position, snapshot } from "./game";
import { pointedAt } from "./notes";

/** The point that a finger has chosen and not yet confirmed. */
export const preview = signal<string | null>(null);

/** A preview belongs to one position, and gives way to anything new that there is to say. */
const occasion = computed(() => {
  const { advice, ending, actions } = snapshot.value;
  return JSON.stringify([position.value, advice, ending, actions]);
});

effect(() => {
  void occasion.value;
  preview.value = null;
});

export function press(point: string, clicks: number, isTouch: boolean): void {
  const { awaiting, stones, renju_points, guide } = snapshot.value;
  const isTaken = stones.some((stone) => stone.point === point);
  if (clicks > 1 && (isTaken || pendingPoints.value.includes(point))) return;

  // What is bound to be refused needs no confirming: Python gives the reason at once.
  const isForbidden = renju_points.some((each) => each.point === point && each.foul);
  const isOpen = awaiting === "person" && !isTaken && !isForbidden && !isChoosing(guide);
  if (isTouch && isOpen && settings.value.confirmTouch && preview.value !== point) {
    preview.value = pointedAt.value = point;
  } else {
    confirm(point);
  }
}

export function confirm(point: string): void {
  preview.value = null;
  play(point);
}
