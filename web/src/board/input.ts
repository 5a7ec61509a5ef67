// Turns a press on a point into a move, or, under a finger, first into a preview.

import { effect, signal } from "@preact/signals";
import type { Color } from "../engine/protocol";
import { pendingPoints, play, position, snapshot } from "../game";
import { settings } from "../storage/settings";
import { pointedAt } from "./notes";

/** The point that a finger has chosen and not yet confirmed. */
export const preview = signal<string | null>(null);

/** What a tap puts on the board in the editor. Null erases. */
export const brush = signal<Color | null>("black");

effect(() => {
  void position.value; // A preview belongs to one position.
  preview.value = null;
});

let lastPointer = "";

/** Safari's click events say "mouse" for a finger too, so the kind is noted as it goes down. */
export function notePointer(event: PointerEvent): void {
  lastPointer = event.pointerType;
}

/** `clicks` is the event's count: 0 from a keyboard or a screen reader, 2 in a double click. */
export function press(point: string, clicks: number): void {
  const { mode, awaiting, stones, renju_points, guide } = snapshot.value;
  if (mode === "edit") {
    play(point, brush.value);
    return;
  }
  const isTaken = stones.some((stone) => stone.point === point);
  if (clicks > 1 && (isTaken || pendingPoints.value.includes(point))) return;

  // What is bound to be refused needs no confirming: Python gives the reason at once.
  const isForbidden = renju_points.some((each) => each.point === point && each.foul);
  const isOpen = awaiting === "person" && !isTaken && !isForbidden && guide?.task !== "decide";
  const isFinger = clicks > 0 && lastPointer === "touch";
  if (isFinger && isOpen && settings.value.confirmTouch && preview.value !== point) {
    preview.value = pointedAt.value = point;
  } else {
    confirm(point);
  }
}

export function confirm(point: string): void {
  preview.value = null;
  play(point);
}
