import { useLayoutEffect, useRef } from "preact/hooks";
import { Diagram } from "../../game/Rules";
import type { PlaySnapshot } from "../../python/protocol";
import { t } from "../../wording";

/** The moves so far, where the panel has room. Before the first, the aim of the game. */
export function Played({ now: { played, stones } }: { now: PlaySnapshot }) {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // In the next frame, so that the stone is not kept waiting for a layout.
    requestAnimationFrame(() => list.current?.scrollTo({ top: list.current.scrollHeight }));
  }, [played.length]);
  if (played.length === 0) {
    return (
      <div class="played aim scrolls">
        <Diagram rows={[".XXXXX.."]} />
        <small>{t("help.goal")}</small>
      </div>
    );
  }
  const colors = new Map(stones.map(({ point, color }) => [point, color]));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <ol ref={list} class="played scrolls" aria-label={t("study.moves")} tabIndex={0}>
      {played.map((point, index) => (
        <li key={index} class="inline">
          <small class="move-number" data-side={colors.get(point ?? "") ?? "none"}>
            {index + 1}
          </small>
          {point ?? t("action.pass")}
        </li>
      ))}
    </ol>
  );
}
