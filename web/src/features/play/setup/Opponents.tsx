// How well the AI plays: a level, or one of the classic opponents.

import { describeLevel } from "../../../game/describe";
import type { MatchSetup, Seat } from "../../../python/protocol";
import { release } from "../../../python/release";
import { CHOICES, changeSettings, settings } from "../../../storage/settings";
import { Choice, Select, SettingSwitch } from "../../../ui/fields";
import { type Key, opponentOf, t } from "../../../wording";

const { levels, adaptive, classics, timed_level } = release.defaults;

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

function aiSeats(setup: MatchSetup) {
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
        onInput={({ currentTarget }) =>
          change({ levels: withItem(setup.levels, index, currentTarget.valueAsNumber) })
        }
      />
      {typeof level === "number" && <small>{t(`level.style.${level}` as Key)}</small>}
    </label>
  ));
}

export function Adaptive({ setup, change }: FieldProps) {
  const isOn = setup.levels[1] === adaptive;
  const other = isOn ? settings.value.level : adaptive;
  return (
    <label class="row">
      <span>
        {t("level.adaptive")}
        <small>{t("level.adaptive.hint")}</small>
      </span>
      <input
        type="checkbox"
        class="switch"
        name="adaptive"
        checked={isOn}
        onChange={() => change({ levels: withItem(setup.levels, 1, other) })}
      />
    </label>
  );
}

export function Classics({ setup, change }: FieldProps) {
  return aiSeats(setup).map(({ index, color, level }) => (
    <div key={index} class="row">
      <span>
        <span class="legend">{t("setup.classics")}</span>
        <small>{t(setup.kind === "watch" ? `color.${color}` : "setup.classics.hint")}</small>
      </span>
      <Select<string>
        name={`classic-${color}`}
        title={t("setup.classics")}
        options={["", ...classics]}
        value={classics.find((classic) => classic === level) ?? ""}
        label={(classic) => (classic ? describeLevel(classic) : t("setup.classics.none"))}
        onChange={(classic) =>
          change({ levels: withItem(setup.levels, index, classic || settings.value.level) })
        }
      />
    </div>
  ));
}

/** `Array.with` is too new for Firefox 113. */
export function withItem<T>(items: T[], index: number, item: T): T[] {
  return Object.assign([...items], { [index]: item });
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
