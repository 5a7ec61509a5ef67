// The ratings, the weakest theme, and one thing to do next.

import { describeRating } from "../../game/describe";
import { nextPuzzle, openLesson } from "../../game/learning";
import { visit } from "../../game/navigation";
import type { Overview, Rating } from "../../python/protocol";
import { Button } from "../../ui";
import { type Key, t } from "../../wording";

export function Standing({ overview }: { overview: Overview }) {
  const { puzzle_rating, playing_rating, weakest, unreadable } = overview;
  return (
    <section class="standing stack" aria-label={t("learn.progress")}>
      <NextStep overview={overview} />
      <dl class="columns">
        <Figure name="puzzle_rating" rating={puzzle_rating} />
        <Figure name="playing_rating" rating={playing_rating} />
        <div data-figure="weakest">
          <dt class="note">{t("learn.weakest")}</dt>
          <dd>
            {weakest ? (
              <button type="button" class="link" onClick={() => openLesson(weakest.lesson)}>
                {t(`theme.${weakest.theme}`)}
              </button>
            ) : (
              "–"
            )}
          </dd>
        </div>
      </dl>
      {[puzzle_rating, playing_rating].some((rating) => rating?.is_provisional) && (
        <small>{t("learn.provisional")}</small>
      )}
      <Button
        class="link"
        action="insights"
        label={t("insights.title")}
        onClick={() => visit("insights")}
      />
      {unreadable > 0 && (
        <small class="warning" role="alert">
          {t("learn.unreadable", { count: unreadable })}
        </small>
      )}
    </section>
  );
}

function Figure(props: { name: "puzzle_rating" | "playing_rating"; rating: Rating | null }) {
  return (
    <div data-figure={props.name}>
      <dt class="note">{t(`learn.${props.name}`)}</dt>
      <dd>{props.rating ? describeRating(props.rating) : "–"}</dd>
    </div>
  );
}

function NextStep({ overview: { next_lesson: lesson, next_set, due } }: { overview: Overview }) {
  const set = next_set ?? "rated";
  const name = set.startsWith("theme.") ? t(set as Key) : t(`puzzles.${set}` as Key);
  return (
    <div class="row card" data-active>
      <span>
        <small>{t("learn.next")}</small>
        <strong>{lesson ? `${lesson.number}. ${t(lesson.title as Key)}` : name}</strong>
        {next_set === "repeat" && <small>{t("training.due", { count: due })}</small>}
      </span>
      <Button
        action="next-step"
        isLoud
        onClick={() => (lesson ? openLesson(lesson.number) : nextPuzzle(set))}
      >
        {t(lesson?.done ? "action.continue" : "puzzles.start")}
      </Button>
    </div>
  );
}
