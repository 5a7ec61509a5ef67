import { ActionButton, LeaveButton, SmallAction } from "../../game/Actions";
import { AutoplayButton } from "../../game/autoplay";
import { explanation } from "../../game/describe";
import { snapshot } from "../../game/game";
import type { BoardOptions } from "../../game/mode";
import { Status } from "../../game/Status";
import { t } from "../../wording";

export const board = (): BoardOptions => ({ alwaysNumbered: true });

export function Panel() {
  const { ending, awaiting, turn } = snapshot.value;
  const headline = ending
    ? t(`result.${ending.winner ?? "draw"}`)
    : t(awaiting === "ai" ? "status.thinks" : "proof.defend", { color: turn });
  return (
    <>
      <div class="seats banner">
        <span>
          <strong>{t("proof.title")}</strong>
          <small>{t("proof.hint")}</small>
        </span>
      </div>
      <Status
        headline={headline}
        score={ending && "none"}
        message={{
          fallback: explanation(snapshot.value),
          children: <SmallAction action="keep_proof" />,
        }}
      />
      <div class="actions">
        <ActionButton action="undo" label={t("action.take_back")} />
        <ActionButton action="next" />
        <AutoplayButton step="next" />
        <LeaveButton />
      </div>
    </>
  );
}
