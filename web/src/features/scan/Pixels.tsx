import "./scan.css";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../wording";

const MARGIN = 0.08;

/** The first pixel and the length of the span that holds `values`, with a margin. */
function span(values: number[], limit: number): [number, number] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const start = Math.max(0, Math.round(low - MARGIN * (high - low)));
  return [start, Math.min(limit, Math.round(high + MARGIN * (high - low))) - start];
}

/** Shows a picture, or only the part `around` some places. */
export function Pixels({ pixels, around }: { pixels: ImageData; around?: number[][] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const along = (axis: number, limit: number): [number, number] =>
    around
      ? span(
          around.map((place) => place[axis] ?? 0),
          limit,
        )
      : [0, limit];
  const [[left, width], [top, height]] = [along(0, pixels.width), along(1, pixels.height)];
  useEffect(
    () => canvas.current?.getContext("2d")?.putImageData(pixels, -left, -top),
    [pixels, left, top, width, height],
  );
  return (
    <canvas ref={canvas} width={width} height={height} role="img" aria-label={t("scan.picture")} />
  );
}
