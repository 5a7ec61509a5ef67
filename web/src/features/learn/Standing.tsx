// The ratings, the weakest theme, and one thing to do next.

import { describeRating } from "../../game/describe";
import { nextPuzzle, openLesson } from "../../game/learning";
import type { Overview, RatingHistory } from "../../python/protocol";
import { Button } from "../../ui";
import { dateRange, type Key, t } from "../../wording";

/** In rating points. A small change must not fill the whole height of its line. */
const LEAST_SPAN = 200;

export function Standing({ overview }: { overview: Overview }) {
  const { puzzle_rating, playing_rating, weakest, unreadable } = overview;
  return (
    <section class="standing stack" aria-label={t("learn.progress")}>
      <NextStep overview={overview} />
      <div class="columns" hidden={!puzzle_rating && !playing_rating}>
        {puzzle_rating && <RatingLine name="puzzle_rating" history={puzzle_rating} />}
        {playing_rating && <RatingLine name="playing_rating" history={playing_rating} />}
      </div>
      {[puzzle_rating, playing_rating].some((each) => each?.rating.is_provisional) && (
        <small>{t("learn.provisional")}</small>
      )}
      {weakest && (
        <p class="offer" data-figure="weakest">
          <small>{t("learn.weakest")}</small>
          <Button
            class="link"
            action="weakest"
            label={t(`theme.${weakest.theme}`)}
            onClick={() => openLesson(weakest.lesson)}
          />
        </p>
      )}
      {unreadable > 0 && (
        <small class="warning" role="alert">
          {t("learn.unreadable", { count: unreadable })}
        </small>
      )}
    </section>
  );
}

function RatingLine(props: { name: "puzzle_rating" | "playing_rating"; history: RatingHistory }) {
  const { rating, values, since, until } = props.history;
  const middle = (Math.min(...values) + Math.max(...values)) / 2;
  const span = Math.max(LEAST_SPAN, Math.max(...values) - Math.min(...values));
  const label = t("learn.history", { first: `${values[0]}`, last: `${rating.value}` });
  const box = `0 ${-middle - span / 2} ${values.length - 1} ${span}`;
  return (
    <figure class="rating card" data-figure={props.name}>
      <small>{t(`learn.${props.name}`)}</small>
      <strong>{describeRating(rating)}</strong>
      {values.length > 1 && (
        <>
          <svg role="img" aria-label={label} viewBox={box} preserveAspectRatio="none">
            <polyline points={values.map((value, index) => `${index},${-value}`).join(" ")} />
          </svg>
          <small>{dateRange(since, until)}</small>
        </>
      )}
    </figure>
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
