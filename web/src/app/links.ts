// Links that come in through the address bar, or are pasted.

import { acceptReply, join } from "../features/live/peer";
import { expectBoard, observe, send } from "../game/game";
import { arrive, bareAddress, sharedBot, showBoard } from "../game/navigation";
import { release } from "../python/release";
import { asCopy, type Copy, currentCopy, isSaving } from "../storage/current";
import { loadGame } from "../storage/games";

/** What a sentence may put after a link. Python leaves it out too. */
const AFTER_A_LINK = /[.,;:!?)\]>。，；：！？）」]+$/;

export function listenForLinks(): void {
  addEventListener("popstate", () => followAddress(location.hash || (history.state ?? "play")));
  if (location.hash) followAddress(location.hash);
  // Once the game is stored, a reload should show the moves played since, not the link again.
  observe((command) => {
    if (command.type === "link" && command.fragment === location.hash && isSaving.value) {
      dropFragment();
    }
  });
}

/** Takes a fragment, or the name of a view. */
function followAddress(address: string): void {
  const isLink = address.startsWith("#") && !address.startsWith("#view=");
  arrive(isLink ? null : address.replace("#view=", "").replace(/\W.*/, ""));
  if (isLink) void followLink(address);
}

function dropFragment(): void {
  history.replaceState(history.state, "", bareAddress());
}

/** Python reads the game. The page looks only for what to fetch, or which grid to draw meanwhile. */
export async function followLink(fragment: string): Promise<void> {
  const keys = new URLSearchParams(fragment.slice(1));
  const id = keys.get("id")?.replace(AFTER_A_LINK, "");
  if (keys.has("reply") || keys.has("invite")) {
    dropFragment();
    showBoard();
    if (keys.has("reply")) await acceptReply(keys);
    else await join(keys, await knownGame(id ?? ""));
    return;
  }
  if (keys.has("bot")) {
    sharedBot.value = fragment;
    send({ type: "go", place: "workshop" });
    return showBoard();
  }
  const { rules, snapshot } = release.defaults;
  const choice = rules.find(({ rule }) => rule === keys.get("rule")) ?? rules[0];
  const size = choice?.sizes.find((size) => `${size}` === keys.get("size"));
  expectBoard({ rule: choice?.rule ?? snapshot.setup.rule, size: size ?? snapshot.setup.size });
  const known = id ? await knownGame(id) : null;
  const stored = known && { record: known.saved.record, state: known.saved.state };
  send({ type: "link", fragment, stored }, known);
  showBoard();
}

/** The stored one may be later than this tab's. Without storage, this tab's is all there is. */
async function knownGame(id: string): Promise<Copy | null> {
  const inPlay = currentCopy()?.saved.id === id ? currentCopy() : null;
  const stored = await loadGame(inPlay?.key ?? id);
  return stored && !inPlay?.history.startsWith(stored.history) ? asCopy(stored) : inPlay;
}
