import { openLesson } from "../../game/learning";
import type { LessonRow, Overview } from "../../python/protocol";
import { Icon } from "../../ui";
import { type Key, t } from "../../wording";
import { ThumbnailOf } from "./thumbnails";

const isDone = ({ done, steps }: LessonRow) => done === steps;

/** The lessons as stops along a path, chapter by chapter. A finished chapter is folded. */
export function Course({ overview: { lessons, current_lesson } }: { overview: Overview }) {
  return [...new Set(lessons.map(({ chapter }) => chapter))].map((chapter) => {
    const own = lessons.filter((lesson) => lesson.chapter === chapter);
    const isComplete = own.every(isDone);
    return (
      <details key={chapter} class="chapter" open={!isComplete}>
        <summary class="inline">
          <span class="grow">
            <h3 class="inline gold">
              {isComplete && <Icon name="star" />}
              {t(`chapter.${chapter}` as Key)}
            </h3>
            <small>{t(isComplete ? "chapter.done" : (`chapter.${chapter}.hint` as Key))}</small>
          </span>
          <Icon name="expand" />
        </summary>
        <div class="path">
          {own.map((lesson) => (
            <Stop lesson={lesson} isCurrent={lesson.number === current_lesson} />
          ))}
        </div>
      </details>
    );
  });
}

function Stop({ lesson, isCurrent }: { lesson: LessonRow; isCurrent: boolean }) {
  const { number, title, done, steps } = lesson;
  return (
    <button
      type="button"
      class="row"
      data-lesson={number}
      data-done={isDone(lesson) || undefined}
      aria-current={isCurrent ? "step" : undefined}
      onClick={() => openLesson(number)}
    >
      <strong class="badge">{isDone(lesson) ? <Icon name="check" /> : number}</strong>
      <ThumbnailOf name={title} />
      <span class="grow">
        {isCurrent && <small class="warning">{t("learn.here")}</small>}
        <strong>{t(title as Key)}</strong>
        {done > 0 && <small>{`${done}/${steps}`}</small>}
      </span>
    </button>
  );
}
