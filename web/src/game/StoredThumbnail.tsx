import { useEffect, useState } from "preact/hooks";
import { call } from "../python/call";
import type { Thumbnail as Position } from "../python/protocol";
import { type GameRow, get } from "../storage";
import { Thumbnail } from "../ui/Thumbnail";

const known = new Map<string, Position | null>();
/** Python is asked for one at a time, so that a press never waits behind a whole list. */
let asking: Promise<unknown> = Promise.resolve();

/** The small board of a stored game or chapter. It is empty until Python has read the game. */
export function StoredThumbnail({ row: { key, savedAt, summary } }: { row: GameRow }) {
  const [, redraw] = useState("");
  const version = `${key} ${savedAt} ${summary.moves}`;
  useEffect(() => {
    let isShown = true;
    const ask = async () => {
      const stored = isShown && !known.has(version) && (await get("bodies", key));
      if (stored) known.set(version, await call("games.thumbnail", { stored }));
      redraw(version);
    };
    asking = asking.then(ask).catch(() => {});
    return () => {
      isShown = false;
    };
  }, [version]);
  return <Thumbnail {...known.get(version)} />;
}
