import catalogues from "wording:embedded";
import type { Key } from "wording:keys";
import { formatMessage, type Values } from "../wording/format";
import { closestLanguage } from "../wording/languages";

export type { Key };
export type Translate = (key: Key, values?: Values) => string;

export const languageFor = (tag: string) => closestLanguage(Object.keys(catalogues), [tag]);

/** On the board "paper" the messages speak of X and O. */
export function translator(tag: string, board = "wood"): Translate {
  const language = languageFor(tag);
  return (key, values) =>
    formatMessage(catalogues[language]?.[key] ?? "", language, { board, ...values });
}
