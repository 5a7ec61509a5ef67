import { COLORS } from "../../../game/describe";
import type { Color } from "../../../python/protocol";
import { addMyName } from "../../../storage";
import { Button, RULES, ruleField, Select, TextField } from "../../../ui";
import { t } from "../../../wording";
import { myName } from "./imports";
import { changeQuery, NO_FILTER, query } from "./query";

/** `names` are suggestions for the player field. */
export function Filter({ names }: { names: string[] }) {
  const { player, color, rule, since, until } = query.value;
  const me = myName();
  const isOn = Boolean(player || rule || since || until);
  const isMine = me.split(";").some((name) => name.trim() === player.trim()) || player === me;
  const isOther = player.trim() && !isMine;
  const showMine = () => changeQuery({ player: me });
  const addToMyNames = () => addMyName(player);
  const clear = () => changeQuery(NO_FILTER);
  return (
    <details class="filter">
      <summary>{t(isOn ? "explore.filter.on" : "explore.filter")}</summary>
      <TextField
        type="search"
        name="player"
        list="players"
        label={t("explore.player")}
        value={player}
        onText={(player) => changeQuery({ player })}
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
        <Select
          {...ruleField(["any", ...RULES])}
          name="filter-rule"
          value={rule ?? "any"}
          onChange={(option) => changeQuery({ rule: option === "any" ? null : option })}
        />
      </div>
      <div class="columns">
        <DateField name="since" />
        <DateField name="until" />
      </div>
      <div class="buttons">
        {player !== me && <Button action="mine" label={t("explore.mine")} onClick={showMine} />}
        {isOther && <Button action="is-me" label={t("explore.is_me")} onClick={addToMyNames} />}
        {isOn && <Button action="clear-filter" label={t("explore.clear")} onClick={clear} />}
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
