// Turns a press on a point into a move, or, under a finger, first into a preview.

import { effect, signal } from "@preact/signals";
import { pendingPoints, play, snapshot } from "../game";
import { settings } from "../storage/settings";

/** The point that a finger has chosen and not yet confirmed. */
export const preview = signal<string | null>(null);

effect(() => {
  void snapshot.value; // A preview belongs to one position.
  preview.value = null;
});

let lastPointer = "";

/** Safari's click events say "mouse" for a finger too, so the kind is noted as it goes down. */
export function notePointer(event: PointerEvent): void {
  lastPointer = event.pointerType;
}

/** `clicks` is the event's count: 0 from a keyboard or a screen reader, 2 in a double click. */
export function press(point: string, clicks: number): void {
  const { awaiting, stones, forbidden } = snapshot.value;
  const isTaken = stones.some((stone) => stone.point === point);
  if (clicks > 1 && (isTaken || pendingPoints.value.includes(point))) return;

  // What is bound to be refused needs no confirming: Python gives the reason at once.
  const isOpen = awaiting === "person" && !isTaken && !forbidden.some((f) => f.point === point);
  const isFinger = clicks > 0 && lastPointer === "touch";
  if (isFinger && isOpen && settings.value.confirmTouch && preview.value !== point) {
    preview.value = point;
  } else {
    confirm(point);
  }
}

export function confirm(point: string): void {
  preview.value = null;
  play(point);
}
