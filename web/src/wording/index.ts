import type { Key } from "wording:keys";
import languages from "wording:languages";
import { computed, signal } from "@preact/signals";
import type { Color, Phrase, Refusal } from "../python/protocol";
import { boardStyle, settings } from "../storage/settings";
import { type Catalogue, formatMessage, formatters, isolate, type Values } from "./format";
import { closestLanguage } from "./languages";

export { isolate, type Key };

const preferred = computed(() =>
  closestLanguage(Object.keys(languages), [settings.value.language, ...navigator.languages]),
);
const loaded = signal({ language: preferred.value, messages: {} as Catalogue, isWhole: false });
const parts = new Set<"first" | "remaining">(["first"]);

/** The language on show. It follows the setting once that language's messages have loaded. */
export const language = computed(() => loaded.value.language);

export async function loadWording(): Promise<void> {
  const language = preferred.peek();
  const catalogues = await Promise.all(
    [...parts].map(async (part) => (await languages[language]?.[part]())?.default),
  );
  if (language !== preferred.value || catalogues.length < parts.size) return loadWording();
  loaded.value = { language, messages: Object.assign({}, ...catalogues), isWhole: parts.size > 1 };
}

/** Adds the messages that Play does not need. */
export function loadRemainingWording(): Promise<void> {
  parts.add("remaining");
  return loadWording();
}

preferred.subscribe(() => loadWording().catch(console.warn));

/** A language's name in that language, so that whoever needs it can find it. */
export function languageName(code: string): string | undefined {
  return languages[code]?.name;
}

/** The message for `key`, in the words of the board in use. */
export function t(key: Key, values: Values = {}): string {
  // Python's answer can name a message that is still loading. Its component is then drawn again.
  const message = loaded.value.messages[key] ?? (loaded.value.isWhole ? key : "…");
  return formatMessage(message, language.value, { board: boardStyle.value, ...values });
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

export function dateRange(since: number, until: number): string {
  const style = { month: "short", day: "numeric" } as const;
  return formatters.getDateTimeFormat(language.value, style).formatRange(since, until);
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
