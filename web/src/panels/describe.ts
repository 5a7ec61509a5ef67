// Puts a snapshot into words.

import type { Color, Seat, Snapshot, Terms } from "../engine/protocol";
import { type Key, t } from "../wording";

export const COLORS: Color[] = ["black", "white"];

export type Mode = "versus_ai" | "two_people" | "watch";

export function modeOf(terms: Terms): Mode {
  if (terms.black.player !== terms.white.player) return "versus_ai";
  return terms.black.player === "human" ? "two_people" : "watch";
}

export function describeTerms({ rule, size }: Terms): string {
  return t("terms.summary", { rule: t(`rule.${rule}`), size });
}

export function describeLevel(level: Seat["level"]): string {
  if (typeof level === "string") return t(`level.${level}`);
  return t("level.summary", {
    level,
    name: t(`level.band.${Math.max(1, Math.floor(level / 2))}` as Key),
  });
}

export function playerName(terms: Terms, color: Color): string {
  const { name, player } = terms[color];
  if (name) return name;
  if (player === "ai") return t("player.ai");
  return t(modeOf(terms) === "versus_ai" ? "player.you" : `color.${color}`);
}

/** Whose turn it is, or who has won. */
export function headline({ terms, turn, awaiting, ending }: Snapshot): string {
  const color = t(`color.${turn}`);
  const isAgainstAi = modeOf(terms) === "versus_ai";
  if (ending?.winner && isAgainstAi) return t(`status.${terms[ending.winner].player}_wins`);
  if (ending) return t(`result.${ending.winner ?? "draw"}`);
  if (awaiting === "resume") return t("status.paused", { color });
  if (awaiting === "ai") return t(isAgainstAi ? "status.ai_thinks" : "status.thinks", { color });
  return t(isAgainstAi ? "status.your_turn" : "status.to_move", { color });
}

/** What needs explaining in the position, if anything. */
export function explanation({ ending, remark, last }: Snapshot): string {
  if (ending) {
    const result = t(`result.${ending.winner ?? "draw"}`);
    return t("status.ended", { result, reason: t(`termination.${ending.termination}`) });
  }
  if (remark) return t(`remark.${remark.kind}`);
  return last && !last.point ? describeLastMove({ last }) : "";
}

export function describeLastMove({ last }: Pick<Snapshot, "last">): string {
  if (!last) return "";
  const color = t(`color.${last.color}`);
  return last.point
    ? t("status.played", { color, point: last.point })
    : t("status.passed", { color });
}
