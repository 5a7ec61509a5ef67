// Puts a stored game into words, from the point of view of whoever played it here.

import { describeLevel } from "../../game/describe";
import type { Summary } from "../../python/protocol";
import type { GameRow } from "../../storage";
import { isolate, opponentOf, t } from "../../wording";

export const SCORES = ["win", "draw", "loss"] as const;

function opponentIn(summary: Summary): string {
  const { player, name, level } = summary[opponentOf(summary.own_color ?? "black")];
  return player === "ai" ? describeLevel(level) : name || t("player.friend");
}

export function titleOf({ name, file, summary }: GameRow): string {
  const { black, white, title, own_color } = summary;
  if (name) return name;
  if (black.name && white.name) return `${isolate(black.name)} – ${isolate(white.name)}`;
  if (title || file) return title || `${file}`;
  if (summary.is_imported) return t("games.imported");
  if (own_color) return t("games.against", { opponent: opponentIn(summary) });
  if (black.player === "ai") return t("mode.watch");
  return t("mode.two_people");
}

export function describeResult(summary: Summary): string {
  if (summary.score) return t(`score.${summary.score}`);
  return t(summary.result ? `result.${summary.result}` : "games.unfinished");
}
