import { useState } from "preact/hooks";
import { describeLevel } from "../../game/describe";
import type { Score, Summary } from "../../python/protocol";
import { Choice, Switch, worded } from "../../ui";
import { opponentOf, t } from "../../wording";
import { SCORES } from "./results";

type Tally = Record<Score, number>;

/** Each returns a game's group: its sort order in the table, and its name. */
const GROUPINGS = {
  level(summary: Summary): [number, string] {
    const { player, level } = summary[opponentOf(summary.own_color ?? "black")];
    if (player !== "ai") return [100, t("player.friend")];
    return [typeof level === "number" ? level : 99, describeLevel(level)];
  },
  color: ({ own_color }: Summary): [number, string] => [
    Number(own_color === "white"),
    t(`color.${own_color ?? "black"}`),
  ],
  rule: ({ rule }: Summary): [number, string] => [0, t(`rule.${rule}.short`)],
};

export function Statistics({ summaries }: { summaries: Summary[] }) {
  const [by, setBy] = useState<keyof typeof GROUPINGS>("level");
  const [withHelp, setWithHelp] = useState(true);
  const total: Tally = { win: 0, draw: 0, loss: 0 };
  const groups = new Map<string, Tally & { order: number }>();
  for (const summary of summaries) {
    const score = summary.score;
    if (!score || (summary.is_assisted && !withHelp)) continue;
    const [order, name] = GROUPINGS[by](summary);
    const tally = groups.get(name) ?? { win: 0, draw: 0, loss: 0, order };
    groups.set(name, tally);
    tally[score]++;
    total[score]++;
  }
  const sorted = [...groups].sort(([, one], [, other]) => one.order - other.order);
  return (
    <>
      <Choice {...worded("stats.by", ["level", "color", "rule"])} value={by} onChange={setBy} />
      <table class="tallies">
        <thead>
          <tr>
            <td />
            {SCORES.map((score) => (
              <th scope="col" data-score={score}>
                {t(`score.${score}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sorted.map(([name, tally]) => (
            <TallyRow key={name} name={name} tally={tally} />
          ))}
          <TallyRow name={t("stats.total")} tally={total} />
        </tbody>
      </table>
      {summaries.some(({ score, is_assisted }) => score && is_assisted) && (
        <Switch
          name="assisted"
          label={t("stats.assisted")}
          isOn={withHelp}
          onChange={setWithHelp}
        />
      )}
    </>
  );
}

function TallyRow({ name, tally }: { name: string; tally: Tally }) {
  return (
    <tr>
      <th scope="row">
        {name}
        <div class="shares">
          {SCORES.map((score) => (
            <i data-score={score} style={{ flexGrow: tally[score] }} />
          ))}
        </div>
      </th>
      {SCORES.map((score) => (
        <td>{tally[score]}</td>
      ))}
    </tr>
  );
}
