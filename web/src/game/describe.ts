// Puts a snapshot into words.

import type { Color, MatchSetup, PlaySnapshot, Rating, Seat, Snapshot } from "../python/protocol";
import { release } from "../python/release";
import type { ListedProfile } from "../storage";
import { joinFacts } from "../ui";
import { isolate, type Key, opponentOf, t } from "../wording";

export const COLORS: Color[] = ["black", "white"];

export function describeSetup(
  setup: Pick<MatchSetup, "rule" | "size"> & Partial<MatchSetup>,
): string {
  const { rule, size, opening = "free" } = setup;
  if (opening === "free") return t("setup.summary", { rule: t(`rule.${rule}`), size });
  return `${t(`rule.${rule}.short`)} · ${t(`opening_rule.${opening}`)}`;
}

export function describeLevel(level: Seat["level"]): string {
  if (level === release.defaults.adaptive) return t("level.adaptive");
  if (typeof level === "string") return level.split(":")[1] ?? t(`level.${level}` as Key);
  return t("level.summary", { level, name: t(`level.name.${level}` as Key) });
}

export function describeRating({ value, is_provisional }: Rating): string {
  return `${value}${is_provisional ? "?" : ""}`;
}

export function describeProfile({ slot, name }: ListedProfile): string {
  return name || t(slot ? "profiles.unnamed" : "profiles.first");
}

export function playerName({ players }: Snapshot, color: Color): string {
  const { name, player, number, is_you } = players[color];
  if (name) return name;
  if (player !== "human") return t(player === "ai" ? "player.ai" : "player.friend");
  if (is_you) return t("player.you");
  return number === null ? t(`color.${color}`) : t("player.numbered", { number });
}

/** A player as the values of a message: a shortened name, or the colour if there is no name. */
export function subject(snapshot: Snapshot, color: Color) {
  const whole = playerName(snapshot, color);
  const letters = [...whole];
  const name = letters.length > 12 ? `${letters.slice(0, 10).join("")}…` : whole;
  return { color: whole === t(`color.${color}`) ? color : "named", name };
}

/** Whose turn it is, or who has won. */
export function headline(snapshot: PlaySnapshot): string {
  const { code, color, names_player } = snapshot.headline;
  return t(code as Key, names_player ? subject(snapshot, color) : { color });
}

/** The running score, such as 2–½, with that colour's first. Empty where none is kept. */
export function describePoints({ players }: Snapshot, first: Color): string {
  if (players[first].points === null) return "";
  const points = [first, opponentOf(first)].map((color) => `${players[color].points}`);
  return points.map((each) => each.replace(/^0?(\d*)\.5$/, "$1½")).join("–");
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
  const { color } = last;
  return last.point
    ? t("status.played", { color, point: last.point })
    : t("status.passed", { color });
}

export function describeOpening({ opening_name }: Snapshot): string {
  return opening_name ? t(`opening_name.${opening_name}` as Key) : "";
}

/** The player's name or "AI", and nothing for a person with no name. */
export function knownName({ players }: Snapshot, color: Color): string {
  const { name, player } = players[color];
  return name || (player === "ai" ? t("player.ai") : "");
}

/** The game in one line, as under a diagram. */
export function caption(snapshot: Snapshot): string {
  const { title, setup, ending } = snapshot;
  const players = COLORS.map((color) => {
    const name = knownName(snapshot, color);
    return name && `${color === "black" ? "●" : "○"} ${isolate(name)}`;
  });
  const result = ending && t(`result.${ending.winner ?? "draw"}`);
  const rule = t(`rule.${setup.rule}.short`);
  return joinFacts([title, ...players, rule, describeOpening(snapshot), result]);
}
