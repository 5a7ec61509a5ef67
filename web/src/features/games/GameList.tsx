import { useState } from "preact/hooks";
import { describeSetup } from "../../game/describe";
import { StoredThumbnail } from "../../game/StoredThumbnail";
import type { Rule } from "../../python/protocol";
import type { GameRow } from "../../storage";
import { Button, joinFacts, Named, RULES, ruleField, Select, TextField, worded } from "../../ui";
import { dateAndTime, type Key, t } from "../../wording";
import { waitingGames } from "../online/start";
import { describeResult, SCORES, titleOf } from "./results";

export const PAGE = 30;
/** A list that is no longer than this needs no filter. */
export const SHORT_LIST = 8;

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

function isMyTurn({ key }: GameRow): boolean {
  return waitingGames.value.includes(key);
}

function searchText(row: GameRow): string {
  return `${titleOf(row)} ${row.summary.title} ${row.file ?? ""}`.toLowerCase();
}

export function GameList({ rows, actions }: { rows: GameRow[]; actions: RowActions }) {
  const [words, setWords] = useState("");
  const [kind, setKind] = useState<Kind>("all");
  const [rule, setRule] = useState<Rule | "any">("any");
  const [shown, setShown] = useState(PAGE);
  const wanted = words.trim().toLowerCase();
  const matches = rows
    .filter((row) => isOfKind(row, kind) && (rule === "any" || row.summary.rule === rule))
    .filter((row) => !wanted || searchText(row).includes(wanted))
    .sort((one, other) => Number(isMyTurn(other)) - Number(isMyTurn(one)));
  return (
    <section class="list">
      <div
        class="filters columns"
        hidden={rows.length <= SHORT_LIST && rows.length === matches.length}
      >
        <TextField type="search" name="search" label={t("games.search")} onText={setWords} />
        <Select {...worded("games.kind", KINDS)} value={kind} onChange={setKind} />
        <Select {...ruleField(["any", ...RULES])} value={rule} onChange={setRule} />
      </div>
      {matches.slice(0, shown).map((row) => (
        <Game key={row.key} row={row} {...actions} />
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

function Game({ row, open, rename, remove }: RowActions & { row: GameRow }) {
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
      rename={(name) => rename(row, name)}
      remove={() => remove(row)}
    >
      <Button
        class="row"
        action="continue"
        data-score={isMyTurn(row) ? "waiting" : summary.score}
        onClick={() => open(row)}
      >
        <StoredThumbnail row={row} />
        <span>{title}</span>
        <span class="result">
          {isMyTurn(row) ? t("status.your_move") : describeResult(summary)}
        </span>
        <small>{joinFacts(facts)}</small>
        <time class="note">{dateAndTime(row.savedAt)}</time>
        {trouble && <small class="warning">{t(trouble as Key)}</small>}
      </Button>
    </Named>
  );
}
