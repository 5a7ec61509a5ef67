import { useState } from "preact/hooks";
import { describeSetup } from "../../game/describe";
import type { Rule } from "../../python/protocol";
import { release } from "../../python/release";
import type { GameRow } from "../../storage/games";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { Named } from "../../ui/Named";
import { dateAndTime, type Key, t } from "../../wording";
import { describeResult, SCORES, titleOf } from "./results";

export const PAGE = 30;

const KINDS = ["all", "unfinished", ...SCORES, "imported"] as const;
type Kind = (typeof KINDS)[number];

export interface RowActions {
  open(row: GameRow): void;
  rename(row: GameRow, name: string): void;
  remove(row: GameRow): void;
}

function isOfKind({ summary }: GameRow, kind: Kind): boolean {
  if (kind === "unfinished") return summary.result === null;
  return kind === "imported" ? summary.is_imported : kind === "all" || summary.score === kind;
}

export function GameList({ rows, actions }: { rows: GameRow[]; actions: RowActions }) {
  const [words, setWords] = useState("");
  const [kind, setKind] = useState<Kind>("all");
  const [rule, setRule] = useState<Rule | "all">("all");
  const [shown, setShown] = useState(PAGE);
  const wanted = words.trim().toLowerCase();
  const matches = rows.filter(
    (row) =>
      isOfKind(row, kind) &&
      (rule === "all" || row.summary.rule === rule) &&
      (!wanted ||
        `${titleOf(row)} ${row.summary.title} ${row.file ?? ""}`.toLowerCase().includes(wanted)),
  );
  return (
    <section class="list">
      <div class="filters columns">
        <input
          type="search"
          name="search"
          aria-label={t("games.search")}
          placeholder={t("games.search")}
          onInput={({ currentTarget }) => setWords(currentTarget.value)}
        />
        <Select
          name="kind"
          title={t("games.kind")}
          options={KINDS}
          value={kind}
          label={(option) => t(`games.kind.${option}`)}
          onChange={(option) => setKind(option)}
        />
        <Select<Rule | "all">
          name="rule"
          title={t("setup.rule")}
          options={["all", ...release.defaults.rules.map((choice) => choice.rule)]}
          value={rule}
          label={(option) => t(option === "all" ? "games.any_rule" : `rule.${option}.short`)}
          onChange={(option) => setRule(option)}
        />
      </div>
      {matches.slice(0, shown).map((row) => (
        <Game key={row.key} row={row} actions={actions} />
      ))}
      {matches.length === 0 && <small>{t("games.no_match")}</small>}
      {matches.length > shown && (
        <Button action="more" onClick={() => setShown(shown + 3 * PAGE)}>
          {t("games.more", { count: matches.length - shown })}
        </Button>
      )}
    </section>
  );
}

function Game({ row, actions }: { row: GameRow; actions: RowActions }) {
  const { summary, trouble } = row;
  const title = titleOf(row);
  const facts = [
    describeSetup(summary),
    t("games.moves", { moves: summary.moves }),
    summary.is_assisted && !summary.is_imported && t("games.assisted"),
  ];
  return (
    <Named
      name={row.name}
      hint={title}
      rename={(name) => actions.rename(row, name)}
      remove={() => actions.remove(row)}
      removeAction="delete-game"
    >
      <button
        type="button"
        class="row"
        data-action="continue"
        data-score={summary.score ?? undefined}
        onClick={() => actions.open(row)}
      >
        <span>{title}</span>
        <span class="result">{describeResult(summary)}</span>
        <small>
          {facts.filter(Boolean).join(" · ")} · <time>{dateAndTime(row.savedAt)}</time>
        </small>
        {trouble && <small class="warning">{t(trouble as Key)}</small>}
      </button>
    </Named>
  );
}
