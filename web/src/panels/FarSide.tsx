import { snapshot } from "../game";
import { t } from "../wording";
import { ActionButton } from "./Actions";
import { isActive } from "./Seats";
import { Detail, Headline } from "./Status";

/** The status again, upside down, for White, who sits across the tablet. */
export function FarSide() {
  const { turn, has_passing } = snapshot.value;
  return (
    <section
      class="far-side"
      aria-label={t("seat.far_side")}
      data-active={isActive("white") || undefined}
    >
      <span class="stone white" />
      <div class="status">
        <Headline />
        {turn === "white" && <Detail />}
      </div>
      <ActionButton action="undo" side="far" />
      {has_passing && <ActionButton action="pass" side="far" />}
    </section>
  );
}
