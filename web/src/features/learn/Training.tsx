import { useState } from "preact/hooks";
import { savePage } from "../../game/exports";
import { nextPuzzle, openTask } from "../../game/learning";
import { useWork } from "../../game/work";
import type { Overview, PuzzleSet, Tile } from "../../python/protocol";
import { Button } from "../../ui";
import { type Key, t } from "../../wording";

const MARKS = { solved: "✓", hinted: "(✓)" };

export function Training({ overview }: { overview: Overview }) {
  const { is_daily_solved, streak, best_streak: best, due, scheduled, sets, themes } = overview;
  const waiting = scheduled ? t("training.scheduled", { count: scheduled }) : "";
  return (
    <>
      <section class="puzzle-set list">
        <SetRow set="rated" />
        <SetRow set="daily" note={is_daily_solved ? t("training.daily.solved") : ""} />
        <SetRow set="streak" note={best ? t("training.streak", { streak, best }) : ""} />
        <SetRow
          set="repeat"
          note={due ? t("training.due", { count: due }) : waiting}
          isEmpty={!due}
        />
      </section>
      {sets.map((set) => (
        <SetCard key={set.name} set={set} />
      ))}
      <section class="puzzle-set list">
        <strong>{t("training.themes")}</strong>
        <div class="buttons">
          {themes.map(({ name, solved, total }) => (
            <button
              key={name}
              type="button"
              class="chip"
              data-set={name}
              onClick={() => nextPuzzle(name)}
            >
              {t(name as Key)} <small>{`${solved}/${total}`}</small>
            </button>
          ))}
        </div>
      </section>
      <small>{t("training.estimate")}</small>
    </>
  );
}

function SetRow({ set, note, isEmpty }: { set: string; note?: string; isEmpty?: boolean }) {
  return (
    <div class="row" data-set={set}>
      <span>
        <strong>{t(`puzzles.${set}` as Key)}</strong>
        <small>{note || t(`puzzles.${set}.hint` as Key)}</small>
      </span>
      {!isEmpty && (
        <Button action="start-puzzle" label={t("puzzles.start")} onClick={() => nextPuzzle(set)} />
      )}
    </div>
  );
}

function SetCard({ set: { name, solved, total, tiles } }: { set: PuzzleSet }) {
  // The hundreds of tiles are drawn only once the list is opened.
  const [isOpen, setOpen] = useState(false);
  const lengths = isOpen ? [...new Set(tiles.map(({ moves }) => moves))] : [];
  return (
    <section class="puzzle-set list">
      <SetRow set={name} isEmpty={solved === total} />
      {total > 0 && (
        <details data-tiles={name} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>
            {t("puzzles.solved", { solved, total })}
            <progress aria-hidden="true" value={solved / total} />
          </summary>
          {lengths.map((moves) => (
            <Tiles
              key={moves}
              set={name}
              moves={moves}
              tiles={tiles.filter((tile) => tile.moves === moves)}
            />
          ))}
        </details>
      )}
    </section>
  );
}

/** The puzzles of one set that have the same number of moves. */
function Tiles({ set, moves, tiles }: { set: string; moves: number; tiles: Tile[] }) {
  const length = t(set === "defence" ? "puzzles.threat" : "puzzles.grade", { moves });
  const work = useWork();

  function saveWorksheet() {
    const title = `${t(`puzzles.${set}` as Key)} · ${length}`;
    const puzzles = tiles.map(({ link }) => link);
    void work.run((options) => savePage({ title, puzzles }, options));
  }

  return (
    <>
      <small>{length}</small>
      <div class="tiles">
        {tiles.map((tile) => (
          <TileButton key={tile.link} tile={tile} />
        ))}
      </div>
      <div class="buttons">
        <Button action="worksheet" label={t("training.worksheet")} onClick={saveWorksheet} />
      </div>
      {work.status}
    </>
  );
}

function TileButton({ tile: { link, number, mark } }: { tile: Tile }) {
  const label = t(mark ? `puzzles.tile.${mark}` : "puzzles.tile", { number });
  return (
    <button
      type="button"
      data-solved={mark ?? undefined}
      aria-label={label}
      title={label}
      onClick={() => openTask(link)}
    >
      {mark ? MARKS[mark] : number}
    </button>
  );
}
