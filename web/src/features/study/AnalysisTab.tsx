import type { ComponentChildren } from "preact";
import { SmallAction } from "../../game/Actions";
import { act, play, send } from "../../game/game";
import { shownLine } from "../../game/notes";
import type {
  Analysis,
  Candidate,
  Color,
  DefenceMap,
  Job,
  Stone,
  StudySnapshot,
} from "../../python/protocol";
import { bindSetting } from "../../storage";
import { Button, IconButton, Progress, Select } from "../../ui";
import { percent, t } from "../../wording";

const WORK = {
  prove: "proof.working",
  defences: "analysis.working",
  balance: "analysis.working",
} as const;

/** The analysis: its start and stop buttons, and the lines or defences that it has found. */
export function Lines({ now, job }: { now: StudySnapshot; job: Job | null }) {
  const { analysis, defences } = now.study;
  const work = WORK[job?.kind as keyof typeof WORK];
  return (
    <>
      {work ? (
        <Progress label={t(work)} share={job?.progress ?? null} cancel={() => act("stop")} />
      ) : (
        <div class="buttons">
          <SmallAction action={now.actions.includes("analyse") ? "analyse" : "stop"} />
          <Select
            {...bindSetting("lines")}
            title={t("analysis.lines")}
            label={(count) => t("analysis.lines.value", { count })}
          />
          <SmallAction action="keep_proof" />
        </div>
      )}
      {analysis && <Candidates analysis={analysis} color={now.turn} />}
      {defences && <Defences map={defences} />}
    </>
  );
}

export function Preparation() {
  return (
    <div class="buttons">
      <SmallAction action="prove" />
      <SmallAction action="defences" />
      <SmallAction action="balance" />
      <SmallAction action="balance_pair" />
    </div>
  );
}

function Candidates({ analysis, color }: { analysis: Analysis; color: Color }) {
  const { question, depth, candidates } = analysis;
  const [best] = candidates;
  if (!best) return null;
  const blackChance = color === "black" ? best.chance : 1 - best.chance;
  return (
    <>
      {question === "analyse" ? (
        <div class="chances">
          <div class="shares" style={{ "--black": blackChance }} />
          <small>{t("analysis.chance", { color, chance: percent(best.chance), depth })}</small>
        </div>
      ) : (
        <small>{t("analysis.level", { color })}</small>
      )}
      <div class="candidates">
        {candidates.map((candidate, rank) => (
          <CandidateLine key={rank} candidate={candidate} rank={rank} />
        ))}
      </div>
    </>
  );
}

function Defences({ map: { threat, lost, open } }: { map: DefenceMap }) {
  if (threat.length === 0) return <p role="status">{t("analysis.no_threat")}</p>;
  return (
    <>
      <LineButton action="threat" name="threat" stones={threat}>
        <strong>{t("analysis.threat")}</strong>
        <span class="name">{threat.map(({ point }) => point).join(" ")}</span>
      </LineButton>
      <p>{t("analysis.defences", { lost: lost.length, open: open.length })}</p>
      <div class="buttons">
        {open.map((point) => (
          <Button class="chip" action="defend" label={point} onClick={() => play(point)} />
        ))}
      </div>
    </>
  );
}

function CandidateLine({ candidate, rank }: { candidate: Candidate; rank: number }) {
  const { chance, moves_to_win: moves, line } = candidate;
  const points = line.map(({ point }) => point);
  const worth =
    moves === null
      ? percent(chance)
      : t(moves > 0 ? "analysis.wins" : "analysis.loses", { moves: Math.abs(moves) });
  return (
    <div class="inline">
      <LineButton action="candidate" name={`candidate ${rank}`} stones={line}>
        <span class="rank">{rank + 1}</span>
        <strong>{worth}</strong>
        <span class="name">{points.join(" ")}</span>
      </LineButton>
      <IconButton
        icon="new"
        action="add-line"
        label={t("analysis.add", { point: points[0] ?? "" })}
        onClick={() => send({ type: "add_line", points })}
      />
    </div>
  );
}

interface LineProps {
  action: string;
  name: string;
  stones: Stone[];
  children: ComponentChildren;
}

/** Shows its stones on the board, while it is pointed at or after a tap. */
function LineButton({ action, name, stones, children }: LineProps) {
  const isShown = shownLine.value?.name === name;
  const show = (isOn: boolean) => (shownLine.value = isOn ? { name, stones } : null);
  const hover = (isOn: boolean) => (event: PointerEvent) =>
    event.pointerType === "mouse" && show(isOn);
  return (
    <Button
      class="line candidate inline card"
      action={action}
      aria-pressed={isShown}
      onPointerEnter={hover(true)}
      onPointerLeave={hover(false)}
      onClick={({ currentTarget }) =>
        show(!isShown || (currentTarget.matches(":hover") && matchMedia("(hover: hover)").matches))
      }
    >
      {children}
    </Button>
  );
}
