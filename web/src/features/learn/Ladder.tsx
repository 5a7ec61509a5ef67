import { newGame, snapshot } from "../../game/game";
import { showBoard } from "../../game/navigation";
import type { Overview, Seat } from "../../python/protocol";
import { release } from "../../python/release";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { type Key, t } from "../../wording";

const { adaptive, snapshot: first } = release.defaults;

/** Under the rule that was last played. */
function challenge(level: Seat["level"]): void {
  const { rule, size } = snapshot.value.place === "learn" ? first.setup : snapshot.value.setup;
  newGame({ ...first.setup, rule, size, levels: [first.setup.levels[0] ?? level, level] });
  showBoard();
}

export function Ladder({ overview: { ladder, next_level } }: { overview: Overview }) {
  return (
    <>
      <div class="row">
        <span>
          <strong>{t("level.adaptive")}</strong>
          <small>{t("level.adaptive.hint")}</small>
        </span>
        <Button action="play-adaptive" onClick={() => challenge(adaptive)}>
          {t("ladder.play")}
        </Button>
      </div>
      <div class="cards-list ladder">
        {ladder.map(({ level, rating, wins }) => (
          <button
            key={level}
            type="button"
            data-level={level}
            aria-current={level === next_level ? "step" : undefined}
            onClick={() => challenge(level)}
          >
            <span class="badge" data-done={wins > 0 || undefined}>
              {level}
            </span>
            <span>
              <strong>{t(`level.name.${level}` as Key)}</strong>
              <small>{t(`level.style.${level}` as Key)}</small>
            </span>
            {wins > 0 && (
              <span role="img" aria-label={t("ladder.beaten")}>
                <Icon name="star" />
              </span>
            )}
            <small>{rating}</small>
          </button>
        ))}
      </div>
      <small>{t("ladder.scale")}</small>
    </>
  );
}
