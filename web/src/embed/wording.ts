// The bundler keeps only the keys that this board uses.

import wording from "wording:embed+page+rules";
import type embed from "../../../gomoku_core/locales/en/embed.json";
import type page from "../../../gomoku_core/locales/en/page.json";
import type rules from "../../../gomoku_core/locales/en/rules.json";
import { fill } from "../wording/blanks";
import { languageAmong } from "../wording/languages";

export type Key = keyof (typeof embed & typeof page & typeof rules);
export type Translate = (key: Key, values?: Record<string, string | number>) => string;

export function translator(languageTag: string): Translate {
  const catalogue = wording[languageAmong(wording, [languageTag])];
  return (key, values = {}) => fill(catalogue?.[key] ?? "", values);
}
