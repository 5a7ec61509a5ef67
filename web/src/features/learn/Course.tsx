import { openLesson } from "../../game/learning";
import type { LessonRow, Overview } from "../../python/protocol";
import { Icon } from "../../ui/Icon";
import { inLanguage, type Key, t } from "../../wording";

export function Course({ overview: { lessons } }: { overview: Overview }) {
  const chapters = [...new Set(lessons.map(({ chapter }) => chapter))];
  return (
    <>
      {chapters.map((chapter) => (
        <section key={chapter} class="chapter">
          <h3>{t(`chapter.${chapter}` as Key)}</h3>
          <small>{t(`chapter.${chapter}.hint` as Key)}</small>
          <div class="cards-list">
            {lessons.map((lesson) => lesson.chapter === chapter && <Card lesson={lesson} />)}
          </div>
        </section>
      ))}
    </>
  );
}

function Card({ lesson: { number, title, done, steps } }: { lesson: LessonRow }) {
  return (
    <button type="button" data-lesson={number} onClick={() => openLesson(number)}>
      <span class="badge" data-done={done === steps || undefined}>
        {done === steps ? <Icon name="check" /> : number}
      </span>
      <span>{inLanguage(title)}</span>
      {done > 0 && (
        <small class={done === steps ? "visually-hidden" : undefined}>{`${done}/${steps}`}</small>
      )}
    </button>
  );
}
