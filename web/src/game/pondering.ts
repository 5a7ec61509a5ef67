// When the AI may think on the player's time.

import { computed, signal } from "@preact/signals";
import { settings } from "../storage";

/** Longer than a press, so that Python is free by the time the click arrives. */
const PAUSE_AFTER_PRESS_MS = 500;

export const isVisible = signal(!document.hidden);
const isPressing = signal(false);
let timer: number | undefined;

export const mayPonder = computed(
  () => settings.value.ponder && isVisible.value && !isPressing.value,
);

function pauseForPress(): void {
  isPressing.value = true;
  clearTimeout(timer);
  timer = setTimeout(() => (isPressing.value = false), PAUSE_AFTER_PRESS_MS);
}

addEventListener("pointerdown", pauseForPress);
addEventListener("keydown", pauseForPress);
document.addEventListener("visibilitychange", () => (isVisible.value = !document.hidden));
