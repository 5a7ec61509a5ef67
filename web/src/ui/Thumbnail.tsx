import "./thumbnail.css";
import { placeOf, upTo } from "../board/points";
import type { Thumbnail as Position } from "../python/protocol";
import { boardStyle } from "../storage";

const MIN_CELLS = 7;
const circle = (r: number) => `m-${r} 0a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0-${2 * r} 0`;
const [STONE, CROSS] = [circle(0.44), "m-.3-.3l.6.6m0-.6l-.6.6"];
const SHAPES = {
  wood: { black: STONE, white: STONE, ring: STONE, cross: CROSS },
  paper: {
    black: CROSS,
    white: circle(0.3),
    ring: STONE,
    cross: `${circle(0.38)}m.14-.08h.48v.16h-.48z`,
  },
};

/** A small board, cut to its stones. A cross marks `played`, and a ring `advised`. */
export function Thumbnail(props: Partial<Position> & { advised?: string }) {
  const { size = MIN_CELLS, black = [], white = [], played, advised } = props;
  const at = (point: string) => placeOf(point, size);
  const places = [...black, ...white, played, advised].flatMap((point) => (point ? at(point) : []));
  if (places.length === 0) places.push({ x: size >> 1, y: size >> 1 });
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values) + 2;
  const cells = Math.min(size, Math.max(MIN_CELLS, extent(xs), extent(ys)));
  const start = (values: number[]) =>
    Math.max(0, Math.min(size - cells, Math.min(...values) - (cells - extent(values) + 1) / 2));
  const style = boardStyle.value;
  // On paper the lines run between the points, and so there is one more each way.
  const [first, count] = style === "paper" ? [-0.5, size + 1] : [0, size];
  const lines = upTo(count).map((n) => `M0 ${n}h${count - 1}M${n} 0v${count - 1}`);
  const draw = (point: string, kind: keyof typeof SHAPES.wood) => (
    <path data-shape={kind} d={`M${at(point).x} ${at(point).y}${SHAPES[style][kind]}`} />
  );
  return (
    <svg
      class="thumbnail"
      aria-hidden="true"
      viewBox={`${start(xs) - 0.5} ${start(ys) - 0.5} ${cells} ${cells}`}
    >
      <path d={lines.join("")} transform={`translate(${first} ${first})`} />
      {black.map((point) => draw(point, "black"))}
      {white.map((point) => draw(point, "white"))}
      {advised && draw(advised, "ring")}
      {played && draw(played, "cross")}
    </svg>
  );
}
