// The setup that only club players want: an opening rule, a clock, and names.

import { useState } from "preact/hooks";
import type { MatchSetup } from "../bridge/protocol";
import { Choice, Select } from "../controls/fields";
import { COLORS, modeOf } from "../describe";
import { release } from "../release";
import { t } from "../wording";

export interface FieldProps {
  setup: MatchSetup;
  change(setup: Partial<MatchSetup>): void;
}

const FIRST_CLOCKS = { off: null, total: "600+5", move: "30/move" };
const MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30];
const SECONDS_A_MOVE = [5, 10, 15, 20, 30, 60, 120];

export function Tournament({ setup, change }: FieldProps) {
  const [opensAtFirst] = useState(setup.opening !== "free" || setup.clock !== null);
  const openings = release.defaults.rules.find(({ rule }) => rule === setup.rule)?.openings ?? [];
  return (
    <details class="group" open={opensAtFirst}>
      <summary>{t("setup.tournament")}</summary>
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
      {modeOf(setup) !== "link" && <ClockFields setup={setup} change={change} />}
      {COLORS.filter((color) => setup[color].player !== "ai").map((color) => (
        <label key={color} class="row">
          <span class="legend">{t(`setup.name.${color}`)}</span>
          <input
            name={`name-${color}`}
            maxLength={40}
            value={setup[color].name}
            onInput={({ currentTarget }) =>
              change({ [color]: { ...setup[color], name: currentTarget.value } })
            }
          />
        </label>
      ))}
    </details>
  );
}

/** A link may have set a value that is not on offer. */
function including(value: number, options: number[]): number[] {
  return [...new Set([...options, value])].sort((one, other) => one - other);
}

function ClockFields({ setup: { clock }, change }: FieldProps) {
  const kind = clock === null ? "off" : clock.endsWith("/move") ? "move" : "total";
  const [seconds = 0, increment = 0] = clock?.match(/\d+/g)?.map(Number) ?? [];
  const inSeconds = (count: number) => t("settings.seconds.value", { seconds: count });
  return (
    <>
      <Choice
        name="clock"
        legend={t("setup.clock")}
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
              onChange={(total) => change({ clock: `${total}+${increment}` })}
            />
            <Select
              name="increment"
              title={t("setup.clock.increment", { seconds: increment })}
              options={including(increment, INCREMENTS)}
              value={increment}
              label={(gain) => t("setup.clock.increment", { seconds: gain })}
              onChange={(gain) => change({ clock: `${seconds}+${gain}` })}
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
            onChange={(limit) => change({ clock: `${limit}/move` })}
          />
        )}
      </div>
    </>
  );
}
