// What can be done with the tree on the board.

import { SmallAction } from "../../game/Actions";
import { COLORS } from "../../game/describe";
import { send } from "../../game/game";
import { bytesOf, useWork } from "../../game/work";
import type { Drills, Rule, StudySnapshot, Transform } from "../../python/protocol";
import { current } from "../../storage";
import { Button, FileButton, joinFacts, ruleField, Select } from "../../ui";
import { t } from "../../wording";
import { refresh, studies, wholeChapter } from "./notebook/chapters";

const TRANSFORMS = { turn: "↻", mirror: "⇋", left: "←", right: "→", up: "↑", down: "↓" };

export function Tools({ now: { study, setup, drills } }: { now: StudySnapshot }) {
  const deleteLabel = study.is_chapter ? t("study.delete_from") : undefined;
  const setRule = (rule: Rule) => send({ type: "rule", rule });
  return (
    <>
      <div class="buttons">
        <SmallAction action="play_on" />
        <SmallAction action="promote" />
        <SmallAction action="delete" label={deleteLabel} />
        <SmallAction action="restore" />
        <SmallAction action="unmerge" />
        <SmallAction action="pass" />
      </div>
      {study.other_rules.length > 0 && (
        <div class="row">
          <small>{t("study.rule_guessed")}</small>
          <Select {...ruleField(study.other_rules)} value={setup.rule} onChange={setRule} />
        </div>
      )}
      {drills && <DrillButtons drills={drills} />}
      <details class="tree-tools" onToggle={() => void refresh()}>
        <summary>{t("action.more_options")}</summary>
        <Transforms />
        <Merging />
      </details>
    </>
  );
}

function DrillButtons({ drills: { is_from_here, due } }: { drills: Drills }) {
  return (
    <fieldset class="buttons">
      <legend>{t(is_from_here ? "study.drill.here" : "study.drill")}</legend>
      {COLORS.map((color) => (
        <Button
          action={`drill-${color}`}
          isLoud={due[color] > 0}
          onClick={() => send({ type: "drill", color })}
        >
          {t(`study.drill.${color}`)}
          {due[color] > 0 && ` · ${t("study.due", { count: due[color] })}`}
        </Button>
      ))}
    </fieldset>
  );
}

function Transforms() {
  return (
    <fieldset class="buttons">
      <legend>{t("study.transform")}</legend>
      {(Object.keys(TRANSFORMS) as Transform[]).map((transform) => (
        <Button
          action={`transform-${transform}`}
          label={TRANSFORMS[transform]}
          aria-label={t(`study.transform.${transform}`)}
          title={t(`study.transform.${transform}`)}
          onClick={() => send({ type: "transform", transform })}
        />
      ))}
    </fieldset>
  );
}

function Merging() {
  const work = useWork();
  const all = studies.value?.flatMap(({ label, chapters }) =>
    chapters.map(({ row, name }) => [row.key, joinFacts([label, name])] as const),
  );
  const names = new Map(all?.filter(([key]) => key !== current.value?.key));
  const mergeChapter = async (key: string) => send({ type: "merge", ...(await wholeChapter(key)) });
  const mergeFile = (file: File) =>
    work.run(async () => send({ type: "merge", record: null, data: await bytesOf([file]) }));
  return (
    <fieldset class="buttons">
      <legend>{t("study.merge")}</legend>
      <FileButton name="merge" label={t("study.merge.file")} onFile={mergeFile} />
      {names.size > 0 && (
        <Select
          name="merge-chapter"
          title={t("study.merge.chapter")}
          options={["", ...names.keys()]}
          value=""
          label={(key) => names.get(key) ?? t("study.merge.chapter")}
          onChange={(key) => key && mergeChapter(key)}
        />
      )}
      {work.status}
    </fieldset>
  );
}
