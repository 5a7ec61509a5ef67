import { visit } from "../../../game/navigation";
import type { Counts, Exploration } from "../../../python/protocol";
import { Button, GameButton } from "../../../ui";
import { t } from "../../../wording";
import { Filter } from "./Filter";
import { MoveButton } from "./MoveButton";
import { changeQuery } from "./query";

const RESULTS: Record<string, string> = { black: "1–0", white: "0–1", draw: "½–½" };

interface Props {
  exploration: Exploration;
  open(id: string): void;
}

export function Games({ exploration: { games, query }, open }: Props) {
  if (!games) return null;
  const { stored, unreadable, names, total, moves, listed } = games;
  // A .psq does not tell which colour a player had.
  const isOwn = query.player.trim() !== "" && total.won + total.lost === total.black + total.white;
  const hasMore = listed.length < total.games;
  const showMore = () => changeQuery({ listed: listed.length + 30 });
  return (
    <>
      {stored > 0 ? <Filter names={names} /> : <p>{t("explore.empty")}</p>}
      {unreadable > 0 && <small class="warning">{t("explore.unreadable")}</small>}
      {total.games > 0 && (
        <div data-explored={total.games}>
          <small class="explored">
            <span>{t("explore.move")}</span>
            <span>{t("explore.count")}</span>
            <span>{t(isOwn ? "explore.own_results" : "explore.results")}</span>
          </small>
          {moves.map((counts, index) => (
            <MoveButton key={index} move={counts.move}>
              <Shares counts={counts} isOwn={isOwn} />
            </MoveButton>
          ))}
          <div class="explored total">
            <span>{t("explore.total")}</span>
            <Shares counts={total} isOwn={isOwn} />
          </div>
        </div>
      )}
      {stored > 0 && total.games === 0 && <p data-explored={0}>{t("explore.none")}</p>}
      <div class="list">
        {listed.map((game, index) => (
          <GameButton
            key={index}
            action="open-game"
            game={{ ...game, result: RESULTS[game.result] }}
            onClick={() => open(game.id)}
          />
        ))}
      </div>
      <div class="buttons">
        {hasMore && <Button action="more" label={t("explore.more")} onClick={showMore} />}
        <Button action="collection" isLoud={stored === 0} onClick={() => visit("collection")}>
          {t("explore.manage")}
        </Button>
      </div>
    </>
  );
}

function Shares({ counts, isOwn }: { counts: Counts; isOwn: boolean }) {
  const sides = isOwn ? (["won", "draw", "lost"] as const) : (["black", "draw", "white"] as const);
  const heading = t(isOwn ? "explore.own_results" : "explore.results");
  const label = `${heading}: ${sides.map((side) => counts[side]).join(" / ")}`;
  const shown = sides.filter((side) => counts[side] > 0);
  return (
    <>
      <span>{counts.games}</span>
      <span class="shares" role="img" aria-label={label}>
        {shown.map((side) => (
          <i data-side={side} style={{ flexGrow: counts[side] }}>
            {counts[side]}
          </i>
        ))}
      </span>
    </>
  );
}
