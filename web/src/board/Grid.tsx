import type { ComponentChildren } from "preact";
import type { Heat } from "../python/protocol";
import { columnName, placeOf, starPoints, upTo } from "./points";

/** A drawing whose unit is one cell, with the top left crossing at the origin. */
export function Layer(props: { name: string; size: number; children: ComponentChildren }) {
  const { name, size, children } = props;
  return (
    <svg class={`layer ${name}`} viewBox={`-0.5 -0.5 ${size} ${size}`} aria-hidden="true">
      {children}
    </svg>
  );
}

export function Grid({ size }: { size: number }) {
  const last = size - 1;
  const inner = upTo(size).slice(1, -1);
  return (
    <Layer name="grid" size={size}>
      <path class="lines" d={inner.map((at) => `M0 ${at}H${last}M${at} 0V${last}`).join("")} />
      <rect class="lines edge" width={last} height={last} />
      {starPoints(size).map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r={0.085} />
      ))}
    </Layer>
  );
}

/** The coordinates are HTML and not SVG, because browsers round or refuse the tiny font sizes of a one-cell unit. */
export function Coordinates({ size }: { size: number }) {
  return (
    <div class="coordinates" aria-hidden="true">
      <div class="row-numbers">
        {upTo(size).map((y) => (
          <span key={y}>{size - y}</span>
        ))}
      </div>
      <div class="column-letters">
        {upTo(size).map((x) => (
          <span key={x}>{columnName(x)}</span>
        ))}
      </div>
    </div>
  );
}

/** Shows which point a finger has chosen, though the finger hides the point itself. */
export function Crosshair({ point, size }: { point: string; size: number }) {
  const { x, y } = placeOf(point, size);
  return (
    <Layer name="crosshair" size={size}>
      <path d={`M0 ${y}H${size - 1}M${x} 0V${size - 1}`} />
    </Layer>
  );
}

/** The higher a point's score, the larger and the deeper its disc. */
export function HeatMap({ heat, size }: { heat: Heat[]; size: number }) {
  return (
    <Layer name="heat" size={size}>
      {heat.map(({ point, share }) => {
        const { x, y } = placeOf(point, size);
        return (
          <circle
            data-heat={point}
            cx={x}
            cy={y}
            r={0.2 + 0.32 * share}
            opacity={0.16 + 0.5 * share}
          />
        );
      })}
    </Layer>
  );
}

/** Bands under the stones, each along one line of them. */
export function Bands(props: { bands: Array<{ stones: string[]; kind: string }>; size: number }) {
  return (
    <Layer name="bands" size={props.size}>
      {props.bands.map(({ stones, kind }) => (
        <polyline data-band={kind} points={cornersOf(stones, props.size)} />
      ))}
    </Layer>
  );
}

function cornersOf(stones: string[], size: number): string {
  const corners = stones.map((point) => placeOf(point, size)).map(({ x, y }) => `${x},${y}`);
  return corners.join(" ");
}

export function WinningLine({ stones, size }: { stones: string[]; size: number }) {
  return (
    <Layer name="winning-line" size={size}>
      <polyline points={cornersOf(stones, size)} pathLength={1} />
    </Layer>
  );
}
