import { useState } from "preact/hooks";
import { closeDialog, Dialog } from "../controls/Dialog";
import { Choice, Select, SettingSwitch } from "../controls/fields";
import { COLORS, modeOf } from "../describe";
import type { Occupant, Rule, Terms } from "../engine/protocol";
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
  const [terms, setTerms] = useState(startingTerms);
  const change = (part: Partial<Terms>) => setTerms({ ...terms, ...part });
  const start = () => {
    const level = [terms.black, terms.white].find(({ player }) => player === "ai")?.level;
    if (typeof level === "number") changeSettings({ level });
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
      <Tournament terms={terms} change={change} />
    </Dialog>
  );
}

/** The names in a file or a link belong to that game's players. */
function startingTerms(): Terms {
  const { terms } = snapshot.value;
  if (!currentCopy()?.saved.summary?.is_imported) return terms;
  return { ...terms, black: { ...terms.black, name: "" }, white: { ...terms.white, name: "" } };
}

function Players({ terms, change }: FieldProps) {
  const mode = modeOf(terms);
  const isAfar = mode === "link" || mode === "live";
  const ownColor = terms.black.player === "human" ? "black" : "white";
  const chooseCompany = (company: Company) => {
    const player = OPPONENTS[company];
    const isWatched = company === "watch";
    change({
      black: {
        ...terms.black,
        player: isWatched ? "ai" : "human",
        name: isWatched ? "" : terms.black.name,
      },
      white: { ...terms.white, player, name: player === "ai" ? "" : terms.white.name },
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
          onChange={(player) => change({ [other]: { ...terms[other], player } })}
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
          onChange={() => change({ black: terms.white, white: terms.black })}
        />
      )}
      {mode === "two_people" && <SettingSwitch name="faceToFace" />}
      <Opponents terms={terms} change={change} />
      <ThinkingSettings terms={terms} />
    </>
  );
}

function Rules({ terms, change }: FieldProps) {
  const choiceFor = (rule: Rule) => rules.find((choice) => choice.rule === rule);
  const chooseRule = (rule: Rule) => {
    const { sizes = [], openings = [] } = choiceFor(rule) ?? {};
    change({
      rule,
      size: sizes.includes(terms.size) ? terms.size : sizes[0],
      opening: openings.includes(terms.opening) ? terms.opening : "free",
    });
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
      <div class="row">
        <span class="legend">{t("setup.size")}</span>
        <Select
          name="size"
          title={t("setup.size")}
          options={choiceFor(terms.rule)?.sizes ?? []}
          value={terms.size}
          label={(size) => t("terms.size", { size })}
          onChange={(size) => change({ size })}
        />
      </div>
    </>
  );
}
