import "./lesson.css";
import { ActionButton, ToolButton } from "../../game/Actions";
import { COLORS } from "../../game/describe";
import { act, can, inMode, send, session } from "../../game/game";
import type { BoardOptions } from "../../game/mode";
import { visit } from "../../game/navigation";
import { EngineState, Message } from "../../game/Status";
import type { LessonSnapshot, LessonStep } from "../../python/protocol";
import { Button } from "../../ui/Button";
import { inLanguage, t } from "../../wording";

export const board = (): BoardOptions => ({ alwaysNumbered: true });

export function layout({ lesson }: LessonSnapshot) {
  return { "data-ending": lesson.status === "solved" ? "win" : undefined };
}

/** A second press, before the next step shows, must not skip that step. */
function goOn(): void {
  if (!session.queue.value.some(({ type }) => type === "next")) act("next");
  if (inMode("lesson")?.lesson.is_last) visit("learn");
}

export function Panel({ now: { lesson, awaiting, setup } }: { now: LessonSnapshot }) {
  const { number, title, step, done, text, task, color, status, reply } = lesson;
  const isJudged = awaiting === "nobody" && task !== null;
  return (
    <>
      <div class="seats banner">
        <span class={`stone ${color}`} role="img" aria-label={t(`color.${color}`)} />
        <span>
          <strong>{`${number}. ${inLanguage(title)}`}</strong>
          <span class="steps">
            <span
              class="steps"
              role="img"
              aria-label={t("lesson.step", { step, steps: done.length })}
            >
              {done.map((isDone, index) => (
                <i data-done={isDone || undefined} data-here={index + 1 === step || undefined} />
              ))}
            </span>
            {`· ${t(`rule.${setup.rule}.short`)}`}
          </span>
        </span>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <section class="pane teaching" aria-label={t("lesson.one")} data-status={status} tabIndex={0}>
        <EngineState />
        <p aria-live="polite">
          {isJudged && <strong>{t(`puzzles.status.${status}`)} </strong>}
          {inLanguage(isJudged ? (reply ?? {}) : text)}
        </p>
        {!reply && (
          <Message fallback={session.job.value?.kind === "hint" ? t("status.hinting") : ""} />
        )}
        <Buttons lesson={lesson} isJudged={isJudged} />
      </section>
      <div class="actions">
        <ToolButton
          icon="previous"
          action="previous"
          label={t("action.previous")}
          isDisabled={!can("previous") && !can("undo")}
          onClick={() => act(can("undo") ? "undo" : "previous")}
        />
        <ActionButton key="second" action={can("replay") ? "replay" : "hint"} />
        <ToolButton icon="pass" action="skip" label={t("puzzles.skip")} onClick={goOn} />
        <ToolButton
          icon="lesson"
          action="all-lessons"
          label={t("lesson.all")}
          onClick={() => visit("learn")}
        />
      </div>
    </>
  );
}

function Buttons({ lesson, isJudged }: { lesson: LessonStep; isJudged: boolean }) {
  const { task, status, step, done } = lesson;
  const isOver = !task || status === "solved";
  return (
    <div class="buttons">
      {isOver && (
        <Button key={step} action="next" isLoud onClick={goOn}>
          {t(step === done.length ? "lesson.next" : "action.next")}
        </Button>
      )}
      {!isOver && isJudged && (
        <Button action="try-again" isLoud onClick={() => act("undo")}>
          {t("action.retry_move")}
        </Button>
      )}
      {task === "choose" &&
        !isJudged &&
        COLORS.map((decision) => (
          <Button action={`decide-${decision}`} onClick={() => send({ type: "decide", decision })}>
            {t(`decide.${decision}`)}
          </Button>
        ))}
    </div>
  );
}
