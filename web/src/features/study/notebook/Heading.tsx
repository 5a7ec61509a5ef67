import { useEffect } from "preact/hooks";
import { COLORS, describeOpening, playerName } from "../../../game/describe";
import { visit } from "../../../game/navigation";
import type { StudySnapshot } from "../../../python/protocol";
import { current } from "../../../storage/current";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { t } from "../../../wording";
import { openChapter, refresh, studyOf } from "./chapters";

/** What is on the board: a chapter among its study's others, or a game and its players. */
export function Heading({ now }: { now: StudySnapshot }) {
  const isChapter = now.study.is_chapter;
  useEffect(() => void (isChapter && refresh()), [now.id]);
  const key = current.value?.key ?? "";
  const study = isChapter ? studyOf(key) : undefined;
  const others = new Map(study?.chapters.map((each) => [each.key, each.name]));
  const hasPlayers = now.study.has_players;
  const rule = t(`rule.${now.setup.rule}.short`);
  const title = study?.label ?? (now.title || current.value?.labels.file);
  const headline = study || hasPlayers ? "" : title || rule;
  const details = [title, rule, describeOpening(now)].filter((each) => each && each !== headline);
  return (
    <div class="study-heading">
      {study && (
        <Select
          name="chapter"
          title={t("notebook.chapters")}
          options={[...others.keys()]}
          value={key}
          label={(key) => others.get(key) ?? ""}
          onChange={openChapter}
        />
      )}
      {!study && (
        <strong>
          {headline}
          {hasPlayers &&
            COLORS.map((color) => (
              <span key={color} class="player inline">
                <span class={`stone ${color}`} role="img" aria-label={t(`color.${color}`)} />
                <bdi>{playerName(now, color)}</bdi>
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
