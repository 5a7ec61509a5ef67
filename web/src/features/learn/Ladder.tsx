import { startGame } from "../../game/navigation";
import type { Overview, Seat } from "../../python/protocol";
import { release } from "../../python/release";
import { Icon, Offer } from "../../ui";
import { type Key, t } from "../../wording";

export function Ladder({ overview }: { overview: Overview }) {
  const { ladder, next_level, ladder_setup } = overview;
  const play = (level: Seat["level"]) => startGame({ ...ladder_setup, levels: [level, level] });
  return (
    <>
      <Offer
        title={t("level.adaptive")}
        hint={t("level.adaptive.hint")}
        action="play-adaptive"
        label={t("ladder.play")}
        onClick={() => play(release.defaults.adaptive)}
      />
      <div class="path">
        {ladder.map(({ level, rating, wins }) => (
          <button
            key={level}
            type="button"
            class="row"
            data-done={wins > 0 || undefined}
            data-level={level}
            aria-current={level === next_level ? "step" : undefined}
            onClick={() => play(level)}
          >
            <strong class="badge">{level}</strong>
            <span class="grow">
              <strong>{t(`level.name.${level}` as Key)}</strong>
              <small>{t(`level.style.${level}` as Key)}</small>
            </span>
            {wins > 0 && (
              <span class="inline gold" role="img" aria-label={t("ladder.beaten")}>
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
