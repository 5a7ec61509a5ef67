import { useEffect } from "preact/hooks";
import type { PuzzleLink } from "../bridge/protocol";
import { Button } from "../controls/Button";
import { Aside, Page } from "../controls/Page";
import { send } from "../game";
import { showBoard } from "../navigation";
import { Rules } from "../panels/Rules";
import { release } from "../release";
import { loadPuzzleRows, puzzleProgress, puzzleRows } from "../storage/puzzles";
import { t } from "../wording";

const SETS = ["fours", "threats", "defence", "trap", "own"] as const;

export function Learn({ listsAll }: { listsAll?: boolean }) {
  useEffect(() => void loadPuzzleRows(), []);
  const side = (
    <Aside name="rules" title={t("help.title")}>
      <Rules />
    </Aside>
  );
  return (
    <Page title={t(listsAll ? "puzzles.title" : "place.learn")} side={side}>
      {SETS.map((set) => (
        <SetCard key={set} set={set} isListed={listsAll} />
      ))}
    </Page>
  );
}

export function Puzzles() {
  return <Learn listsAll />;
}

function isSolved({ link }: PuzzleLink): boolean {
  return puzzleRows.value.get(link)?.isSolved === true;
}

function SetCard({ set, isListed }: { set: (typeof SETS)[number]; isListed?: boolean }) {
  const puzzles =
    set === "own"
      ? puzzleProgress().own
      : release.defaults.puzzles.filter(({ kind }) => kind === set);
  const solved = puzzles.filter(isSolved).length;
  const lengths = [...new Set(puzzles.map(({ moves }) => moves))].sort((a, b) => a - b);
  const start = () => {
    send({ type: "next_puzzle", set, ...puzzleProgress() });
    showBoard();
  };
  return (
    <section class="puzzle-set" data-set={set}>
      <div class="row">
        <span>
          <strong>{t(`puzzles.${set}`)}</strong>
          <small>{t(`puzzles.${set}.hint`)}</small>
        </span>
        {solved < puzzles.length && (
          <Button action="start-puzzle" isLoud={set === SETS[0]} onClick={start}>
            {t(solved ? "action.continue" : "puzzles.start")}
          </Button>
        )}
      </div>
      {puzzles.length > 0 && (
        <details open={isListed}>
          <summary>
            {t("puzzles.solved", { solved, total: puzzles.length })}
            <span class="meter" style={{ "--share": solved / puzzles.length }} />
          </summary>
          {lengths.map((moves) => (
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
  const open = () => {
    send({ type: "link", fragment: puzzle.link, stored: null });
    showBoard();
  };
  return (
    <button
      type="button"
      data-solved={isDone || undefined}
      aria-label={t(isDone ? "puzzles.tile.solved" : "puzzles.tile", { number })}
      onClick={open}
    >
      {isDone ? "✓" : number}
    </button>
  );
}
