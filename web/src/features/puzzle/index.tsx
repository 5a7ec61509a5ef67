import "./puzzle.css";
import { ActionButton, ToolButton } from "../../game/Actions";
import { describeRating } from "../../game/describe";
import { act, send, session } from "../../game/game";
import { nextPuzzle, openLesson } from "../../game/learning";
import type { BoardOptions } from "../../game/mode";
import { visit } from "../../game/navigation";
import { Status } from "../../game/Status";
import type { Cue, Puzzle, PuzzleSnapshot } from "../../python/protocol";
import { Button, joinFacts } from "../../ui";
import { type Key, t } from "../../wording";
import { practiseNext } from "../insights/start";

export const board = (): BoardOptions => ({ alwaysNumbered: true });

export function layout({ puzzle }: PuzzleSnapshot) {
  return { "data-ending": puzzle.status === "solved" ? "win" : undefined };
}

export function Panel({ now: { puzzle, awaiting, setup, cue } }: { now: PuzzleSnapshot }) {
  const { task, color, status, set, next_set, theme, is_streak_over } = puzzle;
  const [isSolved, isReview] = [status === "solved", set === "review"];
  const goOn = () => {
    if (isReview) send({ type: "review" });
    else if (set === "insights") practiseNext();
    else void nextPuzzle(next_set, puzzle.link);
  };
  const buttons = (
    <span class="buttons">
      {awaiting === "nobody" && !isSolved && (
        <Button action="try-again" isLoud={!is_streak_over} onClick={() => act("undo")}>
          {t("action.retry_move")}
        </Button>
      )}
      {(isSolved || is_streak_over) && (
        <Button action="next-puzzle" isLoud onClick={goOn}>
          {t(`puzzles.${isReview ? "to_review" : is_streak_over ? "new_streak" : "next"}`)}
        </Button>
      )}
    </span>
  );
  return (
    <>
      <div class="seats banner">
        <span class={`stone ${color}`} />
        <span>
          <strong>{t(`puzzles.${task}.task` as Key, { color })}</strong>
          <small>{joinFacts([describeLength(puzzle), t(`rule.${setup.rule}.short`)])}</small>
        </span>
        <Figure puzzle={puzzle} />
      </div>
      <Status
        headline={awaiting === "ai" ? t("puzzles.judging") : headline(puzzle, cue)}
        score={isSolved ? "win" : null}
        message={{
          fallback: session.job.value?.kind === "hint" ? t("status.hinting") : origin(puzzle),
          children: buttons,
        }}
      />
      <div class="actions">
        <ActionButton action="undo" label={t("action.take_back")} />
        {/* Without the key, Preact would shift the buttons, and a press could land on another. */}
        {theme ? (
          <ToolButton
            key="lesson"
            icon="lesson"
            action="lesson"
            label={t("lesson.one")}
            onClick={() => openLesson(theme.lesson)}
          />
        ) : (
          <ActionButton action="hint" />
        )}
        <ToolButton
          icon={isReview ? "review" : "pass"}
          action="skip"
          label={t(isReview ? "study.review" : "puzzles.skip")}
          isDisabled={!puzzle.may_skip}
          onClick={() => puzzle.may_skip && goOn()}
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

/** The number of moves or, once the puzzle is solved, its theme and difficulty. */
function describeLength({ task, moves, difficulty, theme }: Puzzle): string {
  if (theme && difficulty)
    return `${t(`theme.${theme.theme}`)} · ${t("puzzles.difficulty", { difficulty })}`;
  return moves ? t(task === "defence" ? "puzzles.threat" : "puzzles.grade", { moves }) : "";
}

function headline({ status, is_hinted, is_streak_over, streak }: Puzzle, cue: Cue | null): string {
  if (cue === "streak") return t("puzzles.streak.milestone", { count: streak ?? 0 });
  if (status === "wrong" && is_streak_over) return t("puzzles.status.streak_over");
  return t(`puzzles.status.${status === "solved" && is_hinted ? "hinted" : status}`);
}

function origin({ played, set }: Puzzle): string | undefined {
  if (played) return t("puzzles.played", { point: played });
  return set === "daily" || set === "repeat" ? t(`puzzles.${set}`) : undefined;
}

/** The length of the streak, or else the player's rating. */
function Figure({ puzzle }: { puzzle: Puzzle }) {
  const { streak, rating, rating_change: change, is_streak_over } = puzzle;
  if (streak === null && !rating) return null;
  return (
    <span class="figure">
      <strong>{rating ? describeRating(rating) : streak}</strong>
      {change === null ? (
        <small>
          {t(`puzzles.${rating ? "rating" : is_streak_over ? "streak_over" : "streak"}`)}
        </small>
      ) : (
        <small data-change={change < 0 ? "down" : "up"}>
          {change < 0 ? `−${-change}` : `+${change}`}
        </small>
      )}
    </span>
  );
}
