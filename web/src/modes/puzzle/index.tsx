import { useEffect } from "preact/hooks";
import type { PuzzleSnapshot } from "../../bridge/protocol";
import { Button } from "../../controls/Button";
import { act, observe, send, session } from "../../game";
import { visit } from "../../navigation";
import { ActionButton, ToolButton } from "../../panels/Actions";
import { Status } from "../../panels/Status";
import { playEnding } from "../../sound";
import { loadPuzzleRows, notePuzzle, puzzleProgress } from "../../storage/puzzles";
import { type Key, t } from "../../wording";

observe(({ type }, { change, is_set_solved }) => {
  if (is_set_solved) visit("learn");
  const now = change?.snapshot;
  if (type !== "step" || now?.mode !== "puzzle" || now.puzzle.status !== "solved") return;
  void notePuzzle(now.puzzle, { isSolved: true });
  playEnding("win");
});

function goOn(): void {
  send({ type: "next_puzzle", set: null, ...puzzleProgress() });
}

export function layout({ puzzle }: PuzzleSnapshot) {
  return { "data-ending": puzzle.status === "solved" ? "win" : undefined };
}

export function Panel({ now: { puzzle, awaiting } }: { now: PuzzleSnapshot }) {
  const { kind, color, moves, status } = puzzle;
  useEffect(() => void loadPuzzleRows(), []);
  const isSolved = status === "solved";
  const button = isSolved ? (
    <Button action="next-puzzle" isLoud onClick={goOn}>
      {t("puzzles.next")}
    </Button>
  ) : (
    <Button action="try-again" isLoud onClick={() => act("undo")}>
      {t("action.retry_move")}
    </Button>
  );
  return (
    <>
      <div class="seats banner">
        <span class={`stone ${color}`} />
        <span>
          <strong>{t(`puzzles.${kind}.task` as Key, { color: t(`color.${color}`) })}</strong>
          {moves > 0 && (
            <small>{t(kind === "defence" ? "puzzles.threat" : "puzzles.grade", { moves })}</small>
          )}
        </span>
      </div>
      <Status
        headline={t(awaiting === "ai" ? "puzzles.judging" : `puzzles.status.${status}`)}
        score={isSolved ? "win" : null}
        message={{
          fallback: session.job.value?.kind === "hint" ? t("status.hinting") : undefined,
          children: awaiting === "nobody" && button,
        }}
      />
      <div class="actions">
        <ActionButton action="undo" label={t("action.take_back")} />
        <ActionButton action="hint" />
        <ToolButton icon="pass" action="skip" label={t("puzzles.skip")} onClick={goOn} />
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
