import { useEffect } from "preact/hooks";
import type { PuzzleLink } from "../../bridge/protocol";
import { Button } from "../../controls/Button";
import { closeDialog, Dialog } from "../../controls/Dialog";
import { loadPuzzleRows } from "../../storage/puzzles";
import { t } from "../../wording";
import { isSolved, openPuzzle, type PuzzleSet, puzzlesIn, SETS } from "./sets";

function start(puzzle: PuzzleLink): void {
  closeDialog();
  openPuzzle(puzzle);
}

export function Puzzles() {
  useEffect(() => void loadPuzzleRows(), []);
  return (
    <Dialog title={t("puzzles.title")}>
      {SETS.map((set) => (
        <SetCard key={set} set={set} />
      ))}
    </Dialog>
  );
}

function SetCard({ set }: { set: PuzzleSet }) {
  const puzzles = puzzlesIn(set);
  const solved = puzzles.filter(isSolved).length;
  const next = puzzles.find((puzzle) => !isSolved(puzzle));
  return (
    <section class="puzzle-set" data-set={set}>
      <div class="row">
        <span>
          <strong>{t(`puzzles.${set}`)}</strong>
          <small>{t(`puzzles.${set}.hint`)}</small>
        </span>
        {next && (
          <Button action="start-puzzle" onClick={() => start(next)}>
            {t(solved ? "action.continue" : "puzzles.start")}
          </Button>
        )}
      </div>
      {puzzles.length > 0 && (
        <details>
          <summary>{t("puzzles.solved", { solved, total: puzzles.length })}</summary>
          {[...new Set(puzzles.map(({ moves }) => moves))].map((moves) => (
            <div key={moves} class="grade">
              <small>{t("puzzles.grade", { moves })}</small>
              {puzzles.map(
                (puzzle, index) =>
                  puzzle.moves === moves && <Tile puzzle={puzzle} number={index + 1} />,
              )}
            </div>
          ))}
        </details>
      )}
    </section>
  );
}

function Tile({ puzzle, number }: { puzzle: PuzzleLink; number: number }) {
  const isDone = isSolved(puzzle);
  return (
    <button
      type="button"
      data-solved={isDone || undefined}
      aria-label={t(isDone ? "puzzles.tile.solved" : "puzzles.tile", { number })}
      onClick={() => start(puzzle)}
    >
      {isDone ? "✓" : number}
    </button>
  );
}
