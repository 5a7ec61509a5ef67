import { useState } from "preact/hooks";
import type { Player, Rule, Terms } from "../engine/protocol";
import { newGame, snapshot } from "../game";
import { COLORS, type Mode, modeOf } from "../panels/describe";
import { release } from "../release";
import { t } from "../wording";
import { closeDialog, Dialog } from "./Dialog";
import { Choice, SettingSwitch } from "./fields";
import { Opponents, ThinkingSettings } from "./Opponents";
import { UnfinishedGames } from "./UnfinishedGames";

const PLAYERS: Record<Mode, [Player, Player]> = {
  versus_ai: ["human", "ai"],
  two_people: ["human", "human"],
  watch: ["ai", "ai"],
};

const { rules } = release.defaults;

interface FieldProps {
  terms: Terms;
  change(terms: Partial<Terms>): void;
}

export function Setup() {
  const [terms, setTerms] = useState(() => withoutNames(snapshot.value.terms));
  const change = (part: Partial<Terms>) => setTerms({ ...terms, ...part });
  const start = () => {
    closeDialog();
    newGame(terms);
  };
  const startButton = (
    <button type="button" class="primary" data-action="start" onClick={start}>
      {t("setup.start")}
    </button>
  );
  return (
    <Dialog title={t("setup.title")} footer={startButton}>
      <Players terms={terms} change={change} />
      <Rules terms={terms} change={change} />
      <UnfinishedGames />
    </Dialog>
  );
}

/** Names come from a link, and belong to that game's players. */
function withoutNames(terms: Terms): Terms {
  return { ...terms, black: { ...terms.black, name: "" }, white: { ...terms.white, name: "" } };
}

function Players({ terms, change }: FieldProps) {
  const mode = modeOf(terms);
  const chooseMode = (chosen: Mode) => {
    const [black, white] = PLAYERS[chosen];
    change({ black: { ...terms.black, player: black }, white: { ...terms.white, player: white } });
  };
  return (
    <>
      <Choice
        name="mode"
        legend={t("setup.players")}
        options={Object.keys(PLAYERS) as Mode[]}
        value={mode}
        label={(option) => t(`mode.${option}`)}
        onChange={chooseMode}
      />
      {mode === "versus_ai" && (
        <Choice
          name="color"
          legend={t("setup.color")}
          options={COLORS}
          value={terms.black.player === "human" ? "black" : "white"}
          label={(color) => (
            <>
              <span class={`stone ${color}`} />
              {t(`setup.color.${color}`)}
            </>
          )}
          onChange={() => change({ black: terms.white, white: terms.black })}
        />
      )}
      {mode === "two_people" && <SettingSwitch name="faceToFace" />}
      <Opponents terms={terms} change={change} />
      <ThinkingSettings terms={terms} />
    </>
  );
}

function sizesFor(rule: Rule): number[] {
  return rules.find((choice) => choice.rule === rule)?.sizes ?? [];
}

function Rules({ terms, change }: FieldProps) {
  const sizes = sizesFor(terms.rule);
  const chooseRule = (rule: Rule) => {
    const allowed = sizesFor(rule);
    change({ rule, size: allowed.includes(terms.size) ? terms.size : allowed[0] });
  };
  return (
    <>
      <Choice
        name="rule"
        legend={t("setup.rule")}
        look="cards"
        options={rules.map(({ rule }) => rule)}
        value={terms.rule}
        label={(rule) => (
          <>
            <strong>{t(`rule.${rule}`)}</strong>
            <small>{t(`rule.${rule}.summary`)}</small>
          </>
        )}
        onChange={chooseRule}
      />
      <label class="row">
        <span class="legend">{t("setup.size")}</span>
        <select
          name="size"
          value={terms.size}
          disabled={sizes.length === 1}
          onChange={({ currentTarget }) => change({ size: Number(currentTarget.value) })}
        >
          {sizes.map((size) => (
            <option key={size} value={size}>
              {t("terms.size", { size })}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}
