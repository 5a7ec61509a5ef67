import { useState } from "preact/hooks";
import { COLORS, describePoints } from "../../../game/describe";
import { snapshot } from "../../../game/game";
import { startGame } from "../../../game/navigation";
import type { MatchSetup, Rule } from "../../../python/protocol";
import { release } from "../../../python/release";
import { Button, Choice, Dialog, SettingSwitch } from "../../../ui";
import { t } from "../../../wording";
import { online } from "../../online/start";
import { isRemote, MoreOptions, withSummary } from "./MoreOptions";
import { Adaptive, type FieldProps, Levels, ThinkingSettings } from "./Opponents";

const USUAL_KINDS = ["versus_ai", "two_people", "online"] as const;
const USUAL_SIZES = [15, 19];

/** The set-up being edited, and the way to change part of it. */
export function useSetup(first: MatchSetup): FieldProps {
  const [setup, setSetup] = useState(first);
  return { setup, change: (part) => setSetup({ ...setup, ...part }) };
}

/** A game between two AIs is offered only if the dialog opens on one. */
export function Setup({ kind = snapshot.value.setup.kind }: { kind?: MatchSetup["kind"] }) {
  const { setup, change } = useSetup({ ...snapshot.value.setup, kind });
  const NameField = setup.kind === "online" && online()?.OwnName;
  return (
    <Dialog title={t("setup.title")} footer={<Start setup={setup} />}>
      <Choice
        name="mode"
        title={t("setup.players")}
        options={kind === "watch" ? [...USUAL_KINDS, kind] : USUAL_KINDS}
        value={setup.kind === "link" || setup.kind === "live" ? "online" : setup.kind}
        label={(option) => t(`mode.${option}`)}
        onChange={(kind) => change({ kind })}
      />
      {NameField && <NameField />}
      <SetupFields setup={setup} change={change} />
    </Dialog>
  );
}

export function SetupFields(props: FieldProps) {
  return (
    <>
      <Players {...props} />
      <Rules {...props} />
      <MoreOptions {...props} />
    </>
  );
}

export function Start({ setup }: { setup: MatchSetup }) {
  const InviteButton = setup.kind === "online" && online()?.InviteButton;
  if (setup.kind === "online") return InviteButton ? <InviteButton setup={setup} /> : null;
  const score = describePoints(snapshot.value, "black");
  const start = () => startGame(setup);
  return (
    <>
      {score && <small class="warning">{t("setup.ends_score", { score })}</small>}
      <Button class="primary" action="start" label={t("setup.start")} onClick={start} />
    </>
  );
}

function Players({ setup, change }: FieldProps) {
  const { kind } = setup;
  return (
    <>
      {(isRemote(setup) || kind === "versus_ai") && (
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
  const sizes = choiceFor(setup.rule)?.sizes.filter(isOffered) ?? [];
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
      {sizes.length > 1 && (
        <Choice
          name="usual-size"
          title={t("setup.size")}
          options={sizes}
          value={setup.size}
          label={(size) => t("setup.size.value", { size })}
          onChange={(size) => change({ size })}
        />
      )}
    </>
  );
}
