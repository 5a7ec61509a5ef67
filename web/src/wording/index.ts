import wording from "wording:coach+files+live+page+rules";
import { computed } from "@preact/signals";
import type coach from "../../../gomoku_core/locales/en/coach.json";
import type drill from "../../../gomoku_core/locales/en/drill.json";
import type files from "../../../gomoku_core/locales/en/files.json";
import type games from "../../../gomoku_core/locales/en/games.json";
import type learn from "../../../gomoku_core/locales/en/learn.json";
import type lesson from "../../../gomoku_core/locales/en/lesson.json";
import type live from "../../../gomoku_core/locales/en/live.json";
import type page from "../../../gomoku_core/locales/en/page.json";
import type rules from "../../../gomoku_core/locales/en/rules.json";
import type share from "../../../gomoku_core/locales/en/share.json";
import type study from "../../../gomoku_core/locales/en/study.json";
import type workshop from "../../../gomoku_core/locales/en/workshop.json";
import type { Color, Phrase, Refusal } from "../python/protocol";
import { settings } from "../storage/settings";
import { fill } from "./blanks";
import { languageAmong } from "./languages";

export type Key = keyof (typeof coach &
  typeof drill &
  typeof files &
  typeof games &
  typeof learn &
  typeof lesson &
  typeof live &
  typeof page &
  typeof rules &
  typeof share &
  typeof study &
  typeof workshop);

export const language = computed(() =>
  languageAmong(wording, [settings.value.language, ...navigator.languages]),
);

/** A part of the page brings the wording that only it uses. */
export function addWording(more: typeof wording): void {
  for (const [code, entries] of Object.entries(wording)) Object.assign(entries, more[code]);
}

/** In that language itself, so that whoever needs it can find it. */
export function languageName(code: string): string | undefined {
  return wording[code]?.["language.name"];
}

/** A text that Python gives in every language, as a lesson's. */
export function inLanguage(texts: Record<string, string>): string {
  return texts[language.value] ?? "";
}

/** The wording for `key`, its blanks filled. */
export function t(key: Key, values: Record<string, string | number> = {}): string {
  return fill(wording[language.value]?.[key] ?? key, values);
}

export function opponentOf(color: Color): Color {
  return color === "black" ? "white" : "black";
}

export function sentences(texts: string[]): string {
  return texts.filter(Boolean).join(t("language.between_sentences"));
}

export function describePhrases(phrases: Phrase[]): string {
  const describe = ({ code, color, point, moves }: Phrase) =>
    t(code as Key, {
      color: t(`color.${color}`),
      other: t(`color.${opponentOf(color)}`),
      point: point ?? "",
      moves,
    });
  return sentences(phrases.map(describe));
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function describeRefusal({ code, values, where }: Refusal): string {
  return Object.entries(where).reduceRight(
    (cause, [unit, number]) => t(`where.${unit}` as Key, { number, cause }),
    t(code as Key, values),
  );
}
