// Opening and deleting stored games, with what that means for the one on the board.

import { release } from "../python/release";
import { asCopy, current, deleteGames, loadGame, noteTrouble } from "../storage";
import { displaced, newGame, resume } from "./game";

/** Opens a stored game. Returns false if it is missing or damaged. */
export async function putOnBoard(key: string): Promise<boolean> {
  const [game, shown] = [await loadGame(key), current.value];
  if (!game) await noteTrouble(key, "stored.damaged");
  else if (key !== shown?.key || game.history !== shown.history || shown.saved.mode_link) {
    resume(asCopy(game));
  }
  return game !== null;
}

/** Deletes stored games, and returns a function that undoes it. */
export async function discardGames(keys: string[]): Promise<() => void> {
  const undo = await deleteGames(keys);
  // Left on the board, a game would be saved again.
  if (keys.includes(current.value?.key ?? "")) newGame(release.defaults.snapshot.setup);
  if (keys.includes(displaced.value?.game.key ?? "")) displaced.value = null;
  return undo;
}
