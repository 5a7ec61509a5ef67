import "./puzzle.css";
import { ActionButton, ToolButton } from "../../game/Actions";
import { describeRating } from "../../game/describe";
import { act, send, session } from "../../game/game";
import { nextPuzzle, openLesson } from "../../game/learning";
import type { BoardOptions } from "../../game/mode";
import { visit } from "../../game/navigation";
import { Status } from "../../game/Status";
import type { Puzzle, PuzzleSnapshot } from "../../python/protocol";
import { Button } from "../../ui/Button";
import { type Key, t } from "../../wording";

export const board = (): BoardOptions => ({ alwaysNumbered: true });

export function layout({ puzzle }: PuzzleSnapshot) {
  return { "data-ending": puzzle.status === "solved" ? "win" : undefined };
}

function goOn({ next_set: set, link }: Puzzle): void {
  if (set === "review") {
    send({ type: "go", place: "study" });
    send({ type: "tab", tab: "review", keeps_analysis: false });
  } else if (set) {
    nextPuzzle(set, link);
  }
}

export function Panel({ now: { puzzle, awaiting, setup } }: { now: PuzzleSnapshot }) {
  const { kind, color, status, set, is_streak_over } = puzzle;
  const isSolved = status === "solved";
  const onward = set === "review" ? "to_review" : is_streak_over ? "new_streak" : "next";
  const button = isSolved ? (
    <Button action="next-puzzle" isLoud onClick={() => goOn(puzzle)}>
      {t(`puzzles.${onward}`)}
    </Button>
  ) : (
    <Button action="try-again" isLoud onClick={() => act("undo")}>
      {t("action.retry_move")}
    </Button>
  );
  const task = kind === "fours" && puzzle.moves === 1 ? "five" : kind;
  const facts = [length(puzzle), t(`rule.${setup.rule}.short`)];
  return (
    <>
      <div class="seats banner">
        <span class={`stone ${color}`} />
        <span>
          <strong>{t(`puzzles.${task}.task` as Key, { color })}</strong>
          <small>{facts.filter(Boolean).join(" · ")}</small>
        </span>
        <Tally puzzle={puzzle} />
      </div>
      <Status
        headline={awaiting === "ai" ? t("puzzles.judging") : headline(puzzle)}
        score={isSolved ? "win" : null}
        message={{
          fallback: session.job.value?.kind === "hint" ? t("status.hinting") : aside(puzzle),
          children: awaiting === "nobody" && button,
        }}
      />
      <div class="actions">
        <ActionButton action="undo" label={t("action.take_back")} />
        <HintOrLesson puzzle={puzzle} />
        <ToolButton
          icon={set === "review" ? "review" : "pass"}
          action="skip"
          label={t(set === "review" ? "study.review" : "puzzles.skip")}
          isDisabled={!puzzle.next_set}
          onClick={() => goOn(puzzle)}
        />
        <ToolButton
          icon="puzzles"
          action="all-puzzles"
          label={t("puzzles.all")}
          onClick={() => visit("puzzles")}
        />
      </div>
    </>
  );
}

function length({ kind, moves, difficulty, theme }: Puzzle): string {
  if (theme && difficulty)
    return `${t(`theme.${theme.theme}`)} · ${t("puzzles.difficulty", { difficulty })}`;
  return moves ? t(kind === "defence" ? "puzzles.threat" : "puzzles.grade", { moves }) : "";
}

function headline({ status, is_hinted, is_streak_over }: Puzzle): string {
  if (status === "wrong" && is_streak_over) return t("puzzles.status.streak_over");
  return t(`puzzles.status.${status === "solved" && is_hinted ? "hinted" : status}`);
}

function aside({ played, set }: Puzzle): string | undefined {
  if (played) return t("puzzles.played", { point: played });
  return set === "daily" || set === "repeat" ? t(`puzzles.${set}`) : undefined;
}

function HintOrLesson({ puzzle: { theme } }: { puzzle: Puzzle }) {
  if (!theme) return <ActionButton action="hint" />;
  const open = () => openLesson(theme.lesson);
  return <ToolButton icon="lesson" action="lesson" label={t("lesson.one")} onClick={open} />;
}

function Tally({
  puzzle: { set, streak, rating, rating_change: change, is_streak_over },
}: {
  puzzle: Puzzle;
}) {
  if (set !== "streak" && !rating) return null;
  const label = is_streak_over ? "streak_over" : set === "streak" ? set : "rating";
  return (
    <span class="figure">
      <strong>{set === "streak" ? streak : rating && describeRating(rating)}</strong>
      {set !== "streak" && change !== null ? (
        <small data-change={change < 0 ? "down" : "up"}>
          {change < 0 ? `−${-change}` : `+${change}`}
        </small>
      ) : (
        <small>{t(`puzzles.${label}`)}</small>
      )}
    </span>
  );
}
