// Every link goes through here, whether it is in the address bar, in the history or pasted.
// The page reads only enough of it to know where it leads. Python reads the game that it holds.

import { release } from "../python/release";
import { asCopy, type Copy, current, isSaving, loadGame, showLinkedBoard } from "../storage";
import { expectBoard, send } from "./game";
import { arrive, dropFragment, featureLink, type PageName, page } from "./navigation";

export interface Link {
  fragment: string;
  keys: URLSearchParams;
  /** The id of the game that the link goes on with, or empty. */
  gameId: string;
}

/**
 * The features that take links of their own, by the key that marks such a link.
 * A handler may return the name of a page, to be shown instead of the board.
 */
export const linkHandlers: Record<string, (link: Link) => unknown> = {};

/** Punctuation that follows a link pasted from a sentence. Python strips it too. */
const TRAILING_PUNCTUATION = /[.,;:!?)\]>。，；：！？）」]+$/;

export function listenForLinks(): void {
  const followAddress = () => {
    const entry: string = location.hash || (history.state ?? "play");
    if (entry.startsWith("#")) follow(entry);
    else arrive(entry);
  };
  addEventListener("popstate", followAddress);
  if (location.hash) followAddress();
}

export function parseLink(fragment: string): Link {
  const keys = new URLSearchParams(fragment.slice(1));
  return { fragment, keys, gameId: keys.get("id")?.replace(TRAILING_PUNCTUATION, "") ?? "" };
}

export function follow(fragment: string): void {
  const link = parseLink(fragment);
  const board = link.keys.get("board")?.match(/^(wood|paper)\b/i)?.[0];
  if (board) showLinkedBoard(board.toLowerCase());
  const handler = Object.entries(linkHandlers).find(([key]) => link.keys.has(key))?.[1];
  // A link that only picks the board leaves the game on it.
  const firstKey = [...link.keys.keys()].find((key) => key !== "board");
  if (!handler && (firstKey === "view" || (board && !firstKey))) {
    if (!firstKey) dropFragment();
    arrive(link.keys.get("view")?.replace(/\W.*/, "") ?? "play");
    return;
  }
  if (fragment === location.hash || fragment === history.state) arrive(null);
  const wanted = (handler ?? openInPython)(link);
  // After the command is queued, or the history would get an entry for the old board.
  page.value = typeof wanted === "string" ? (wanted as PageName) : null;
}

/** Makes a handler that opens a feature's place, and passes the link on in `featureLink`. */
export function openPlace(place: string): (link: Link) => void {
  return ({ fragment }) => {
    featureLink.value = fragment;
    send({ type: "go", place });
  };
}

async function openInPython({ fragment, keys, gameId }: Link): Promise<void> {
  const { rules, snapshot } = release.defaults;
  const choice = rules.find(({ rule }) => rule === keys.get("rule")) ?? rules[0];
  const size = choice?.sizes.find((size) => `${size}` === keys.get("size"));
  expectBoard({ rule: choice?.rule ?? snapshot.setup.rule, size: size ?? snapshot.setup.size });
  const known = gameId ? await knownGame(gameId) : null;
  const stored = known && { record: known.saved.record, state: known.saved.state };
  const reply = await send({ type: "link", fragment, stored }, known);
  // Once the game is stored, a reload should show the moves played since, and not the link again.
  if (reply && fragment === location.hash && isSaving.value) dropFragment();
}

/** Returns the latest copy of a game: the one on the board, unless another tab has saved one. */
export async function knownGame(id: string): Promise<Copy | null> {
  const shown = current.value?.saved.id === id ? current.value : null;
  const stored = await loadGame(shown?.key ?? id);
  return stored && stored.history !== shown?.history ? asCopy(stored) : shown;
}
