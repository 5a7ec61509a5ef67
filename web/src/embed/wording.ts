import catalogues from "wording:embedded";
import type { Key } from "wording:keys";
import { formatMessage, type Values } from "../wording/format";
import { closestLanguage } from "../wording/languages";

export type { Key };
export type Translate = (key: Key, values?: Values) => string;

export function translator(tag: string): Translate {
  const language = closestLanguage(Object.keys(catalogues), [tag]);
  return (key, values = {}) => formatMessage(catalogues[language]?.[key] ?? "", language, values);
}
