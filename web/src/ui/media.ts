import { type ReadonlySignal, signal } from "@preact/signals";

/** Follows whether a CSS media query matches. */
export function mediaSignal(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}
