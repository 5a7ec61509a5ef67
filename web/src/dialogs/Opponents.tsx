// How well the AI plays: a level, or one of the classic opponents.

import { useState } from "preact/hooks";
import type { Classic, Color, MatchSetup, Seat } from "../bridge/protocol";
import { Choice, SettingSwitch } from "../controls/fields";
import { COLORS, describeLevel, modeOf } from "../describe";
import { release } from "../release";
import { CHOICES, changeSettings, settings } from "../storage/settings";
import { t } from "../wording";

const { levels, classics, default_level, timed_level } = release.defaults;

function aiColors(setup: MatchSetup): Color[] {
  return COLORS.filter((color) => setup[color].player === "ai");
}

interface LevelProps {
  color: Color;
  /** Whether the label must say which of two AIs is meant. */
  isNamed: boolean;
  level: Seat["level"];
  choose(level: Seat["level"]): void;
}

export function Opponents({
  setup,
  change,
}: {
  setup: MatchSetup;
  change(setup: Partial<MatchSetup>): void;
}) {
  const seats: LevelProps[] = aiColors(setup).map((color) => ({
    color,
    isNamed: modeOf(setup) === "watch",
    level: setup[color].level,
    choose: (level) => change({ [color]: { ...setup[color], level } }),
  }));
  const [opensWithClassic] = useState(seats.some(({ level }) => typeof level === "string"));
  if (seats.length === 0) return null;
  return (
    <div>
      {seats.map((seat) => (
        <LevelSlider key={seat.color} {...seat} />
      ))}
      <details open={opensWithClassic}>
        <summary>{t("setup.classics")}</summary>
        <small>{t("setup.classics.hint")}</small>
        {seats.map((seat) => (
          <ClassicSelect key={seat.color} {...seat} />
        ))}
      </details>
    </div>
  );
}

function LevelSlider({ color, isNamed, level, choose }: LevelProps) {
  return (
    <label class="slider" data-unused={typeof level === "string" || undefined}>
      <span class="legend">
        {isNamed ? t("setup.level_of", { color: t(`color.${color}`) }) : t("setup.level")}
      </span>
      <span class="reading" aria-hidden="true">
        {describeLevel(level)}
      </span>
      <input
        type="range"
        name={`level-${color}`}
        min={levels[0]}
        max={levels.at(-1)}
        value={typeof level === "number" ? level : default_level}
        aria-valuetext={describeLevel(level)}
        onInput={({ currentTarget }) => choose(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function ClassicSelect({ color, isNamed, level, choose }: LevelProps) {
  return (
    <label class="row">
      {t(isNamed ? `color.${color}` : "player.ai")}
      <select
        name={`classic-${color}`}
        value={typeof level === "string" ? level : ""}
        onChange={({ currentTarget }) => choose((currentTarget.value as Classic) || default_level)}
      >
        <option value="">{t("setup.classics.none")}</option>
        {classics.map((classic) => (
          <option key={classic} value={classic}>
            {describeLevel(classic)}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The settings of the top level, shown only when it plays. */
export function ThinkingSettings({ setup }: { setup: MatchSetup }) {
  if (!aiColors(setup).some((color) => setup[color].level === timed_level)) return null;
  return (
    <>
      <Choice
        name="seconds"
        legend={t("settings.seconds")}
        options={[...CHOICES.seconds].sort((one, other) => one - other)}
        value={settings.value.seconds}
        label={(seconds) => t("settings.seconds.value", { seconds })}
        onChange={(seconds) => changeSettings({ seconds })}
      />
      {modeOf(setup) === "versus_ai" && <SettingSwitch name="ponder" />}
    </>
  );
}
