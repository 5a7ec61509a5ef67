// What can be done with the tree on the board.

import { SmallAction } from "../../game/Actions";
import { COLORS } from "../../game/describe";
import { send } from "../../game/game";
import { bytesOf, useWork } from "../../game/work";
import type { Drills, StudySnapshot, Transform } from "../../python/protocol";
import { current } from "../../storage/current";
import { CHOICES, changeSettings, settings } from "../../storage/settings";
import { Button } from "../../ui/Button";
import { FileButton, Select } from "../../ui/fields";
import { t } from "../../wording";
import { refresh, studies, wholeChapter } from "./notebook/chapters";

const TRANSFORMS = { turn: "↻", mirror: "⇋", left: "←", right: "→", up: "↑", down: "↓" };

export function Tools({ now: { study, setup, drills } }: { now: StudySnapshot }) {
  return (
    <>
      <div class="buttons">
        <SmallAction action="play_on" />
        <SmallAction action="promote" />
        <SmallAction
          action="delete"
          label={study.is_chapter ? t("study.delete_from") : undefined}
        />
        <SmallAction action="restore" />
        <SmallAction action="unmerge" />
        <SmallAction action="pass" />
      </div>
      {study.other_rules.length > 0 && (
        <div class="row">
          <small>{t("study.rule_guessed")}</small>
          <Select
            name="rule"
            title={t("setup.rule")}
            options={study.other_rules}
            value={setup.rule}
            label={(rule) => t(`rule.${rule}.short`)}
            onChange={(rule) => send({ type: "rule", rule })}
          />
        </div>
      )}
      {drills && <DrillButtons drills={drills} />}
      {study.rows.length > 0 && <Pace />}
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

function Pace() {
  return (
    <div class="row">
      <small>{t("study.pace")}</small>
      <Select
        name="pace"
        title={t("study.pace")}
        options={[...CHOICES.pace].sort((one, other) => one - other)}
        value={settings.value.pace}
        label={(pace) =>
          pace ? t("settings.seconds.value", { seconds: pace / 1000 }) : t("study.pace.recorded")
        }
        onChange={(pace) => changeSettings({ pace })}
      />
    </div>
  );
}

function Transforms() {
  return (
    <fieldset class="buttons">
      <legend>{t("study.transform")}</legend>
      {(Object.keys(TRANSFORMS) as Transform[]).map((transform) => (
        <button
          type="button"
          class="small"
          data-action={`transform-${transform}`}
          aria-label={t(`study.transform.${transform}`)}
          title={t(`study.transform.${transform}`)}
          onClick={() => send({ type: "transform", transform })}
        >
          {TRANSFORMS[transform]}
        </button>
      ))}
    </fieldset>
  );
}

function Merging() {
  const work = useWork();
  const all = studies.value?.flatMap(({ label, chapters }) =>
    chapters.map(({ key, name }) => [key, `${label} · ${name}`] as const),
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
