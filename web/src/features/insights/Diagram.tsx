import { placeOf, upTo } from "../../board/points";
import type { Diagram as Position } from "../../python/protocol";
import { t } from "../../wording";

const MIN_CELLS = 7;

/** The part of the board that has stones. A cross marks `played`, and a ring `advised`. */
export function Diagram({ size, black, white, played, advised }: Position & { advised?: string }) {
  const at = (point: string) => placeOf(point, size);
  const places = [...black, ...white, played, advised].flatMap((point) => (point ? at(point) : []));
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values) + 2;
  const cells = Math.min(size, Math.max(MIN_CELLS, extent(xs), extent(ys)));
  const start = (values: number[]) =>
    Math.max(0, Math.min(size - cells, Math.min(...values) - (cells - extent(values) + 1) / 2));
  const lines = upTo(size).map((n) => `M0 ${n}H${size - 1}M${n} 0V${size - 1}`);
  const circle = (point: string, kind: string) => (
    <circle class={`mini-${kind}`} cx={at(point).x} cy={at(point).y} r={0.44} />
  );
  return (
    <svg
      class="mini-board"
      role="img"
      aria-label={t("insights.position")}
      viewBox={`${start(xs) - 0.5} ${start(ys) - 0.5} ${cells} ${cells}`}
    >
      <path d={lines.join("")} />
      {black.map((point) => circle(point, "black"))}
      {white.map((point) => circle(point, "white"))}
      {advised && circle(advised, "ring")}
      {played && (
        <path class="mini-cross" d={`M${at(played).x} ${at(played).y}m-.3-.3l.6.6m0-.6l-.6.6`} />
      )}
    </svg>
  );
}

/** Moves from the empty board. With `advised`, the last of them is the one that is crossed. */
export function LineDiagram(props: { size: number; line: string[]; advised?: string }) {
  const stones = props.advised ? props.line.slice(0, -1) : props.line;
  return (
    <Diagram
      {...props}
      black={stones.filter((_, index) => index % 2 === 0)}
      white={stones.filter((_, index) => index % 2 === 1)}
      played={props.line[stones.length] ?? null}
    />
  );
}
