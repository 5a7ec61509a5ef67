// A board that knows nothing of the game: it draws its props, and reports what is pressed.

import { useRef, useState } from "preact/hooks";
import type { DrawnMark, FoulKind, Heat, Label, Stone } from "../python/protocol";
import { Drawing } from "./Drawing";
import { Bands, Coordinates, Crosshair, Grid, HeatMap, WinningLine } from "./Grid";
import { Point, type PointProps } from "./Point";
import { afterKey, nameAt, placeOf, upTo } from "./points";
import { Wood } from "./Wood";

/** All that is drawn besides stones. Points are names such as `h8`. */
export interface Marks {
  last?: string | null;
  /** The stone that has just been played. */
  landing?: string | null;
  winning?: string[];
  /** Whether a line is drawn through the winning stones. */
  isStruck?: boolean;
  bands?: Array<{ stones: string[]; kind: string }>;
  rings?: string[];
  labels?: Label[];
  /** The forbidden points. One whose `foul` is null only looks forbidden. */
  fouls?: Array<{ point: string; foul: FoulKind | null }>;
  /** The points that the opening rule allows. If there are any, all others are shaded. */
  open?: string[];
  crosshair?: string | null;
  drawn?: DrawnMark[];
  heat?: Heat[];
}

export interface BoardProps {
  size: number;
  stones: Stone[];
  ghosts?: Stone[];
  marks?: Marks;
  /** The colour of the stone under the pointer. */
  hover?: Stone["color"] | null;
  hasCoordinates?: boolean;
  hasNumbers?: boolean;
  /** For a screen reader: the board's name, and each point's. */
  name: string;
  describe(point: PointProps): string;
  /** `clicks` is 0 from a keyboard or a screen reader, and 2 in a double click. */
  onPoint?(point: string, clicks: number, isTouch: boolean): void;
  onPointAt?(point: string | null): void;
  onKey?(key: string): void;
}

export function Board(props: BoardProps) {
  const { size, marks = {} } = props;
  return (
    <div
      class="board"
      style={{ "--size": size }}
      data-to-play={props.hover ?? undefined}
      data-coordinates={props.hasCoordinates || undefined}
      data-numbers={props.hasNumbers || undefined}
    >
      <Wood />
      <div class="field">
        <Grid size={size} />
        {props.hasCoordinates && <Coordinates size={size} />}
        {marks.heat && <HeatMap heat={marks.heat} size={size} />}
        <Bands bands={marks.bands ?? []} size={size} />
        {marks.crosshair && <Crosshair point={marks.crosshair} size={size} />}
        <Points key={size} {...props} />
        {marks.drawn && <Drawing marks={marks.drawn} stones={props.stones} size={size} />}
        {marks.isStruck && marks.winning && <WinningLine stones={marks.winning} size={size} />}
      </div>
    </div>
  );
}

function pointOf(event: Event): string | undefined {
  return (event.target as Element).closest<HTMLElement>("[data-point]")?.dataset.point;
}

function byPoint<T extends { point: string }>(items: T[] = []): Map<string, T> {
  return new Map(items.map((item) => [item.point, item]));
}

function Points(props: BoardProps) {
  const { size, marks = {}, onPointAt } = props;
  const middle = Math.floor(size / 2);
  const [tabStop, setTabStop] = useState(nameAt({ x: middle, y: middle }, size));
  // Safari's click events say "mouse" for a finger too, so the kind is noted as it goes down.
  const pointerType = useRef("");
  const [stones, ghosts] = [byPoint(props.stones), byPoint(props.ghosts)];
  const [labels, fouls] = [byPoint(marks.labels), byPoint(marks.fouls)];
  const [open, rings] = [new Set(marks.open), new Set(marks.rings)];
  const winning = new Map(marks.winning?.map((point, order) => [point, order]));

  function draw(point: string) {
    const facts: PointProps = {
      point,
      stone: stones.get(point),
      ghost: ghosts.get(point),
      label: labels.get(point),
      foul: fouls.get(point)?.foul,
      winning: winning.get(point),
      isClosed: open.size > 0 && !open.has(point),
      isLast: point === marks.last,
      isLanding: point === marks.landing,
      isMarked: rings.has(point),
      isTabStop: point === tabStop,
      showNumber: props.hasNumbers ?? false,
    };
    return <Point key={point} {...facts} description={props.describe(facts)} />;
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const place = afterKey(event.key, placeOf(pointOf(event) ?? tabStop, size), size);
    if (!place) return props.onKey?.(event.key);
    event.preventDefault();
    const grid = event.currentTarget as Element;
    grid.querySelector<HTMLElement>(`[data-point="${nameAt(place, size)}"]`)?.focus();
  }

  function onClick(event: MouseEvent) {
    const point = pointOf(event);
    const isTouch = event.detail > 0 && pointerType.current === "touch";
    if (point) props.onPoint?.(point, event.detail, isTouch);
  }

  function onFocusIn(event: FocusEvent) {
    const point = pointOf(event) ?? tabStop;
    setTabStop(point);
    onPointAt?.(point);
  }

  function onHover(event: PointerEvent) {
    if (event.pointerType === "mouse") onPointAt?.(pointOf(event) ?? null);
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a <table> cannot keep its cells exactly square
    <div
      class="points"
      role="grid"
      aria-label={props.name}
      onPointerDown={(event) => {
        pointerType.current = event.pointerType;
      }}
      onPointerOver={onHover}
      onPointerLeave={onHover}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onFocusIn={onFocusIn}
    >
      {upTo(size).map((y) => (
        // biome-ignore lint/a11y: as for the grid; the buttons take the focus
        <div key={y} role="row">
          {upTo(size).map((x) => draw(nameAt({ x, y }, size)))}
        </div>
      ))}
    </div>
  );
}
