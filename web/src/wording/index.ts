import catalogues from "wording:all";
import type { Key } from "wording:keys";
import { computed } from "@preact/signals";
import type { Color, Phrase, Refusal } from "../python/protocol";
import { settings } from "../storage/settings";
import { formatMessage, formatters, isolate, type Values } from "./format";
import { closestLanguage } from "./languages";

export { isolate, type Key };

export const language = computed(() =>
  closestLanguage(Object.keys(catalogues), [settings.value.language, ...navigator.languages]),
);

/** A language's name in that language, so that whoever needs it can find it. */
export function languageName(code: string): string | undefined {
  return catalogues[code]?.["language.name"] as string | undefined;
}

/** Picks from a text that Python gives in every language, such as a lesson's. */
export function inLanguage(texts: Record<string, string>): string {
  return texts[language.value] ?? "";
}

/** The message for `key`. Right-to-left text among the values is isolated. */
export function t(key: Key, values: Values = {}): string {
  return formatMessage(catalogues[language.value]?.[key] ?? key, language.value, values);
}

export function opponentOf(color: Color): Color {
  return color === "black" ? "white" : "black";
}

export function sentences(texts: string[]): string {
  return texts.filter(Boolean).join(t("language.between_sentences"));
}

/** "a, b, c", with the language's own separator. */
export function list(texts: string[]): string {
  return formatters.getListFormat(language.value, { style: "narrow" }).format(texts.map(isolate));
}

export function percent(share: number): string {
  return formatters.getNumberFormat(language.value, { style: "percent" }).format(share);
}

export function dateAndTime(time: number): string {
  const style = { dateStyle: "medium", timeStyle: "short" } as const;
  return formatters.getDateTimeFormat(language.value, style).format(time);
}

export function describePhrases(phrases: Phrase[]): string {
  const describe = ({ code, color, point, moves }: Phrase) =>
    t(code as Key, { color, point: point ?? "", moves });
  return sentences(phrases.map(describe));
}

export function describeRefusal({ code, values, where }: Refusal): string {
  return Object.entries(where).reduceRight(
    (cause, [unit, number]) => t(`where.${unit}` as Key, { number, cause }),
    t(code as Key, values),
  );
}
