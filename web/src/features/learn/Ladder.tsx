import type { MatchSetup, Overview, Seat } from "../../python/protocol";
import { release } from "../../python/release";
import { Button, Icon } from "../../ui";
import { type Key, t } from "../../wording";

export function Ladder(props: { overview: Overview; start(setup: MatchSetup): void }) {
  const { ladder, next_level, ladder_setup } = props.overview;
  const play = (level: Seat["level"]) => props.start({ ...ladder_setup, levels: [level, level] });
  return (
    <>
      <div class="row">
        <span>
          <strong>{t("level.adaptive")}</strong>
          <small>{t("level.adaptive.hint")}</small>
        </span>
        <Button action="play-adaptive" onClick={() => play(release.defaults.adaptive)}>
          {t("ladder.play")}
        </Button>
      </div>
      <div class="cards-list list">
        {ladder.map(({ level, rating, wins }) => (
          <button
            key={level}
            type="button"
            class="row card"
            data-level={level}
            aria-current={level === next_level ? "step" : undefined}
            onClick={() => play(level)}
          >
            <strong class="badge" data-done={wins > 0 || undefined}>
              {level}
            </strong>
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
