// Puts a snapshot into words.

import type { Color, MatchSetup, Seat, Snapshot } from "./bridge/protocol";
import { type Key, t } from "./wording";

export const COLORS: Color[] = ["black", "white"];

export type Mode = "versus_ai" | "two_people" | "watch" | "link" | "live";

export function modeOf({ black, white }: Pick<MatchSetup, Color>): Mode {
  const other = black.player === "human" ? white.player : black.player;
  if (other === "ai") return black.player === white.player ? "watch" : "versus_ai";
  return other === "human" ? "two_people" : other;
}

/** Whether one side, and one only, is the person at this device. */
function hasOwnSide(setup: MatchSetup): boolean {
  return !["two_people", "watch"].includes(modeOf(setup));
}

export function describeSetup(
  setup: Pick<MatchSetup, "rule" | "size"> & Partial<MatchSetup>,
): string {
  const { rule, size, opening = "free" } = setup;
  if (opening === "free") return t("terms.summary", { rule: t(`rule.${rule}`), size });
  return `${t(`rule.${rule}.short`)} · ${t(`opening_rule.${opening}`)}`;
}

export function describeLevel(level: Seat["level"]): string {
  if (typeof level === "string") return level.split(":")[1] ?? t(`level.${level}` as Key);
  return t("level.summary", {
    level,
    name: t(`level.band.${Math.max(1, Math.floor(level / 2))}` as Key),
  });
}

export function playerName({ setup, holders }: Snapshot, color: Color): string {
  const { name, player, number } = holders[color];
  if (name) return name;
  if (player !== "human") return t(player === "ai" ? "player.ai" : "player.friend");
  if (hasOwnSide(setup)) return t("player.you");
  return number === null ? t(`color.${color}`) : t("player.numbered", { number });
}

/** Whose turn it is, or who has won. */
export function headline(snapshot: Snapshot): string {
  const { setup, holders, actor, awaiting, ending } = snapshot;
  // Where colours change hands, it is the player who matters.
  const who = (color: Color) =>
    holders[color].number !== null && modeOf(setup) === "two_people"
      ? playerName(snapshot, color)
      : t(`color.${color}`);
  const isOneSided = hasOwnSide(setup);
  if (ending) {
    if (!ending.winner) return t("result.draw");
    if (!isOneSided) return t("status.wins", { who: who(ending.winner) });
    const { player } = holders[ending.winner];
    return t(`status.${player === "human" || player === "ai" ? player : "friend"}_wins`);
  }
  const color = who(actor);
  const isCutOff = snapshot.mode === "play" && !snapshot.friend?.is_connected;
  if (modeOf(setup) === "live" && isCutOff) return t("status.not_connected");
  if (awaiting === "resume") return t("status.paused", { color });
  if (awaiting === "friend") return t("status.friends_turn");
  if (awaiting === "ai") return t(isOneSided ? "status.ai_thinks" : "status.thinks", { color });
  return t(isOneSided ? "status.your_turn" : "status.to_move", { color });
}

/** How the game ended, or that the last move was a pass. */
export function explanation({ ending, last }: Snapshot): string {
  if (ending) {
    const result = t(`result.${ending.winner ?? "draw"}`);
    return t("status.ended", { result, reason: t(`termination.${ending.termination}`) });
  }
  return last && !last.point ? describeLastMove({ last }) : "";
}

export function describeLastMove({ last }: Pick<Snapshot, "last">): string {
  if (!last) return "";
  const color = t(`color.${last.color}`);
  return last.point
    ? t("status.played", { color, point: last.point })
    : t("status.passed", { color });
}

export function describeOpening({ opening_name }: Snapshot): string {
  return opening_name ? t(`opening_name.${opening_name}` as Key) : "";
}

/** The game in one line, as under a diagram. */
export function caption(snapshot: Snapshot): string {
  const { holders, title, setup, ending } = snapshot;
  const players = COLORS.map((color) => {
    const { name, player } = holders[color];
    const known = name || (player === "ai" && t("player.ai"));
    return known && `${color === "black" ? "●" : "○"} ${known}`;
  });
  const result = ending && t(`result.${ending.winner ?? "draw"}`);
  const parts = [
    title,
    ...players,
    t(`rule.${setup.rule}.short`),
    describeOpening(snapshot),
    result,
  ];
  return parts.filter(Boolean).join(" · ");
}
