import { useState } from "preact/hooks";
import type { Rule } from "../python/protocol";
import { RULES, ruleField, Select } from "../ui";
import { type Key, t } from "../wording";

/** A caption and a picture: X is black, O white, and * a forbidden point. */
type Example = [caption: Key, ...rows: string[]];

const FIVE: Example = ["help.five", ".XXXXX.."];
const SIX_DOES_NOT_WIN: Example = ["help.six_idle", ".XXXXXX."];
const SIX_WINS: Example = ["help.six_wins", ".XXXXXX."];
const DOUBLE_THREE: Example = ["help.double_three", "..XX*...", "....X...", "....X..."];
const BLOCKED_ENDS: Example[] = [
  ["help.one_end", "OXXXXX.."],
  ["help.both_ends", "OXXXXXO."],
];

const EXAMPLES: Record<Rule, Example[]> = {
  freestyle: [FIVE, SIX_WINS],
  standard: [FIVE, SIX_DOES_NOT_WIN],
  renju: [DOUBLE_THREE, ["help.double_four", "X.X*X.X."], ["help.overline", ".XXX*XX."]],
  caro: [...BLOCKED_ENDS, SIX_DOES_NOT_WIN],
  caro6: [...BLOCKED_ENDS, ["help.six_wins", "OXXXXXXO"]],
  omok: [FIVE, SIX_DOES_NOT_WIN, DOUBLE_THREE],
};

const THREATS: Example[] = [
  ["help.open_three", "..XXX..."],
  ["help.four", "OXXXX..."],
  ["help.open_four", "..XXXX.."],
];

const MARKS: Record<string, string> = { X: "stone black", O: "stone white", "*": "cross" };

/** How to play, under each rule. It opens on `first`. */
export function Rules({ first }: { first: Rule }) {
  const [rule, setRule] = useState(first);
  return (
    <>
      <p>{t("help.goal")}</p>
      <div class="row">
        {t("setup.rule")}
        <Select {...ruleField(RULES)} name="help-rule" value={rule} onChange={setRule} />
      </div>
      <p>{t(`rule.${rule}.help`)}</p>
      <Examples examples={EXAMPLES[rule]} />
      <h3 class="legend">{t("help.threats")}</h3>
      <Examples examples={THREATS} />
    </>
  );
}

function Examples({ examples }: { examples: Example[] }) {
  return (
    <div class="stack">
      {examples.map(([caption, ...rows]) => (
        <figure key={caption} class="inline example">
          <Diagram rows={rows} />
          <figcaption>{t(caption)}</figcaption>
        </figure>
      ))}
    </div>
  );
}

export function Diagram({ rows }: { rows: string[] }) {
  return (
    <div class="diagram" aria-hidden="true">
      {[...rows.join("")].map((mark) => (
        <span>{MARKS[mark] && <span class={MARKS[mark]} />}</span>
      ))}
    </div>
  );
}
