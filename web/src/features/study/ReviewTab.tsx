import { useRef } from "preact/hooks";
import { SmallAction } from "../../game/Actions";
import { act } from "../../game/game";
import { shownLine } from "../../game/notes";
import type { Advice, Job, Judgement, StudySnapshot } from "../../python/protocol";
import { Button, Progress, Stone } from "../../ui";
import { describePhrases, percent, t } from "../../wording";
import { Chart } from "./Chart";
import { GRADE_MARKS } from "./grades";
import { Moments } from "./Moments";
import { seek } from "./navigation";

export function ReviewTab({ now, job }: { now: StudySnapshot; job: Job | null }) {
  const { rows, judgement, ply } = now.study;
  const canReview = now.actions.includes("review");
  // The key moments come first until the player steps to a move, whose verdict needs the room.
  const [firstPly, hasStepped] = [useRef(ply), useRef(false)];
  hasStepped.current ||= ply !== firstPly.current;
  const moments = <Moments moments={now.moments} />;
  if (!rows.some(({ number }) => number)) return <small>{t("review.empty")}</small>;
  const faults = rows.flatMap((row, index) =>
    row.grade && GRADE_MARKS[row.grade] ? [{ ...row, grade: row.grade, ply: index + 1 }] : [],
  );
  return (
    <>
      {!hasStepped.current && moments}
      <Chart study={now.study} />
      {job?.kind === "review" && (
        <Progress label={t("review.working")} share={job.progress} cancel={() => act("stop")} />
      )}
      {canReview && (
        <div class="buttons">
          <SmallAction action="review" label={t("review.start")} />
        </div>
      )}
      <div class="buttons faults">
        {faults.map((fault) => (
          <Button
            key={fault.ply}
            class="chip"
            action="fault"
            data-grade={fault.grade}
            aria-current={fault.ply === ply || undefined}
            onClick={() => seek(fault.ply, now.study)}
          >
            <Stone color={fault.color} />
            {fault.number} · {t(`grade.${fault.grade}`)}
          </Button>
        ))}
      </div>
      {judgement && <Verdict judgement={judgement} last={now.last} />}
      {!job && !canReview && !judgement && (
        <small>{t(faults.length ? "review.pick" : "review.clean")}</small>
      )}
      {hasStepped.current && moments}
    </>
  );
}

function Verdict({ judgement, last }: { judgement: Judgement; last: StudySnapshot["last"] }) {
  const { grade, account, before, after, better, punishment } = judgement;
  const facts = {
    color: last?.color ?? "black",
    point: last?.point ?? t("action.pass"),
    before: percent(before),
    after: percent(after),
  };
  return (
    <div class="verdict list" data-grade={grade}>
      <p>
        <strong>{t(`grade.${grade}`)}</strong>{" "}
        {describePhrases(account) || t("review.worse", facts)}
      </p>
      {better && <Line name="better" advice={better} hides={last?.point} />}
      {punishment && <Line name="punishment" advice={punishment} />}
      <div class="buttons">
        <SmallAction action="retry" label={t("action.retry_move")} />
      </div>
    </div>
  );
}

/** A button that shows a line on the board. `hides` is the played stone that the line replaces. */
function Line(props: { name: "better" | "punishment"; advice: Advice; hides?: string | null }) {
  const { name, advice, hides } = props;
  const isShown = shownLine.value?.name === name;
  const groups = hides ? advice.phrases.flatMap((phrase) => phrase.groups) : undefined;
  const toggle = () => {
    shownLine.value = isShown ? null : { name, stones: advice.line, hides, groups };
  };
  return (
    <Button class="line card" action={name} aria-pressed={isShown} onClick={toggle}>
      <small>{t(`review.${name}`)}</small>
      {describePhrases(advice.phrases)}
    </Button>
  );
}
