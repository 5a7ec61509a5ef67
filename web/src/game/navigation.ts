// The four places, their addresses, and the browser's history.

import { computed, effect, signal } from "@preact/signals";
import type { MatchSetup } from "../python/protocol";
import { closeDialog } from "../ui";
import { newGame, send, session, snapshot } from "./game";

export const PLACES = ["play", "learn", "study", "games"] as const;

/** The pages, which are shown instead of the board, and the place that each belongs to. */
const PAGES = {
  lab: "play",
  online: "play",
  join: "play",
  learn: "learn",
  puzzles: "learn",
  ladder: "learn",
  worksheet: "learn",
  profiles: "learn",
  notebook: "study",
  collection: "study",
  games: "games",
  open: "games",
  insights: "games",
  scan: "study",
} as const;

export type PageName = keyof typeof PAGES;

/** The link that a feature has been opened with, until the feature takes it. */
export const featureLink = signal("");

export const page = signal<PageName | null>(null);

export const place = computed(() => {
  const wanted = session.queue.value.findLast((command) => command.type === "go");
  return page.value ? PAGES[page.value] : (wanted?.place ?? snapshot.value.place);
});

/** True after Back or Forward until Python has caught up. No history entry is added meanwhile. */
let isArriving = true;

export function visit(view: string): void {
  if (history.state !== view) history.pushState(view, "", `#view=${view}`);
  arrive(view);
}

/** Shows the view of the current history entry. Null means a link that Python will open. */
export function arrive(view: string | null): void {
  const isPage = view !== null && Object.hasOwn(PAGES, view);
  isArriving = !isPage;
  if (view === null) return;
  closeDialog();
  if (isPage) history.replaceState(view, "");
  else send({ type: "go", place: view });
  page.value = isPage ? (view as PageName) : null;
}

/** Call after a command that puts something on the board. */
export function showBoard(): void {
  page.value = null;
}

export function startGame(setup: MatchSetup): void {
  closeDialog();
  newGame(setup);
  showBoard();
}

/** Takes a link out of the address bar, once a reload should no longer open it. */
export function dropFragment(): void {
  history.replaceState(history.state, "", bareAddress());
}

function bareAddress(): string {
  return location.href.split("#")[0] ?? "";
}

/** An entry's state is its view or, for a puzzle or a lesson, the link that brings it back. */
export function keepHistoryInStep(): void {
  effect(() => {
    const { place, link } = snapshot.value;
    if (page.value || session.queue.value.length || session.phase.value.name !== "running") return;
    const [state, address] = place === "learn" ? [link, bareAddress()] : [place, `#view=${place}`];
    if (history.state !== state) {
      if (!isArriving) history.pushState(state, "", address);
      else history.replaceState(state, "", location.hash.startsWith("#view=") ? address : null);
    }
    isArriving = false;
  });
}
