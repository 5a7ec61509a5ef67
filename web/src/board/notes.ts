// What is drawn on the board besides its stones: the coach's marks, ghost stones and labels.

import { computed, effect, signal } from "@preact/signals";
import type { Stone } from "../engine/protocol";
import { position, refused, snapshot } from "../game";

/** A line that the player has asked to see. `hides` is a stone that it takes the place of. */
export const shownLine = signal<{ name: string; stones: Stone[]; hides?: string | null } | null>(
  null,
);
/** The point under the pointer or the keyboard's focus, or that a finger has chosen. */
export const pointedAt = signal<string | null>(null);

effect(() => {
  void position.value;
  shownLine.value = pointedAt.value = null;
});

/** The Renju point that is being explained, if any. */
export const inspected = computed(() => {
  const command = refused.value?.command;
  const wanted = command?.type === "play" ? command.point : pointedAt.value;
  return snapshot.value.renju_points.find(({ point }) => point === wanted) ?? null;
});

/** The lines of stones that are being spoken of. */
export const groups = computed((): string[][] => {
  const { ending, advice, study } = snapshot.value;
  if (ending?.termination === "forbidden_move") return ending.stones.map((point) => [point]);
  const judged = shownLine.value?.name === "better" ? study?.judgement?.better : null;
  return (inspected.value ?? judged ?? advice)?.phrases.flatMap((phrase) => phrase.groups) ?? [];
});

export const ghosts = computed((): Stone[] => {
  const { advice, guide } = snapshot.value;
  const offers = guide?.offers.map((point) => ({ point, color: "black" as const, number: null }));
  return shownLine.value?.stones ?? (advice?.line.length ? advice.line : (offers ?? []));
});

export interface Label {
  text: string;
  tone: "best" | "good" | "plain";
}

/** Small marks on empty points. */
export const labels = computed(() => {
  const { advice, study } = snapshot.value;
  const marks = new Map<string, Label>();
  if (shownLine.value) return marks;
  const isFork = (study?.branches.length ?? 0) > 1;
  for (const { text: point, label } of study?.branches ?? []) {
    if (isFork || label) marks.set(point, { text: label.slice(0, 3), tone: "plain" });
  }
  study?.analysis?.candidates.forEach(({ line: [first] }, rank) => {
    if (first) marks.set(first.point, { text: `${rank + 1}`, tone: rank ? "good" : "best" });
  });
  const advised = advice?.point ?? (study?.analysis ? null : study?.judgement?.better?.point);
  if (advised) marks.set(advised, { text: "✓", tone: "best" });
  return marks;
});
