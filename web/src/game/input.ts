// Turns a press on a point into a move, or, under a finger, first into a preview.

import { computed, effect, signal } from "@preact/signals";
import { settings } from "../storage";
import { isChoosing } from "./Guide";
import { pendingPoints, play, position, snapshot } from "./game";
import { pointedAt } from "./notes";

/** In pixels. From this width of a cell, as on a tablet, one tap plays. */
const LARGE_CELL = 36;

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

/** Whether the cells, without any zoom, are too small for a finger to be sure of. */
export function hasSmallCells(): boolean {
  const area = document.querySelector(".board-area");
  const side = Math.min(area?.clientWidth ?? innerWidth, area?.clientHeight ?? innerHeight);
  return side / (snapshot.value.setup.size + 1) < LARGE_CELL;
}

export function confirmsTouch(): boolean {
  const { confirmTouch } = settings.value;
  return confirmTouch === "auto" ? hasSmallCells() : confirmTouch;
}

/** Shows a finger's tap as a preview, if it needs confirming. Returns whether it did. */
export function previewTap(point: string): boolean {
  const { awaiting, stones, foul_points, guide } = snapshot.value;
  // A tap that is bound to be refused needs no confirming: Python gives the reason at once.
  const isTaken = stones.some((stone) => stone.point === point);
  const isForbidden = foul_points.some((each) => each.point === point && each.foul);
  const isOpen = awaiting === "person" && !isTaken && !isForbidden && !isChoosing(guide);
  const needsPreview = (isOpen || mayRetry.value) && preview.value !== point && confirmsTouch();
  if (needsPreview) preview.value = pointedAt.value = point;
  return needsPreview;
}

/** Plays on `point`, unless this is the second click of a double click that has played there. */
export function press(point: string, clicks: number): void {
  const isTaken = snapshot.value.stones.some((stone) => stone.point === point);
  if (clicks < 2 || !(isTaken || pendingPoints.value.includes(point))) confirm(point);
}

export function confirm(point: string): void {
  preview.value = null;
  play(point);
}
