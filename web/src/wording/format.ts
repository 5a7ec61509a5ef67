// Formats compiled ICU messages. The embedded board uses this file too.

import format, { type CompiledMessage } from "icu-minify/format";

export type Catalogue = Record<string, CompiledMessage>;
export type Values = Record<string, string | number>;

const formats = new Map<string, unknown>();

/** Making an Intl object is slow, so each is made once. */
function cached<Args extends unknown[], Format>(Kind: new (...args: Args) => Format) {
  return (...args: Args): Format => {
    const key = Kind.name + JSON.stringify(args);
    if (!formats.has(key)) formats.set(key, new Kind(...args));
    return formats.get(key) as Format;
  };
}

export const formatters = {
  getDateTimeFormat: cached(Intl.DateTimeFormat),
  getListFormat: cached(Intl.ListFormat),
  getNumberFormat: cached(Intl.NumberFormat),
  getPluralRules: cached(Intl.PluralRules),
};

const ISOLATED = /\u2068[^\u2066-\u2069]*\u2069/g;
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps right-to-left text, such as a Hebrew name, from reordering the words around it. */
export function isolate(text: string): string {
  const exposed = text.replace(ISOLATED, "");
  if (!RIGHT_TO_LEFT.test(exposed) && !exposed.match(DIRECTION_CONTROLS)) return text;
  return `\u2068${text.replace(DIRECTION_CONTROLS, "")}\u2069`;
}

export function formatMessage(message: CompiledMessage, language: string, values: Values): string {
  const isolated = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "string" ? isolate(value) : value,
  ]);
  return format(message, language, Object.fromEntries(isolated), { formatters }) as string;
}
