import { useEffect } from "preact/hooks";
import { COLORS, describeOpening, knownName, playerName } from "../../../game/describe";
import { visit } from "../../../game/navigation";
import type { StudySnapshot } from "../../../python/protocol";
import { currentCopy } from "../../../storage/current";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { t } from "../../../wording";
import { chapterName, chapters, openChapter, refresh, studies, studyName } from "./chapters";

/** What is on the board: a chapter among its study's others, or a game and its players. */
export function Heading({ now }: { now: StudySnapshot }) {
  const isChapter = now.study.is_chapter;
  useEffect(() => void (isChapter && refresh()), [now.id]);
  const row = isChapter && chapters.value?.find(({ key }) => key === currentCopy()?.key);
  const others = new Map(
    row ? studies.value.get(studyName(row))?.map((each) => [each.key, chapterName(each)]) : [],
  );
  const hasPlayers = COLORS.some((color) => knownName(now, color));
  const rule = t(`rule.${now.setup.rule}.short`);
  const title = row ? studyName(row) : now.title;
  const headline = row || hasPlayers ? "" : title || rule;
  const details = [title, rule, describeOpening(now)].filter((each) => each && each !== headline);
  return (
    <div class="study-heading">
      {row && (
        <Select
          name="chapter"
          title={t("notebook.chapters")}
          options={[...others.keys()]}
          value={row.key}
          label={(key) => others.get(key) ?? ""}
          onChange={openChapter}
        />
      )}
      {!row && (
        <strong>
          {headline}
          {hasPlayers &&
            COLORS.map((color) => (
              <span key={color} class="player">
                <span class={`stone ${color}`} role="img" aria-label={t(`color.${color}`)} />
                {playerName(now, color)}
              </span>
            ))}
        </strong>
      )}
      <small>{details.join(" · ")}</small>
      <Button action="notebook" onClick={() => visit("notebook")}>
        {t("notebook.title")}
      </Button>
    </div>
  );
}
