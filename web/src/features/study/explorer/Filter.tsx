import { COLORS } from "../../../game/describe";
import type { Color, Rule } from "../../../python/protocol";
import { release } from "../../../python/release";
import { changeSettings, settings } from "../../../storage/settings";
import { Button } from "../../../ui/Button";
import { Select } from "../../../ui/fields";
import { t } from "../../../wording";
import { myName } from "./imports";
import { changeQuery, NO_FILTER, query } from "./query";

/** `names` complete the one that is being typed. */
export function Filter({ names }: { names: string[] }) {
  const { player, color, rule, since, until } = query.value;
  const me = myName();
  const isOn = Boolean(player || rule || since || until);
  const isMine = me.split(";").some((name) => name.trim() === player.trim()) || player === me;
  return (
    <details class="filter">
      <summary>{t(isOn ? "explore.filter.on" : "explore.filter")}</summary>
      <input
        type="search"
        name="player"
        list="players"
        aria-label={t("explore.player")}
        placeholder={t("explore.player")}
        value={player}
        onInput={({ currentTarget }) => changeQuery({ player: currentTarget.value })}
      />
      <datalist id="players">
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      <div class="buttons">
        {player && (
          <Select<Color | "any">
            name="color"
            title={t("setup.color")}
            options={["any", ...COLORS]}
            value={color ?? "any"}
            label={(option) => t(option === "any" ? "explore.color.any" : `study.drill.${option}`)}
            onChange={(option) => changeQuery({ color: option === "any" ? null : option })}
          />
        )}
        <Select<Rule | "any">
          name="filter-rule"
          title={t("setup.rule")}
          options={["any", ...release.defaults.rules.map((choice) => choice.rule)]}
          value={rule ?? "any"}
          label={(option) => t(option === "any" ? "explore.rule.any" : `rule.${option}.short`)}
          onChange={(option) => changeQuery({ rule: option === "any" ? null : option })}
        />
      </div>
      <div class="columns">
        <DateField name="since" />
        <DateField name="until" />
      </div>
      <div class="buttons">
        {player !== me && (
          <Button action="mine" onClick={() => changeQuery({ player: me })}>
            {t("explore.mine")}
          </Button>
        )}
        {player.trim() && !isMine && (
          <Button
            action="is-me"
            onClick={() =>
              changeSettings({ me: [settings.value.me, player.trim()].filter(Boolean).join("; ") })
            }
          >
            {t("explore.is_me")}
          </Button>
        )}
        {isOn && (
          <Button action="clear-filter" onClick={() => changeQuery(NO_FILTER)}>
            {t("explore.clear")}
          </Button>
        )}
      </div>
    </details>
  );
}

function DateField({ name }: { name: "since" | "until" }) {
  return (
    <label>
      <small>{t(`explore.${name}`)}</small>
      <input
        type="date"
        name={name}
        max="9999-12-31"
        value={query.value[name]}
        onChange={({ currentTarget }) => changeQuery({ [name]: currentTarget.value })}
      />
    </label>
  );
}
