import type { Candidate, Study } from "../../bridge/protocol";
import { SmallAction } from "../../controls/Button";
import { Progress } from "../../controls/Progress";
import { act, can, session, snapshot } from "../../game";
import { shownLine } from "../../panels/notes";
import { percent, t } from "../../wording";

export function AnalysisTab({ study: { analysis } }: { study: Study }) {
  const { turn } = snapshot.value;
  const best = analysis?.candidates[0];
  const color = t(`color.${turn}`);
  if (session.job.value?.kind === "prove") {
    return <Progress label={t("proof.working")} share={null} cancel={() => act("stop")} />;
  }
  return (
    <>
      {best && (
        <div class="chances">
          <div style={{ "--black": turn === "black" ? best.chance : 1 - best.chance }} />
          <small>
            {t("analysis.chance", { color, chance: percent(best.chance), depth: analysis.depth })}
          </small>
        </div>
      )}
      <div>
        {analysis?.candidates.map((candidate, rank) => (
          <CandidateLine key={rank} candidate={candidate} rank={rank} />
        ))}
      </div>
      <div class="buttons">
        <SmallAction action="prove" />
        <SmallAction action={can("analyse") ? "analyse" : "stop"} />
      </div>
    </>
  );
}

function CandidateLine({ candidate, rank }: { candidate: Candidate; rank: number }) {
  const { chance, moves_to_win: moves, line } = candidate;
  const name = `candidate ${line[0]?.point}`;
  const isShown = shownLine.value?.name === name;
  const show = (isOn: boolean) => {
    shownLine.value = isOn ? { name, stones: line } : null;
  };
  const hover = (isOn: boolean) => (event: PointerEvent) =>
    event.pointerType === "mouse" && show(isOn);
  const worth =
    moves === null
      ? percent(chance)
      : t(moves > 0 ? "analysis.wins" : "analysis.loses", { moves: Math.abs(moves) });
  return (
    <button
      type="button"
      class="line candidate"
      data-action="candidate"
      aria-pressed={isShown}
      onPointerEnter={hover(true)}
      onPointerLeave={hover(false)}
      onClick={({ currentTarget }) =>
        show(!isShown || (currentTarget.matches(":hover") && matchMedia("(hover: hover)").matches))
      }
    >
      <span class="rank">{rank + 1}</span>
      <strong>{worth}</strong>
      <span>{line.map(({ point }) => point).join(" ")}</span>
    </button>
  );
}
