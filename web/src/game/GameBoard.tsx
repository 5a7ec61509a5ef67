// The board, showing the game's snapshot.

import { useEffect, useRef } from "preact/hooks";
import { Board, type Marks } from "../board/Board";
import type { PointProps } from "../board/Point";
import type { Zoom } from "../board/zoom";
import type { DrawnMark, Label } from "../python/protocol";
import { settings } from "../storage";
import { list, t } from "../wording";
import { act, inMode, landed, pendingPoints, play, snapshot } from "./game";
import { press, preview, previewTap } from "./input";
import type { BoardOptions } from "./mode";
import { ghosts, groups, inspected, pointedAt, shownLine } from "./notes";

export function GameBoard({ options }: { options: BoardOptions }) {
  const { brush, alwaysNumbered, releasesFocus, onTap, drawn, heat, circled = [] } = options;
  const { setup, stones, turn, awaiting } = snapshot.value;
  // Only Python can say whose stones the later taps are, so they show as plain rings.
  const [firstTap, ...laterTaps] = brush ? [] : pendingPoints.value;
  const tapped = [preview.value, firstTap].flatMap((point) => point ?? []);
  // Ghost stones have numbers of their own, which the others must not be mistaken for.
  const hasNumberedGhosts = ghosts.value.some(({ number }) => number);

  const { area, zoom } = useZoom();

  function onPoint(point: string, clicks: number, isTouch: boolean) {
    if (releasesFocus && clicks) (document.activeElement as HTMLElement | null)?.blur();
    if (isTouch && !onTap && !brush && previewTap(point)) return;
    const take = () => {
      if (onTap) onTap(point);
      else if (brush) play(point, brush.value);
      else press(point, clicks);
    };
    // A tap out of turn is not held back, or it could come due after the opponent's move.
    const mayWait = isTouch && awaiting !== "ai" && awaiting !== "friend";
    if (mayWait && zoom.current) zoom.current.unlessDoubleTap(take);
    else take();
  }

  return (
    <div ref={area} class="board-area">
      <Board
        size={setup.size}
        stones={stones.filter(({ point }) => point !== shownLine.value?.hides)}
        ghosts={[...ghosts.value, ...tapped.map((point) => ({ point, color: turn, number: null }))]}
        marks={{ ...marks([...laterTaps, ...circled]), drawn, heat }}
        hover={brush ? brush.value : awaiting === "person" && !onTap ? turn : null}
        hasCoordinates={settings.value.coordinates}
        hasNumbers={(settings.value.numbers || alwaysNumbered) && !hasNumberedGhosts}
        name={t("board.label", { size: setup.size })}
        describe={(point) => describe(point, drawn)}
        onPoint={onPoint}
        onPointAt={(point) => {
          pointedAt.value = point;
        }}
        onKey={(key) => key.toLowerCase() === "h" && act("hint")}
      />
    </div>
  );
}

/** Zooming is loaded only on a touch screen. If it fails to load, the board works without it. */
function useZoom() {
  const [area, zoom] = [useRef<HTMLDivElement>(null), useRef<Zoom | null>(null)];
  useEffect(() => {
    if (!navigator.maxTouchPoints) return;
    const attached = import("./zooming").then(
      ({ attachZoom }) => area.current && attachZoom(area.current, zoom),
      () => null,
    );
    return () => void attached.then((detach) => detach?.());
  }, []);
  return { area, zoom };
}

function marks(circled: string[]): Marks {
  const { last, ending, threats, labels, foul_points, guide, awaiting } = snapshot.value;
  const mentioned = inspected.value?.phrases.flatMap(({ point }) => point ?? []) ?? [];
  return {
    last: last?.point,
    landing: landed.value,
    winning: ending?.termination === "five" ? ending.stones : undefined,
    isStruck: !shownLine.value,
    bands: [...threats, ...groups.value.map((stones) => ({ stones, kind: "coach" }))],
    rings: [...groups.value.flat(), ...mentioned, ...circled],
    labels: shownLine.value ? [] : labels,
    fouls: foul_points,
    open: awaiting === "person" ? guide?.open_points : [],
    crosshair: preview.value,
  };
}

function describe(props: PointProps, drawn: DrawnMark[] = []): string {
  const { point, stone, ghost, label, foul, winning, isLast, isClosed, showNumber } = props;
  const facts = [
    point,
    stone ? t(`point.${stone.color}`) : t(foul ? `point.${foul}` : "point.empty"),
    showNumber && stone?.number && t("status.move", { number: stone.number }),
    !stone && isClosed && t("point.closed"),
    !stone &&
      ghost &&
      t(ghost.number ? "point.in_line" : "point.proposed", { number: ghost.number ?? 0 }),
    !stone && label && describeLabel(label),
    ...drawn.map(({ kind, points, text }) => points.includes(point) && (text || t(`mark.${kind}`))),
    isLast && t("point.last"),
    winning !== undefined && t("point.winning"),
  ];
  return list(facts.filter(Boolean) as string[]);
}

function describeLabel({ tone, text }: Label): string {
  if (tone === "plain") return `${inMode("study") ? t("point.branch") : ""} ${text}`.trim();
  if (tone === "score") return text;
  if (tone === "chance" || tone === "best_chance") return `${text}%`;
  return t(tone === "best" ? "point.advised" : `point.${tone}`);
}
