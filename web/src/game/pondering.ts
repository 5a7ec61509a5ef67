// When the AI may think on the player's time.

import { computed, signal } from "@preact/signals";
import { settings } from "../storage/settings";

/** Longer than a press, so that Python is free by the time the click arrives. */
const STAND_BACK_MS = 500;

export const isVisible = signal(!document.hidden);
const isPressing = signal(false);
let timer: number | undefined;

export const mayPonder = computed(
  () => settings.value.ponder && isVisible.value && !isPressing.value,
);

function standBack(): void {
  isPressing.value = true;
  clearTimeout(timer);
  timer = setTimeout(() => {
    isPressing.value = false;
  }, STAND_BACK_MS);
}

addEventListener("pointerdown", standBack);
addEventListener("keydown", standBack);
document.addEventListener("visibilitychange", () => {
  isVisible.value = !document.hidden;
});
