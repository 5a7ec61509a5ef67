import { ActionButton, LeaveButton, SmallAction } from "../../game/Actions";
import { AutoplayButton } from "../../game/autoplay";
import { explanation } from "../../game/describe";
import type { BoardOptions } from "../../game/mode";
import { Status } from "../../game/Status";
import type { ProofSnapshot } from "../../python/protocol";
import { t } from "../../wording";

export const board = (): BoardOptions => ({ alwaysNumbered: true });

export function Panel({ now }: { now: ProofSnapshot }) {
  const { ending, awaiting, turn } = now;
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
        message={{ fallback: explanation(now), children: <SmallAction action="keep_proof" /> }}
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
