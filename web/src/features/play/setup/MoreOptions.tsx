// The choices that few players want: other sizes, an opening rule, a handicap, a clock, and so on.

import { useState } from "preact/hooks";
import { release } from "../../../python/release";
import { Choice, Select } from "../../../ui/fields";
import { t } from "../../../wording";
import { Classics, type FieldProps, seatsOf, withItem } from "./Opponents";

const FIRST_CLOCKS = {
  off: null,
  total: { seconds: 600, increment: 5, per_move: false },
  move: { seconds: 30, increment: 0, per_move: true },
};
const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30];
const SECONDS_A_MOVE = [5, 10, 15, 20, 30, 60, 120];

export function MoreOptions({ setup, change }: FieldProps) {
  const { classics, handicaps } = release.defaults;
  const hasClassic = classics.some((classic) => setup.levels.includes(classic));
  const isUnusual = setup.opening !== "free" || setup.clock !== null || setup.handicap > 0;
  const [opensAtFirst] = useState(isUnusual || hasClassic);
  const isLocal = setup.kind !== "link" && setup.kind !== "live";
  const { sizes = [], openings = [] } =
    release.defaults.rules.find(({ rule }) => rule === setup.rule) ?? {};
  const people = seatsOf(setup).filter(({ isAi }) => !isAi);
  return (
    <details class="group" open={opensAtFirst}>
      <summary>
        {t("action.more_options")}
        <small>{t("setup.more.hint")}</small>
      </summary>
      <div class="row">
        <span class="legend">{t("setup.opening")}</span>
        <Select
          name="opening"
          title={t("setup.opening")}
          options={openings}
          value={setup.opening}
          label={(opening) => t(`opening_rule.${opening}`)}
          onChange={(opening) => change({ opening })}
        />
      </div>
      <small>{t(`opening_rule.${setup.opening}.summary`)}</small>
      {isLocal && setup.opening === "free" && (
        <>
          <Choice
            name="handicap"
            title={t("setup.handicap")}
            options={handicaps}
            value={setup.handicap}
            label={(stones) => stones || t("setup.classics.none")}
            onChange={(handicap) => change({ handicap })}
          />
          <small>{t("setup.handicap.hint")}</small>
        </>
      )}
      {setup.kind !== "link" && <ClockFields setup={setup} change={change} />}
      {people.map(({ index, color, name }) => (
        <label key={index} class="row">
          <span class="legend">{t(`setup.name.${color}`)}</span>
          <input
            name={`name-${color}`}
            maxLength={40}
            value={name}
            onInput={({ currentTarget }) =>
              change({ names: withItem(setup.names, index, currentTarget.value) })
            }
          />
        </label>
      ))}
      <div class="row">
        <span class="legend">{t("setup.size.other")}</span>
        <Select
          name="size"
          title={t("setup.size.other")}
          options={sizes}
          value={setup.size}
          label={(size) => t("setup.size.value", { size })}
          onChange={(size) => change({ size })}
        />
      </div>
      <Classics setup={setup} change={change} />
    </details>
  );
}

/** The options in order with `value` among them, since a link may have set any value. */
function including(value: number, options: number[]): number[] {
  return [...new Set([...options, value])].sort((one, other) => one - other);
}

function ClockFields({ setup: { clock }, change }: FieldProps) {
  const kind = clock === null ? "off" : clock.per_move ? "move" : "total";
  const { seconds = 0, increment = 0, per_move = false } = clock ?? {};
  const inSeconds = (count: number) => t("settings.seconds.value", { seconds: count });
  return (
    <>
      <Choice
        name="clock"
        title={t("setup.clock")}
        options={["off", "total", "move"] as const}
        value={kind}
        label={(option) => t(`setup.clock.${option}`)}
        onChange={(option) => change({ clock: FIRST_CLOCKS[option] })}
      />
      <div class="buttons">
        {kind === "total" && (
          <>
            <Select
              name="total"
              title={t("setup.clock.total")}
              options={including(
                seconds,
                MINUTES.map((minutes) => 60 * minutes),
              )}
              value={seconds}
              label={(total) =>
                total % 60 ? inSeconds(total) : t("setup.clock.minutes", { minutes: total / 60 })
              }
              onChange={(total) => change({ clock: { seconds: total, increment, per_move } })}
            />
            <Select
              name="increment"
              title={t("setup.clock.increment", { seconds: increment })}
              options={including(increment, INCREMENTS)}
              value={increment}
              label={(gain) => t("setup.clock.increment", { seconds: gain })}
              onChange={(gain) => change({ clock: { seconds, increment: gain, per_move } })}
            />
          </>
        )}
        {kind === "move" && (
          <Select
            name="limit"
            title={t("setup.clock.move")}
            options={including(seconds, SECONDS_A_MOVE)}
            value={seconds}
            label={inSeconds}
            onChange={(limit) => change({ clock: { seconds: limit, increment, per_move } })}
          />
        )}
      </div>
    </>
  );
}
