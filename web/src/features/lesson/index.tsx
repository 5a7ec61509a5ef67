import "./lesson.css";
import { ActionButton, ToolButton } from "../../game/Actions";
import { COLORS } from "../../game/describe";
import { act, can, send, session } from "../../game/game";
import { preview } from "../../game/input";
import type { BoardOptions } from "../../game/mode";
import { visit } from "../../game/navigation";
import { EngineState, Message, Star } from "../../game/Status";
import type { LessonSnapshot } from "../../python/protocol";
import { Button, Stone } from "../../ui";
import { type Key, t } from "../../wording";

export const board = ({ lesson }: LessonSnapshot): BoardOptions => ({
  alwaysNumbered: true,
  circled: lesson.circled,
});

export function layout({ lesson }: LessonSnapshot) {
  return { "data-ending": lesson.status === "solved" ? "win" : undefined };
}

export function Panel({ now: { lesson, awaiting, setup, cue } }: { now: LessonSnapshot }) {
  const { number, title, step, done, text, task, color, status, reply } = lesson;
  const isJudged = awaiting === "nobody" && task !== null;
  const [isOver, words] = [!task || status === "solved", isJudged ? reply : text];
  const goOn = () => {
    // A second press, before the next step shows, must not skip that step.
    if (!session.queue.value.some(({ type }) => type === "next")) act("next");
    if (lesson.is_last) visit("learn");
  };
  return (
    <>
      <div class="seats banner">
        <Stone color={color} />
        <span>
          <strong>{`${number}. ${t(title as Key)}`}</strong>
          <small class="inline">
            <span
              class="steps inline"
              role="img"
              aria-label={t("lesson.step", { step, steps: done.length })}
            >
              {done.map((isDone, index) => (
                <i data-done={isDone || undefined} data-here={index + 1 === step || undefined} />
              ))}
            </span>
            {`· ${t(`rule.${setup.rule}.short`)}`}
          </small>
        </span>
      </div>
      <section
        class="pane teaching"
        aria-label={t("lesson.one")}
        data-status={status}
        tabIndex={-1}
      >
        <EngineState />
        {cue === "chapter" && (
          <p class="chapter-done inline card" role="status">
            <Star />
            <span>
              <strong>{t("chapter.done")}</strong>
              <small>{t(`chapter.${lesson.chapter}` as Key)}</small>
            </span>
          </p>
        )}
        <p aria-live="polite">
          {isJudged && <strong>{t(`puzzles.status.${status}`)} </strong>}
          {words && t(words as Key)}
        </p>
        {(!reply || preview.value) && (
          <Message fallback={session.job.value?.kind === "hint" ? t("status.hinting") : ""} />
        )}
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
              <Button
                action={`decide-${decision}`}
                onClick={() => send({ type: "decide", decision })}
              >
                {t(`decide.${decision}`)}
              </Button>
            ))}
        </div>
      </section>
      <div class="actions">
        <ActionButton action="previous" />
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
