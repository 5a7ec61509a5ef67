import { visit } from "../../../game/navigation";
import type { Counts, Exploration, ExploredGame } from "../../../python/protocol";
import { Button } from "../../../ui/Button";
import { t } from "../../../wording";
import { Filter } from "./Filter";
import { MoveButton } from "./MoveButton";
import { changeWish } from "./wish";

const RESULTS: Record<string, string> = { black: "1–0", white: "0–1", draw: "½–½" };

interface Props {
  exploration: Exploration;
  open(id: string): void;
}

export function Games({ exploration: { games, wish }, open }: Props) {
  if (!games) return <small role="status">{t("explore.reading")}</small>;
  const { stored, unreadable, names, total, moves, listed } = games;
  // A .psq does not tell which colour a player had.
  const isOwn = wish.player.trim() !== "" && total.won + total.lost + total.draw > 0;
  return (
    <>
      {stored > 0 ? <Filter names={names} /> : <p>{t("explore.empty")}</p>}
      {unreadable > 0 && <small class="warning">{t("explore.unreadable")}</small>}
      {total.games > 0 && (
        <div data-explored={total.games}>
          <small class="explored">
            <span>{t("explore.move")}</span>
            <span>{t("explore.count")}</span>
            <span class="name">{t(isOwn ? "explore.own_results" : "explore.results")}</span>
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
          <Game key={index} game={game} open={open} />
        ))}
      </div>
      <div class="buttons">
        {listed.length < total.games && (
          <Button action="more" onClick={() => changeWish({ listed: listed.length + 30 })}>
            {t("explore.more")}
          </Button>
        )}
        <Button action="collection" isLoud={stored === 0} onClick={() => visit("collection")}>
          {t("explore.manage")}
        </Button>
      </div>
    </>
  );
}

function Shares({ counts, isOwn }: { counts: Counts; isOwn: boolean }) {
  const sides = isOwn ? (["won", "draw", "lost"] as const) : (["black", "draw", "white"] as const);
  const label = `${t(isOwn ? "explore.own_results" : "explore.results")}: ${sides.map((side) => counts[side]).join(" / ")}`;
  return (
    <>
      <span>{counts.games}</span>
      <span class="shares" role="img" aria-label={label}>
        {sides.map(
          (side) =>
            counts[side] > 0 && (
              <i data-side={side} style={{ flexGrow: counts[side] }}>
                {counts[side]}
              </i>
            ),
        )}
      </span>
    </>
  );
}

function Game({ game, open }: { game: ExploredGame; open: Props["open"] }) {
  const { id, players, title, date, result } = game;
  const who = players.some(Boolean) && players.map((name) => name || "?").join(" – ");
  return (
    <button type="button" class="row" data-action="open-game" onClick={() => open(id)}>
      <span>
        {who || title || t("explore.unnamed")}
        <small>{[who && title, date].filter(Boolean).join(" · ")}</small>
      </span>
      <span class="result">{RESULTS[result]}</span>
    </button>
  );
}
