import { useState } from "preact/hooks";
import type { MatchSetup, Occupant, Rule } from "../bridge/protocol";
import { closeDialog, Dialog } from "../controls/Dialog";
import { Choice, Select, SettingSwitch } from "../controls/fields";
import { COLORS, modeOf } from "../describe";
import { newGame, snapshot } from "../game";
import { release } from "../release";
import { currentCopy } from "../storage/current";
import { changeSettings } from "../storage/settings";
import { opponentOf, t } from "../wording";
import { Opponents, ThinkingSettings } from "./Opponents";
import { type FieldProps, Tournament } from "./Tournament";

const OPPONENTS = {
  versus_ai: "ai",
  two_people: "human",
  afar: "link",
  watch: "ai",
} satisfies Record<string, Occupant>;

type Company = keyof typeof OPPONENTS;

const { rules } = release.defaults;

export function Setup() {
  const [setup, setSetup] = useState(startingSetup);
  const change = (part: Partial<MatchSetup>) => setSetup({ ...setup, ...part });
  const start = () => {
    const level = [setup.black, setup.white].find(({ player }) => player === "ai")?.level;
    if (typeof level === "number") changeSettings({ level });
    closeDialog();
    newGame(setup);
  };
  const startButton = (
    <button type="button" class="primary" data-action="start" onClick={start}>
      {t("setup.start")}
    </button>
  );
  return (
    <Dialog title={t("setup.title")} footer={startButton}>
      <Players setup={setup} change={change} />
      <Rules setup={setup} change={change} />
      <Tournament setup={setup} change={change} />
    </Dialog>
  );
}

/** The names in a file or a link belong to that game's players. */
function startingSetup(): MatchSetup {
  const { setup } = snapshot.value;
  if (!currentCopy()?.saved.summary?.is_imported) return setup;
  return { ...setup, black: { ...setup.black, name: "" }, white: { ...setup.white, name: "" } };
}

function Players({ setup, change }: FieldProps) {
  const mode = modeOf(setup);
  const isAfar = mode === "link" || mode === "live";
  const ownColor = setup.black.player === "human" ? "black" : "white";
  const chooseCompany = (company: Company) => {
    const player = OPPONENTS[company];
    const isWatched = company === "watch";
    change({
      black: {
        ...setup.black,
        player: isWatched ? "ai" : "human",
        name: isWatched ? "" : setup.black.name,
      },
      white: { ...setup.white, player, name: player === "ai" ? "" : setup.white.name },
    });
  };
  const other = opponentOf(ownColor);
  return (
    <>
      <Choice
        name="mode"
        legend={t("setup.players")}
        options={Object.keys(OPPONENTS) as Company[]}
        value={isAfar ? "afar" : mode}
        label={(option) => t(`mode.${option}`)}
        onChange={chooseCompany}
      />
      {isAfar && (
        <Choice
          name="way"
          legend={t("setup.way")}
          look="cards"
          options={["link", "live"] as const}
          value={mode}
          label={(way) => (
            <>
              <strong>{t(`mode.${way}`)}</strong>
              <small>{t(`mode.${way}.summary`)}</small>
            </>
          )}
          onChange={(player) => change({ [other]: { ...setup[other], player } })}
        />
      )}
      {(isAfar || mode === "versus_ai") && (
        <Choice
          name="color"
          legend={t("setup.color")}
          options={COLORS}
          value={ownColor}
          label={(color) => (
            <>
              <span class={`stone ${color}`} />
              {t(`setup.color.${color}`)}
            </>
          )}
          onChange={() => change({ black: setup.white, white: setup.black })}
        />
      )}
      {mode === "two_people" && <SettingSwitch name="faceToFace" />}
      <Opponents setup={setup} change={change} />
      <ThinkingSettings setup={setup} />
    </>
  );
}

function Rules({ setup, change }: FieldProps) {
  const choiceFor = (rule: Rule) => rules.find((choice) => choice.rule === rule);
  const chooseRule = (rule: Rule) => {
    const { sizes = [], openings = [] } = choiceFor(rule) ?? {};
    change({
      rule,
      size: sizes.includes(setup.size) ? setup.size : sizes[0],
      opening: openings.includes(setup.opening) ? setup.opening : "free",
    });
  };
  return (
    <>
      <Choice
        name="rule"
        legend={t("setup.rule")}
        look="cards"
        options={rules.map(({ rule }) => rule)}
        value={setup.rule}
        label={(rule) => (
          <>
            <strong>{t(`rule.${rule}`)}</strong>
            <small>{t(`rule.${rule}.summary`)}</small>
          </>
        )}
        onChange={chooseRule}
      />
      <div class="row">
        <span class="legend">{t("setup.size")}</span>
        <Select
          name="size"
          title={t("setup.size")}
          options={choiceFor(setup.rule)?.sizes ?? []}
          value={setup.size}
          label={(size) => t("terms.size", { size })}
          onChange={(size) => change({ size })}
        />
      </div>
    </>
  );
}
