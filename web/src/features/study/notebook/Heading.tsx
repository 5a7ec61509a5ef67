import { useEffect } from "preact/hooks";
import { COLORS, describeOpening, playerName } from "../../../game/describe";
import { visit } from "../../../game/navigation";
import type { StudySnapshot } from "../../../python/protocol";
import { current } from "../../../storage";
import { Button, joinFacts, Select, Stone } from "../../../ui";
import { t } from "../../../wording";
import { openChapter, refresh, studyOf } from "./chapters";

/** Names what is on the board: a menu of the study's chapters, or a game's players. */
export function Heading({ now }: { now: StudySnapshot }) {
  const isChapter = now.study.is_chapter;
  useEffect(() => void (isChapter && refresh()), [now.id]);
  const key = current.value?.key ?? "";
  const study = isChapter ? studyOf(key) : undefined;
  const others = new Map(study?.chapters.map(({ row, name }) => [row.key, name]));
  const hasPlayers = now.study.has_players;
  const rule = t(`rule.${now.setup.rule}.short`);
  const title = study?.label ?? (now.title || current.value?.labels.file);
  const headline = study || hasPlayers ? "" : title || rule;
  const details = [title, rule, describeOpening(now)].filter((each) => each !== headline);
  return (
    <div class="study-heading">
      {study ? (
        <Select
          name="chapter"
          title={t("notebook.chapters")}
          options={[...others.keys()]}
          value={key}
          label={(key) => others.get(key) ?? ""}
          onChange={openChapter}
        />
      ) : (
        <strong>
          {headline}
          {hasPlayers &&
            COLORS.map((color) => (
              <span key={color} class="player inline">
                <Stone color={color} />
                <bdi>{playerName(now, color)}</bdi>
              </span>
            ))}
        </strong>
      )}
      <small>{joinFacts(details)}</small>
      <Button action="notebook" label={t("notebook.title")} onClick={() => visit("notebook")} />
    </div>
  );
}
