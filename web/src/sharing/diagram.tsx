// The board as a numbered diagram. It carries its own colours, so that it looks the same anywhere.

import { render } from "preact";
import { columnName, placeOf, starPoints, upTo } from "../board/points";
import type { Snapshot, Stone } from "../bridge/protocol";
import { caption } from "../describe";

const CELL = 40;
const INK = "#3d2a0e";
const PNG_SCALE = 2;

const at = (cells: number) => (cells + 1.25) * CELL;

function Diagram({ snapshot }: { snapshot: Snapshot }) {
  const { size } = snapshot.setup;
  const [near, far, width] = [at(0), at(size - 1), at(size)];
  const lines = upTo(size).map((n) => `M${near} ${at(n)}H${far}M${at(n)} ${near}V${far}`);
  const height = width + CELL;
  const title = caption(snapshot);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family="system-ui, sans-serif"
      font-size={14}
      text-anchor="middle"
      fill={INK}
    >
      <title>{title}</title>
      <rect width={width} height={height} fill="#e9c68a" />
      <path d={lines.join("")} stroke={INK} stroke-linecap="square" />
      {starPoints(size).map(({ x, y }) => (
        <circle cx={at(x)} cy={at(y)} r={3.5} />
      ))}
      {upTo(size).map((n) => (
        <>
          <text x={at(-0.8)} y={at(n) + 5}>
            {size - n}
          </text>
          <text x={at(n)} y={at(size - 0.2) + 5}>
            {columnName(n)}
          </text>
        </>
      ))}
      {snapshot.stones.map((stone) => (
        <NumberedStone stone={stone} size={size} isLast={stone.point === snapshot.last?.point} />
      ))}
      <text x={width / 2} y={height - 16} font-size={Math.min(15, width / title.length)}>
        {title}
      </text>
    </svg>
  );
}

function NumberedStone({ stone, size, isLast }: { stone: Stone; size: number; isLast: boolean }) {
  const { x, y } = placeOf(stone.point, size);
  const [fill, ink, accent] =
    stone.color === "black" ? ["#17181a", "#fff", "#ff9678"] : ["#fff", "#17181a", "#c2341b"];
  return (
    <g data-point={stone.point}>
      <circle cx={at(x)} cy={at(y)} r={CELL * 0.46} fill={fill} stroke="#17181a" />
      <text x={at(x)} y={at(y) + 6} font-size={17} font-weight={600} fill={isLast ? accent : ink}>
        {stone.number}
      </text>
    </g>
  );
}

/** Made through the DOM, so a player's name can only ever be text. */
export function diagramSvg(snapshot: Snapshot): string {
  const holder = document.createElement("div");
  render(<Diagram snapshot={snapshot} />, holder);
  const svg = holder.firstChild as Element;
  svg.removeAttribute("xmlns"); // The serializer writes its own.
  // XML has no way to write most control characters.
  return new XMLSerializer().serializeToString(svg).replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

export async function diagramPng(snapshot: Snapshot): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(diagramSvg(snapshot))}`;
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * PNG_SCALE;
  canvas.height = image.height * PNG_SCALE;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) => canvas.toBlob((png) => (png ? resolve(png) : reject())));
}
