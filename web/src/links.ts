// Links that come in through the address bar, or are pasted.

import { expectBoard, observe, send } from "./game";
import { acceptReply, join } from "./live/peer";
import { release } from "./release";
import { asCopy, type Copy, currentCopy, isSaving } from "./storage/current";
import { loadGame } from "./storage/games";

export function listenForLinks(): void {
  const follow = () => location.hash && void followLink(location.hash);
  addEventListener("hashchange", follow);
  follow();
  // Once the game is stored, a reload should show the moves played since, not the link again.
  observe((command) => {
    if (command.type === "link" && command.fragment === location.hash && isSaving.value) {
      dropFragment();
    }
  });
}

function dropFragment(): void {
  history.replaceState(null, "", location.href.split("#")[0]);
}

/** Python reads the game. The page looks only for what to fetch, or which grid to draw meanwhile. */
export async function followLink(fragment: string): Promise<void> {
  const keys = new URLSearchParams(fragment.slice(1));
  const id = keys.get("id");
  if (keys.has("reply") || keys.has("invite")) {
    dropFragment();
    if (keys.has("reply")) await acceptReply(keys);
    else await join(keys, await knownGame(id ?? ""));
    return;
  }
  const { rules, snapshot } = release.defaults;
  const choice = rules.find(({ rule }) => rule === keys.get("rule")) ?? rules[0];
  const size = choice?.sizes.find((size) => `${size}` === keys.get("size"));
  expectBoard({ rule: choice?.rule ?? snapshot.setup.rule, size: size ?? snapshot.setup.size });
  const known = id ? await knownGame(id) : null;
  const stored = known && { record: known.saved.record, state: known.saved.state };
  send({ type: "link", fragment, stored }, known);
}

/** The stored one may be later than this tab's. Without storage, this tab's is all there is. */
async function knownGame(id: string): Promise<Copy | null> {
  const inPlay = currentCopy()?.saved.id === id ? currentCopy() : null;
  const stored = await loadGame(inPlay?.key ?? id);
  return stored && !inPlay?.history.startsWith(stored.history) ? asCopy(stored) : inPlay;
}
