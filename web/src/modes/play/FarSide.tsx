import type { PlaySnapshot } from "../../bridge/protocol";
import { headline } from "../../describe";
import { ActionButton } from "../../panels/Actions";
import { StatusFrame } from "../../panels/Status";
import { t } from "../../wording";
import { Clock } from "./Clock";
import { Detail } from "./PlayStatus";
import { isActive } from "./Seats";

/** The status again, upside down, for whoever sits across the tablet: at first, White. */
export function FarSide({ now }: { now: PlaySnapshot }) {
  const { holders, setup, ending, request } = now;
  // People keep their chairs when colours change hands.
  const [near, far] =
    holders.black.number === 2 ? (["white", "black"] as const) : (["black", "white"] as const);
  const isAddressed = request ? request.by === near : now.actor === far;
  return (
    <>
      <section
        class="far-side"
        aria-label={t("seat.far_side")}
        data-active={isActive(far) || undefined}
      >
        <span class={`stone ${far}`} />
        <StatusFrame headline={headline(now)} isFinal={ending !== null}>
          {isAddressed && <Detail now={now} isFarSide />}
        </StatusFrame>
        <Clock holder={holders[far]} />
        <ActionButton action="undo" side="far" />
        {setup.rule === "renju" && <ActionButton action="pass" side="far" />}
      </section>
      {setup.clock && (
        <div class="seats near-clock">
          <span class={`stone ${near}`} />
          <Clock holder={holders[near]} />
        </div>
      )}
    </>
  );
}
