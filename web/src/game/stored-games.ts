// Opening and deleting stored games, with what that means for the one on the board.

import { release } from "../python/release";
import { asCopy, current } from "../storage/current";
import { deleteGames, loadGame, noteTrouble } from "../storage/games";
import { displaced, newGame, resume } from "./game";

/** False if it is missing or damaged. */
export async function putOnBoard(key: string): Promise<boolean> {
  const [game, shown] = [await loadGame(key), current.value];
  if (!game) await noteTrouble(key, "stored.damaged");
  else if (key !== shown?.key || game.history !== shown.history || shown.saved.mode_link) {
    resume(asCopy(game));
  }
  return game !== null;
}

/** Returns the way to bring them back. */
export async function discardGames(keys: string[]): Promise<() => void> {
  const undo = await deleteGames(keys);
  // Left on the board, a game would be saved again.
  if (keys.includes(current.value?.key ?? "")) newGame(release.defaults.snapshot.setup);
  if (keys.includes(displaced.value?.game.key ?? "")) displaced.value = null;
  return undo;
}
