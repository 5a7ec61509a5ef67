import { openLesson } from "../../game/learning";
import type { LessonRow, Overview } from "../../python/protocol";
import { Icon } from "../../ui";
import { type Key, t } from "../../wording";

export function Course({ overview: { lessons } }: { overview: Overview }) {
  return [...new Set(lessons.map(({ chapter }) => chapter))].map((chapter) => (
    <section key={chapter} class="chapter">
      <h3>{t(`chapter.${chapter}` as Key)}</h3>
      <small>{t(`chapter.${chapter}.hint` as Key)}</small>
      <div class="cards-list list">
        {lessons.map((lesson) => lesson.chapter === chapter && <Card lesson={lesson} />)}
      </div>
    </section>
  ));
}

function Card({ lesson: { number, title, done, steps } }: { lesson: LessonRow }) {
  return (
    <button type="button" class="row card" data-lesson={number} onClick={() => openLesson(number)}>
      <strong class="badge" data-done={done === steps || undefined}>
        {done === steps ? <Icon name="check" /> : number}
      </strong>
      <span class="grow">{t(title as Key)}</span>
      {done > 0 && (
        <small class={done === steps ? "visually-hidden" : undefined}>{`${done}/${steps}`}</small>
      )}
    </button>
  );
}
