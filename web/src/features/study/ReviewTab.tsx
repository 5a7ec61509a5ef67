import { useRef } from "preact/hooks";
import { SmallAction } from "../../game/Actions";
import { act, can, inMode, session, snapshot } from "../../game/game";
import { shownLine } from "../../game/notes";
import type { Advice, Judgement, Study } from "../../python/protocol";
import { Progress } from "../../ui/Progress";
import { describePhrases, percent, t } from "../../wording";
import { Chart } from "./Chart";
import { GRADE_MARKS } from "./grades";
import { Moments } from "./Moments";
import { seek } from "./navigation";

export function ReviewTab({ study }: { study: Study }) {
  const { rows, judgement, ply } = study;
  const job = session.job.value;
  // The moments lead until the player looks at a move, whose verdict then needs the room.
  const [firstPly, hasStepped] = [useRef(ply), useRef(false)];
  hasStepped.current ||= ply !== firstPly.current;
  const moments = <Moments moments={inMode("study")?.moments ?? []} />;
  if (!rows.some(({ number }) => number)) return <small>{t("review.empty")}</small>;
  const faults = rows.flatMap((row, index) =>
    row.grade && GRADE_MARKS[row.grade] ? [{ ...row, grade: row.grade, ply: index + 1 }] : [],
  );
  return (
    <>
      {!hasStepped.current && moments}
      <Chart study={study} />
      {job?.kind === "review" && (
        <Progress label={t("review.working")} share={job.progress} cancel={() => act("stop")} />
      )}
      {can("review") && (
        <div class="buttons">
          <SmallAction action="review" label={t("review.start")} />
        </div>
      )}
      <div class="buttons faults">
        {faults.map((fault) => (
          <button
            key={fault.ply}
            type="button"
            class="chip"
            data-action="fault"
            data-grade={fault.grade}
            aria-current={fault.ply === ply || undefined}
            onClick={() => seek(fault.ply, study)}
          >
            <span
              class={`stone ${fault.color}`}
              role="img"
              aria-label={t(`color.${fault.color}`)}
            />
            {fault.number} · {t(`grade.${fault.grade}`)}
          </button>
        ))}
      </div>
      {judgement && <Verdict judgement={judgement} />}
      {!job && !can("review") && !judgement && (
        <small>{t(faults.length ? "review.pick" : "review.clean")}</small>
      )}
      {hasStepped.current && moments}
    </>
  );
}

function Verdict({ judgement }: { judgement: Judgement }) {
  const { grade, account, before, after, better, punishment } = judgement;
  const { last } = snapshot.value;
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

/** `hides` is the stone that the line takes the place of. */
function Line(props: { name: "better" | "punishment"; advice: Advice; hides?: string | null }) {
  const { name, advice, hides } = props;
  const isShown = shownLine.value?.name === name;
  const groups = hides ? advice.phrases.flatMap((phrase) => phrase.groups) : undefined;
  const toggle = () => {
    shownLine.value = isShown ? null : { name, stones: advice.line, hides, groups };
  };
  return (
    <button
      type="button"
      class="line card"
      data-action={name}
      aria-pressed={isShown}
      onClick={toggle}
    >
      <small>{t(`review.${name}`)}</small>
      {describePhrases(advice.phrases)}
    </button>
  );
}
