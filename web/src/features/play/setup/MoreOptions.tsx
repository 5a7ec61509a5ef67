// The choices that few players want: other sizes, an opening rule, a handicap, a clock, and so on.

import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { describeLevel } from "../../../game/describe";
import type { MatchSetup, Rule } from "../../../python/protocol";
import { release } from "../../../python/release";
import { settings } from "../../../storage";
import { Choice, Select, withItem, worded } from "../../../ui";
import { t } from "../../../wording";
import { aiSeats, type FieldProps, seatsOf, withLevel } from "./Opponents";

const FIRST_CLOCKS = {
  off: null,
  total: { seconds: 600, increment: 5, per_move: false },
  move: { seconds: 30, increment: 0, per_move: true },
};
const SECONDS_A_GAME = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60, 90, 120].map((minutes) => 60 * minutes);
const INCREMENTS = [0, 1, 2, 3, 5, 10, 15, 20, 30];
const SECONDS_A_MOVE = [5, 10, 15, 20, 30, 60, 120];

export function isRemote({ kind }: MatchSetup): boolean {
  return kind === "online" || kind === "link" || kind === "live";
}

export function withSummary(key: `rule.${Rule}` | `way.${"online" | "link" | "live"}`) {
  return [<strong>{t(key)}</strong>, <small>{t(`${key}.summary`)}</small>];
}

export function MoreOptions({ setup, change }: FieldProps) {
  const { classics, handicaps } = release.defaults;
  const watched = setup.kind === "watch" ? aiSeats(setup) : [];
  const hasClassic = watched.some(({ level }) => typeof level === "string");
  const isUnusual = setup.opening !== "free" || setup.clock !== null || setup.handicap > 0;
  const [opensAtFirst] = useState(isUnusual || hasClassic || ["link", "live"].includes(setup.kind));
  const { sizes = [], openings = [] } =
    release.defaults.rules.find(({ rule }) => rule === setup.rule) ?? {};
  const people = seatsOf(setup).filter(({ isAi }) => !isAi && setup.kind !== "online");
  return (
    <details class="group" open={opensAtFirst}>
      <summary>
        {t("action.more_options")}
        <small>{t(isRemote(setup) ? "setup.more.remote" : "setup.more.hint")}</small>
      </summary>
      {isRemote(setup) && (
        <Choice
          name="way"
          title={t("setup.way")}
          look="columns"
          options={["online", "link", "live"] as const}
          value={setup.kind as "online"}
          label={(way) => withSummary(`way.${way}`)}
          onChange={(kind) => change({ kind })}
        />
      )}
      <SelectRow
        name="opening"
        title={t("setup.opening")}
        options={openings}
        value={setup.opening}
        label={(opening) => t(`opening_rule.${opening}`)}
        onChange={(opening) => change({ opening })}
      />
      <small>{t(`opening_rule.${setup.opening}.summary`)}</small>
      {!isRemote(setup) && setup.opening === "free" && (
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
      <SelectRow
        name="size"
        title={t("setup.size.other")}
        options={sizes}
        value={setup.size}
        label={(size) => t("setup.size.value", { size })}
        onChange={(size) => change({ size })}
      />
      {watched.map(({ index, color, level }) => (
        <SelectRow<string>
          key={index}
          name={`classic-${color}`}
          title={t("setup.classics")}
          hint={t(`color.${color}`)}
          options={["", ...classics]}
          value={classics.find((classic) => classic === level) ?? ""}
          label={(classic) => (classic ? describeLevel(classic) : t("setup.classics.none"))}
          onChange={(classic) => change(withLevel(setup, index, classic || settings.value.level))}
        />
      ))}
    </details>
  );
}

function SelectRow<T extends string | number>(
  props: ComponentProps<typeof Select<T>> & { hint?: string },
) {
  return (
    <div class="row">
      <span>
        <span class="legend">{props.title}</span>
        <small>{props.hint}</small>
      </span>
      <Select {...props} />
    </div>
  );
}

function ClockFields({ setup: { clock }, change }: FieldProps) {
  const kind = clock === null ? "off" : clock.per_move ? "move" : "total";
  // A link may have set a value that is not among the usual ones.
  const including = (value: number, usual: number[]) =>
    [...new Set([...usual, value])].sort((one, other) => one - other);
  return (
    <>
      <Choice
        {...worded("setup.clock", ["off", "total", "move"])}
        value={kind}
        onChange={(option) => change({ clock: FIRST_CLOCKS[option] })}
      />
      {clock && (
        <div class="buttons">
          <Select
            name={clock.per_move ? "limit" : "total"}
            title={t(`setup.clock.${kind}`)}
            options={including(clock.seconds, clock.per_move ? SECONDS_A_MOVE : SECONDS_A_GAME)}
            value={clock.seconds}
            label={(seconds) =>
              seconds % 60
                ? t("settings.seconds.value", { seconds })
                : t("setup.clock.minutes", { minutes: seconds / 60 })
            }
            onChange={(seconds) => change({ clock: { ...clock, seconds } })}
          />
          {!clock.per_move && (
            <Select
              name="increment"
              title={t("setup.clock.increment", { seconds: clock.increment })}
              options={including(clock.increment, INCREMENTS)}
              value={clock.increment}
              label={(seconds) => t("setup.clock.increment", { seconds })}
              onChange={(increment) => change({ clock: { ...clock, increment } })}
            />
          )}
        </div>
      )}
    </>
  );
}
