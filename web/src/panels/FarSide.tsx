import { headline } from "../describe";
import { snapshot } from "../game";
import { t } from "../wording";
import { ActionButton } from "./Actions";
import { Clock } from "./Clock";
import { Detail } from "./PlayStatus";
import { isActive } from "./Seats";
import { StatusFrame } from "./Status";

/** The status again, upside down, for whoever sits across the tablet: at first, White. */
export function FarSide() {
  const now = snapshot.value;
  const { holders, terms, ending, request } = now;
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
          {isAddressed && <Detail isFarSide />}
        </StatusFrame>
        <Clock holder={holders[far]} />
        <ActionButton action="undo" side="far" />
        {terms.rule === "renju" && <ActionButton action="pass" side="far" />}
      </section>
      {terms.clock && (
        <div class="seats near-clock">
          <span class={`stone ${near}`} />
          <Clock holder={holders[near]} />
        </div>
      )}
    </>
  );
}
