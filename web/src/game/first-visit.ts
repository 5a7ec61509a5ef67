import { release } from "../python/release";
import { changeSettings, readKeys } from "../storage";
import { language } from "../wording";

/** Gives a new player the rule and the board of their language. */
export async function applyFirstVisit(): Promise<void> {
  const usual = release.defaults.first_visits[language.value];
  if (!usual) return;
  // Web storage may have been cleared, so only the database can tell that the player is new.
  const stored = await Promise.all((["settings", "rows", "events"] as const).map(readKeys));
  if (stored.flat().length === 0) changeSettings({ board: usual.board, firstRule: usual.rule });
}
