// What is drawn on the board besides its stones: the coach's marks and ghost stones.

import { computed, effect, signal } from "@preact/signals";
import type { Phrase, Stone } from "../python/protocol";
import { inMode, position, refused, snapshot } from "./game";

interface ShownLine {
  name: string;
  stones: Stone[];
  /** A stone that the line takes the place of. */
  hides?: string | null;
  groups?: string[][];
}

/** A line that the player has asked to see. */
export const shownLine = signal<ShownLine | null>(null);
/** The point under the pointer or the keyboard's focus, or that a finger has chosen. */
export const pointedAt = signal<string | null>(null);

effect(() => {
  void position.value;
  shownLine.value = pointedAt.value = null;
});

/** The forbidden point, or the point that only looks so, which is being explained, if any. */
export const inspected = computed(() => {
  const command = refused.value?.command;
  const at = (wanted: unknown) => snapshot.value.foul_points.find(({ point }) => point === wanted);
  return at(pointedAt.value) ?? at(command?.type === "play" && command.point) ?? null;
});

/** The lines of stones that the message refers to. */
export const groups = computed((): string[][] => {
  const { ending, advice } = snapshot.value;
  if (ending?.termination === "forbidden_move") return ending.stones.map((point) => [point]);
  const verdict = inMode("study")?.study.judgement?.account;
  const mentioned = (phrases?: Phrase[]) => phrases?.flatMap((phrase) => phrase.groups);
  return (
    mentioned((inspected.value ?? advice)?.phrases) ??
    shownLine.value?.groups ??
    mentioned(verdict) ??
    []
  );
});

export const ghosts = computed((): Stone[] => {
  const { advice, guide } = snapshot.value;
  const offers = guide?.offers.map((point) => ({ point, color: "black" as const, number: null }));
  const line = advice?.line.length ? advice.line : inMode("play")?.thinking?.ghosts;
  return shownLine.value?.stones ?? line ?? offers ?? [];
});
