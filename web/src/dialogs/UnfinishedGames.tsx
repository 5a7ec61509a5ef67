import { useMemo } from "preact/hooks";
import { resume } from "../game";
import { describeTerms, modeOf } from "../panels/describe";
import { otherUnfinishedGames, type StoredGame } from "../storage/games";
import { language, t } from "../wording";
import { closeDialog } from "./Dialog";

/** The games that a new game or a link took off the board before they ended. */
export function UnfinishedGames() {
  const games = useMemo(otherUnfinishedGames, []);
  if (games.length === 0) return null;
  return (
    <section class="unfinished">
      <h3 class="legend">{t("setup.unfinished")}</h3>
      {games.map((game) => (
        <Row key={game.key} game={game} />
      ))}
    </section>
  );
}

function Row({ game }: { game: StoredGame }) {
  const { terms, moves } = game.summary;
  const when = new Date(game.savedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const open = () => {
    closeDialog();
    resume(game);
  };
  return (
    <button type="button" class="row" data-action="continue" onClick={open}>
      <span>
        {t(`mode.${modeOf(terms)}`)} · {describeTerms(terms)}
        <small>
          {t("status.move", { number: moves + 1 })} · {when}
        </small>
      </span>
      <span class="link">{t("action.continue")}</span>
    </button>
  );
}
