import { useState } from "preact/hooks";
import { COLORS, describePoints } from "../../../game/describe";
import { newGame, snapshot } from "../../../game/game";
import type { MatchSetup, Rule } from "../../../python/protocol";
import { release } from "../../../python/release";
import { Button, Choice, closeDialog, Dialog, SettingSwitch } from "../../../ui";
import { t } from "../../../wording";
import { MoreOptions } from "./MoreOptions";
import { Adaptive, type FieldProps, Levels, ThinkingSettings } from "./Opponents";

const USUAL_SIZES = [15, 19];

export function Setup() {
  const [setup, setSetup] = useState(snapshot.value.setup);
  const change = (part: Partial<MatchSetup>) => setSetup({ ...setup, ...part });
  const score = describePoints(snapshot.value, "black");
  const start = () => {
    closeDialog();
    newGame(setup);
  };
  const footer = (
    <>
      {score && <small class="warning">{t("setup.ends_score", { score })}</small>}
      <Button class="primary" action="start" label={t("setup.start")} onClick={start} />
    </>
  );
  return (
    <Dialog title={t("setup.title")} footer={footer}>
      <Players setup={setup} change={change} />
      <Rules setup={setup} change={change} />
      <MoreOptions setup={setup} change={change} />
    </Dialog>
  );
}

function withSummary(key: `rule.${Rule}` | "mode.link" | "mode.live") {
  return [<strong>{t(key)}</strong>, <small>{t(`${key}.summary`)}</small>];
}

function Players({ setup, change }: FieldProps) {
  const { kind } = setup;
  const isOnline = kind === "link" || kind === "live";
  return (
    <>
      <Choice
        name="mode"
        title={t("setup.players")}
        options={["versus_ai", "two_people", "online", "watch"] as const}
        value={isOnline ? "online" : kind}
        label={(option) => t(`mode.${option}`)}
        onChange={(option) => change({ kind: option === "online" ? "link" : option })}
      />
      {isOnline && (
        <Choice
          name="way"
          title={t("setup.way")}
          look="columns"
          options={["link", "live"] as const}
          value={kind}
          label={(way) => withSummary(`mode.${way}`)}
          onChange={(way) => change({ kind: way })}
        />
      )}
      {(isOnline || kind === "versus_ai") && (
        <Choice
          name="color"
          title={t("setup.color")}
          options={COLORS}
          value={setup.color}
          label={(color) => (
            <>
              <span class={`stone ${color}`} />
              {t(`setup.color.${color}`)}
            </>
          )}
          onChange={(color) => change({ color })}
        />
      )}
      {kind === "two_people" && <SettingSwitch name="faceToFace" />}
      <Levels setup={setup} change={change} />
      {kind === "versus_ai" && <Adaptive setup={setup} change={change} />}
      <ThinkingSettings setup={setup} />
    </>
  );
}

function Rules({ setup, change }: FieldProps) {
  const { rules } = release.defaults;
  const choiceFor = (rule: Rule) => rules.find((choice) => choice.rule === rule);
  const chooseRule = (rule: Rule) => {
    const { sizes = [], openings = [] } = choiceFor(rule) ?? {};
    change({
      rule,
      size: sizes.includes(setup.size) ? setup.size : sizes[0],
      opening: openings.includes(setup.opening) ? setup.opening : "free",
    });
  };
  const isOffered = (size: number) => size === setup.size || USUAL_SIZES.includes(size);
  return (
    <>
      <Choice
        name="rule"
        title={t("setup.rule")}
        look="columns"
        options={rules.map(({ rule }) => rule)}
        value={setup.rule}
        label={(rule) => withSummary(`rule.${rule}`)}
        onChange={chooseRule}
      />
      <Choice
        name="usual-size"
        title={t("setup.size")}
        options={choiceFor(setup.rule)?.sizes.filter(isOffered) ?? []}
        value={setup.size}
        label={(size) => t("setup.size.value", { size })}
        onChange={(size) => change({ size })}
      />
    </>
  );
}
