import { useEffect } from "preact/hooks";
import type { PuzzleSnapshot } from "../../bridge/protocol";
import { Button } from "../../controls/Button";
import { openDialog } from "../../controls/Dialog";
import { act, observe, session, snapshot } from "../../game";
import { ActionButton, LeaveButton, MenuButton, ToolButton } from "../../panels/Actions";
import { Message, StatusFrame } from "../../panels/Status";
import { playEnding } from "../../sound";
import { loadPuzzleRows, notePuzzle } from "../../storage/puzzles";
import { type Key, t } from "../../wording";
import { openPuzzle, puzzleAfter } from "./sets";

observe(({ type }, { change, missed_wins = [] }) => {
  for (const puzzle of missed_wins) void notePuzzle(puzzle, { isOwn: true });
  const now = change?.snapshot;
  if (type !== "step" || now?.mode !== "puzzle" || now.puzzle.status !== "solved") return;
  void notePuzzle(now.puzzle, { isSolved: true });
  playEnding(true);
});

export function Panel({ now: { puzzle } }: { now: PuzzleSnapshot }) {
  const { link, kind, color, moves, status } = puzzle;
  useEffect(() => void loadPuzzleRows(), []);
  const goOn = () => {
    const next = puzzleAfter(link);
    if (next) openPuzzle(next);
    else openDialog("puzzles");
  };
  const isJudging = session.job.value?.kind === "judge" || snapshot.value.awaiting === "ai";
  const task = t(`puzzles.${kind}.task` as Key, { color: t(`color.${color}`) });
  return (
    <>
      <div class="seats banner">
        <span class={`stone ${color}`} />
        <span>
          <strong>{task}</strong>
          {moves > 0 && (
            <small>{t(kind === "defence" ? "puzzles.threat" : "puzzles.grade", { moves })}</small>
          )}
        </span>
      </div>
      <StatusFrame
        headline={t(isJudging ? "puzzles.judging" : `puzzles.status.${status}`)}
        isFinal={status === "solved"}
      >
        <Message fallback={session.job.value?.kind === "hint" ? t("status.hinting") : undefined}>
          {status === "solved" && (
            <Button action="next-puzzle" onClick={goOn}>
              {t("puzzles.next")}
            </Button>
          )}
          {(status === "slow" || status === "wrong" || status === "undecided") && (
            <Button action="try-again" onClick={() => act("undo")}>
              {t("action.retry_move")}
            </Button>
          )}
        </Message>
      </StatusFrame>
      <div class="actions">
        <ActionButton action="undo" label={t("action.take_back")} />
        <ActionButton action="hint" />
        <ToolButton icon="pass" action="skip" label={t("puzzles.skip")} onClick={goOn} />
        <MenuButton />
        <LeaveButton />
      </div>
    </>
  );
}
