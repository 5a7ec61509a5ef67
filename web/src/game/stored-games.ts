// Opening and deleting a stored game, with what that means for the one on the board.

import { release } from "../python/release";
import { asCopy, currentCopy } from "../storage/current";
import { deleteGame, loadGame } from "../storage/games";
import { newGame, resume, setAside } from "./game";

/** False if it is missing or damaged. */
export async function putOnBoard(key: string): Promise<boolean> {
  const game = await loadGame(key);
  if (game && (key !== currentCopy()?.key || currentCopy()?.saved.aside)) resume(asCopy(game));
  return game !== null;
}

/** Returns the way to bring it back. */
export async function discardGame(key: string): Promise<() => Promise<unknown>> {
  const undo = await deleteGame(key);
  // Left on the board, it would be saved again.
  if (key === currentCopy()?.key) newGame(release.defaults.snapshot.setup);
  if (key === setAside.value?.game.key) setAside.value = null;
  return undo;
}
