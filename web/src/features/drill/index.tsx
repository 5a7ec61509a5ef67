import { ActionButton, ToolButton } from "../../game/Actions";
import { act } from "../../game/game";
import type { BoardOptions } from "../../game/mode";
import { Status } from "../../game/Status";
import type { DrillSnapshot } from "../../python/protocol";
import { Button, joinFacts } from "../../ui";
import { t } from "../../wording";

export const board = (): BoardOptions => ({ alwaysNumbered: true });

export function Panel({ now: { drill, awaiting } }: { now: DrillSnapshot }) {
  const { status, color, comment, lines, clean, due } = drill;
  const score = [t("drill.score", { lines, clean }), due > 0 && t("drill.due", { due })];
  const next = <Button action="next" isLoud label={t("drill.next")} onClick={() => act("next")} />;
  const leave = () => act("leave");
  const isMissed = status === "wrong" || status === "shown";
  return (
    <>
      <div class="seats banner">
        <span class={`stone ${color}`} />
        <span>
          <strong>{t("drill.title", { color })}</strong>
          <small>{joinFacts(score)}</small>
        </span>
      </div>
      <Status
        headline={t(awaiting === "ai" ? "drill.replying" : `drill.${status}`)}
        message={{
          fallback: isMissed ? t("drill.again") : comment,
          children: status === "done" && next,
        }}
      />
      <p class="visually-hidden" role="status">
        {(isMissed || status === "done") && t(`drill.${status}`)}
      </p>
      <div class="actions">
        <ActionButton action="hint" label={t("drill.show")} />
        <ToolButton icon="check" action="leave" label={t("action.leave")} onClick={leave} />
      </div>
    </>
  );
}
