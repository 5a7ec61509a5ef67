import type { DrawnMark, Stone } from "../python/protocol";
import { Layer } from "./Grid";
import { type Place, placeOf } from "./points";

const SHAPES = {
  triangle: "m0-.3l.27.47h-.54z",
  square: "m-.22-.22h.44v.44h-.44z",
  circle: "m-.25 0a.25.25 0 1 0 .5 0a.25.25 0 1 0-.5 0",
  cross: "m-.2-.2l.4.4m0-.4l-.4.4",
};

/** What a person has drawn: shapes, labels and arrows, over the stones. */
export function Drawing(props: { marks: DrawnMark[]; stones: Stone[]; size: number }) {
  const { marks, stones, size } = props;
  return (
    <Layer name="drawing" size={size}>
      {marks.map(({ kind, points, text }) => {
        const [from = { x: 0, y: 0 }, to = from] = points.map((point) => placeOf(point, size));
        const isOnStone = stones.some(({ point }) => point === points[0]);
        if (kind === "label") return <Label at={from} text={text} isOnStone={isOnStone} />;
        const d = `M${from.x} ${from.y}${kind === "arrow" ? arrow(from, to) : SHAPES[kind]}`;
        return (
          <g data-mark={kind} data-at={points.join(" ")}>
            <path class="halo" d={d} />
            <path d={d} />
          </g>
        );
      })}
    </Layer>
  );
}

function arrow(from: Place, to: Place): string {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const barb = (turn: number) =>
    `M${to.x} ${to.y}l${-0.4 * Math.cos(angle + turn)} ${-0.4 * Math.sin(angle + turn)}`;
  return `L${to.x} ${to.y}${barb(0.5)}${barb(-0.5)}`;
}

/** The text is scaled down from a usual size, as browsers round or refuse a tiny font. */
function Label({ at, text, isOnStone }: { at: Place; text: string; isOnStone: boolean }) {
  const shown = [...text].slice(0, 3);
  const scale = 0.03 / Math.sqrt(shown.length || 1);
  return (
    <g data-mark="label" transform={`translate(${at.x} ${at.y})`}>
      <g data-on-stone={isOnStone || undefined}>
        <circle r={0.36} />
        <text font-size={16} transform={`scale(${scale})`}>
          {shown.join("")}
        </text>
      </g>
    </g>
  );
}
