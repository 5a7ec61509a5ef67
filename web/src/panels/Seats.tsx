import { openDialog } from "../dialogs/Dialog";
import type { Color } from "../engine/protocol";
import { snapshot } from "../game";
import { t } from "../wording";
import { COLORS, describeLevel, playerName } from "./describe";

/** To move, or the winner. */
export function isActive(color: Color): boolean {
  const { turn, ending } = snapshot.value;
  return ending ? ending.winner === color : turn === color;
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

function SeatCard({ color }: { color: Color }) {
  const { terms, turn, awaiting } = snapshot.value;
  const seat = terms[color];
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
        <strong>{playerName(terms, color)}</strong>
        <small>{seat.player === "ai" ? describeLevel(seat.level) : t(`seat.${color}`)}</small>
      </span>
      {awaiting === "ai" && turn === color && (
        <span class="thinking">
          <i />
          <i />
          <i />
        </span>
      )}
    </button>
  );
}
