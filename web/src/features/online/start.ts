// All that Play holds of online games. The rest, with nostr-tools, loads when there is one.

import { computed, signal } from "@preact/signals";
import { linkHandlers } from "../../game/router";
import { getAll, type Item } from "../../storage";
import { lazy } from "../../ui";

/** A game with a friend and its rematches. */
export type Series = Item<"online">;

export const online = lazy(() => import("."));
export const seriesByTag = signal<Record<string, Series>>({});
/** The invitation that the Join page shows. */
export const invitation = signal("");

/** The keys of the games in which it is the player's move. */
export const waitingGames = computed(() =>
  Object.values(seriesByTag.value).flatMap((each) =>
    each.isOpen && each.waitsForMe ? each.gameKey : [],
  ),
);

linkHandlers.online = ({ fragment }) => {
  invitation.value = fragment;
  return "join";
};

/** Follows the stored games that are unfinished, including any that another tab has begun. */
export async function resumeOnlineGames(): Promise<void> {
  const stored = await getAll("online");
  if (stored.length === 0) return;
  seriesByTag.value = Object.fromEntries(stored.map((each) => [each.key, each]));
  if (stored.some(({ isOpen }) => isOpen)) online();
}

document.addEventListener("visibilitychange", () => document.hidden || resumeOnlineGames());
