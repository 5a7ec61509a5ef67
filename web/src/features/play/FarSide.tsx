import { ActionButton } from "../../game/Actions";
import { describePoints, headline } from "../../game/describe";
import { Status } from "../../game/Status";
import type { PlaySnapshot } from "../../python/protocol";
import { t } from "../../wording";
import { Clock } from "./Clock";
import { messageFor, scoreIn } from "./message";
import { isActive } from "./Seats";

/** The status again, upside down, for whoever sits across the tablet: at first, White. */
export function FarSide({ now }: { now: PlaySnapshot }) {
  const { players, setup, request } = now;
  // People keep their chairs when colours change hands.
  const [near, far] =
    players.black.number === 2 ? (["white", "black"] as const) : (["black", "white"] as const);
  const isAddressed = request ? request.by === near : now.actor === far;
  const message = isAddressed && !now.ending ? messageFor(now) : null;
  return (
    <>
      <section
        class="far-side inline card"
        aria-label={t("seat.far_side")}
        data-active={isActive(now, far) || undefined}
        data-choice={message?.isChoice || undefined}
      >
        <strong class="player list">
          <span class={`stone ${far}`} />
          {describePoints(now, far)}
        </strong>
        <Status headline={headline(now)} score={scoreIn(now)} message={message} />
        <Clock player={players[far]} />
        <ActionButton action="undo" side="far" />
        {setup.rule === "renju" && <ActionButton action="pass" side="far" />}
      </section>
      {setup.clock && (
        <div class="seats">
          <span class={`stone ${near}`} />
          <Clock player={players[near]} />
        </div>
      )}
    </>
  );
}
