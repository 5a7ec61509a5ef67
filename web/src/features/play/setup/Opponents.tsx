// How well the AI plays: its level, and the top level's thinking time.

import { describeLevel } from "../../../game/describe";
import type { MatchSetup, Seat } from "../../../python/protocol";
import { release } from "../../../python/release";
import { CHOICES, changeSettings, settings } from "../../../storage";
import { Choice, SettingSwitch, Switch, withItem } from "../../../ui";
import { type Key, opponentOf, t } from "../../../wording";

const { levels, adaptive, timed_level } = release.defaults;

export interface FieldProps {
  setup: MatchSetup;
  change(setup: Partial<MatchSetup>): void;
}

/** The two players in the order of `names` and `levels`, each with the colour that it starts with. */
export function seatsOf({ kind, color, names, levels }: MatchSetup) {
  const first = kind === "two_people" || kind === "watch" ? "black" : color;
  return [first, opponentOf(first)].map((color, index) => ({
    index,
    color,
    name: names[index],
    level: levels[index] as Seat["level"],
    isAi: kind === "watch" || (kind === "versus_ai" && index === 1),
  }));
}

export function aiSeats(setup: MatchSetup) {
  return seatsOf(setup).filter(({ isAi }) => isAi);
}

export function Levels({ setup, change }: FieldProps) {
  return aiSeats(setup).map(({ index, color, level }) => (
    <label key={index} class="slider" data-unused={typeof level === "string" || undefined}>
      <span class="legend">
        {setup.kind === "watch" ? t("setup.level_of", { color }) : t("setup.level")}
      </span>
      <strong aria-hidden="true">{describeLevel(level)}</strong>
      <input
        type="range"
        name={`level-${color}`}
        min={levels[0]}
        max={levels.at(-1)}
        value={typeof level === "number" ? level : settings.value.level}
        aria-valuetext={describeLevel(level)}
        onInput={(event) => change(withLevel(setup, index, event.currentTarget.valueAsNumber))}
      />
      {typeof level === "number" && <small>{t(`level.style.${level}` as Key)}</small>}
    </label>
  ));
}

export function Adaptive({ setup, change }: FieldProps) {
  return (
    <Switch
      name="adaptive"
      label={t("level.adaptive")}
      hint={t("level.adaptive.hint")}
      isOn={setup.levels[1] === adaptive}
      onChange={(isOn) => change(withLevel(setup, 1, isOn ? adaptive : settings.value.level))}
    />
  );
}

export function withLevel({ levels }: MatchSetup, index: number, level: Seat["level"]) {
  return { levels: withItem(levels, index, level) };
}

/** The settings of the top level, shown only when it plays. */
export function ThinkingSettings({ setup }: { setup: MatchSetup }) {
  if (!aiSeats(setup).some(({ level }) => level === timed_level)) return null;
  return (
    <>
      <Choice
        name="seconds"
        title={t("settings.seconds")}
        options={[...CHOICES.seconds].sort((one, other) => one - other)}
        value={settings.value.seconds}
        label={(seconds) => t("settings.seconds.value", { seconds })}
        onChange={(seconds) => changeSettings({ seconds })}
      />
      {setup.kind === "versus_ai" && <SettingSwitch name="ponder" />}
    </>
  );
}
