import { COLORS, describeLevel, playerName } from "../../game/describe";
import type { Color, PlaySnapshot } from "../../python/protocol";
import { profileName } from "../../storage";
import { openDialog, Stone } from "../../ui";
import { t } from "../../wording";
import { Clock } from "./Clock";

/** Whether the player is the one to act or, after the game, the winner. */
export function isActive({ actor, ending }: PlaySnapshot, color: Color): boolean {
  return color === (ending ? ending.winner : actor);
}

/** The two players' cards. */
export function Seats({ now }: { now: PlaySnapshot }) {
  return (
    <div class="seats players">
      {COLORS.map((color) => {
        const player = now.players[color];
        const isThinking = now.awaiting === "ai" && now.actor === color;
        return (
          <button
            key={color}
            type="button"
            class="seat card"
            data-seat={color}
            data-active={isActive(now, color) || undefined}
            aria-haspopup="dialog"
            onClick={() => openDialog("setup")}
          >
            <Stone color={color} />
            <strong class="name">
              {(player.is_you && !player.name && profileName()) || playerName(now, color)}
            </strong>
            <small>{role(now, color)}</small>
            <Clock player={player} />
            {isThinking && player.time_left === null && <span class="thinking" />}
          </button>
        );
      })}
    </div>
  );
}

function role({ players, guide, friend }: PlaySnapshot, color: Color): string {
  const { player, level, number } = players[color];
  if (player === "ai") return describeLevel(level);
  if (player === "link") return t("seat.by_link");
  if (player !== "human" && !friend?.is_watching) return t(`seat.${friend?.status ?? "online"}`);
  if (number === null) return t(`seat.${color}`);
  return guide ? t("seat.for_now", { color }) : t(`color.${color}`);
}
