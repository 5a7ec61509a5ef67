// Leads the players through an opening rule.

import type { Color, Decision, Snapshot } from "../bridge/protocol";
import { Button } from "../controls/Button";
import { send, snapshot } from "../game";
import { t } from "../wording";

/** What is to be done, or nothing while it is not a person here who must do it. */
export function instruction({ guide, turn, awaiting, setup }: Snapshot): string {
  if (!guide || awaiting !== "person") return "";
  const { task, left, inside, outside } = guide;
  const stone = t(`point.${turn}`);
  if (task !== "place") return t(`guide.${task}`, { left });
  if (inside) return t(inside === 1 ? "guide.centre" : "guide.inside", { stone, side: inside });
  if (outside) return t("guide.outside", { stone, side: outside });
  const isProposal = setup.opening.startsWith("swap");
  return t(isProposal ? "guide.propose" : "guide.anywhere", { stone, left });
}

export function Decisions() {
  const { guide, awaiting, turn } = snapshot.value;
  if (awaiting !== "person" || !guide?.decisions.length) return null;
  return (
    <span class="buttons decisions">
      {guide.decisions.map((decision) => (
        <Button action={`decide-${decision}`} onClick={() => send({ type: "decide", decision })}>
          {t(`decide.${decision}`)}
          <small>{t(`decide.${consequence(decision, turn)}.hint`)}</small>
        </Button>
      ))}
    </span>
  );
}

function consequence(decision: Decision, turn: Color) {
  if (decision === "two" || decision === "ten") return decision;
  return decision === turn ? "moves_next" : "waits";
}
