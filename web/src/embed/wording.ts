import wording from "wording:embedded";
import type { Key } from "wording:keys";
import { formatMessage, type Values } from "../wording/format";
import { closestLanguage } from "../wording/languages";

export type { Key };
export type Translate = (key: Key, values?: Values) => string;

export const languageFor = (tag: string) => closestLanguage(wording.tags, [tag]);

/** On the board "paper" the messages speak of X and O. */
export async function translator(tag: string, board = "wood"): Promise<Translate> {
  const language = languageFor(tag);
  const messages = (await wording.catalogues)[language];
  return (key, values) => formatMessage(messages?.[key] ?? "", language, { board, ...values });
}
