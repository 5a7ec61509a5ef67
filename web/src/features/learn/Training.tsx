import { nextPuzzle } from "../../game/learning";
import type { Overview, SetCount } from "../../python/protocol";
import { Offer } from "../../ui";
import { type Key, t } from "../../wording";
import { ThumbnailOf } from "./thumbnails";

export function Training({ overview }: { overview: Overview }) {
  const { is_daily_solved, streak, best_streak: best, due, scheduled, sets, themes } = overview;
  const repeats = t(due ? "training.due" : "training.scheduled", { count: due || scheduled });
  return (
    <>
      <section class="list">
        <SetRow set="rated" />
        <SetRow set="daily" note={is_daily_solved ? t("training.daily.solved") : ""} />
        <SetRow set="streak" note={best ? t("training.streak", { streak, best }) : ""} />
        {scheduled > 0 && <SetRow set="repeat" note={repeats} isEmpty={!due} />}
      </section>
      <div class="set-cards">
        {sets.map((set) => set.total > 0 && <SetCard set={set} hasHint />)}
      </div>
      <h3>{t("training.themes")}</h3>
      <div class="set-cards">
        {themes.map((set) => (
          <SetCard set={set} />
        ))}
      </div>
      <small>{t("training.estimate")}</small>
    </>
  );
}

function SetRow({ set, note, isEmpty }: { set: string; note?: string; isEmpty?: boolean }) {
  return (
    <Offer
      data-set={set}
      title={t(`puzzles.${set}` as Key)}
      hint={note || t(`puzzles.${set}.hint` as Key)}
      action="start-puzzle"
      label={t("puzzles.start")}
      onClick={isEmpty ? undefined : () => nextPuzzle(set)}
    />
  );
}

/** A kind of puzzle, which has a hint, or a theme. */
function SetCard({ set: { name, solved, total }, hasHint }: { set: SetCount; hasHint?: boolean }) {
  return (
    <button type="button" class="row card" data-set={name} onClick={() => nextPuzzle(name)}>
      <ThumbnailOf name={name} />
      <span class="grow">
        <strong>{t((hasHint ? `puzzles.${name}` : name) as Key)}</strong>
        {hasHint && <small>{t(`puzzles.${name}.hint` as Key)}</small>}
        {solved > 0 && <small data-solved={solved}>{t("puzzles.solved", { solved, total })}</small>}
      </span>
    </button>
  );
}
