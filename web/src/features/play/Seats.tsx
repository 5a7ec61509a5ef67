import { COLORS, describeLevel, playerName } from "../../game/describe";
import { inMode, snapshot } from "../../game/game";
import type { Color } from "../../python/protocol";
import { profileName } from "../../storage/profiles";
import { openDialog } from "../../ui/Dialog";
import { t } from "../../wording";
import { Clock } from "./Clock";

/** To act, or the winner. */
export function isActive(color: Color): boolean {
  const { actor, ending } = snapshot.value;
  return ending ? ending.winner === color : actor === color;
}

export function Seats() {
  return (
    <div class="seats">
      {COLORS.map((color) => (
        <SeatCard key={color} color={color} />
      ))}
    </div>
  );
}

function role(color: Color): string {
  const { holders, guide } = snapshot.value;
  const friend = inMode("play")?.friend;
  const { player, level, number } = holders[color];
  if (player === "ai") return describeLevel(level);
  if (player === "link") return t("seat.by_link");
  if (player === "live") return t(friend?.is_connected ? "seat.connected" : "seat.not_connected");
  if (number === null) return t(`seat.${color}`);
  return guide ? t("seat.for_now", { color }) : t(`color.${color}`);
}

function SeatCard({ color }: { color: Color }) {
  const { holders, actor, awaiting } = snapshot.value;
  const holder = holders[color];
  return (
    <button
      type="button"
      class="seat"
      data-seat={color}
      data-active={isActive(color) || undefined}
      aria-haspopup="dialog"
      onClick={() => openDialog("setup")}
    >
      <span class={`stone ${color}`} role="img" aria-label={t(`point.${color}`)} />
      <span class="who">
        <strong>
          {(holder.is_you && !holder.name && profileName()) || playerName(snapshot.value, color)}
        </strong>
        <small>{role(color)}</small>
      </span>
      <Clock holder={holder} />
      {awaiting === "ai" && actor === color && holder.time_left === null && (
        <span class="thinking">
          <i />
          <i />
          <i />
        </span>
      )}
    </button>
  );
}
