import { openLesson, openTask } from "../../game/learning";
import type { KeyMoment } from "../../python/protocol";
import { Button, Stone } from "../../ui";
import { t } from "../../wording";

/** The few moves that mattered most, each to be tried again unless the game was already lost. */
export function Moments({ moments }: { moments: KeyMoment[] }) {
  if (moments.length === 0) return null;
  return (
    <ol class="moments list" aria-label={t("review.moments")}>
      {moments.map(({ number, color, grade, topic, link }, index) => (
        <li key={number} class="row">
          <span>
            <strong class="inline">
              <Stone color={color} />
              {t("status.move", { number })} · {t(link ? `grade.${grade}` : "recap.oversight")}
            </strong>
            <Button class="link" action="lesson" onClick={() => openLesson(topic.lesson)}>
              {t("review.lesson", { theme: t(`theme.${topic.theme}`) })}
            </Button>
          </span>
          {link && (
            <Button action="find-better" isLoud={index === 0} onClick={() => openTask(link)}>
              {t("review.find_better")}
            </Button>
          )}
        </li>
      ))}
    </ol>
  );
}
