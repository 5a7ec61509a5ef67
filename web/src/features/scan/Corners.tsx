// A picture with four handles, which a finger, a mouse or the arrow keys move.

import { useRef } from "preact/hooks";
import { withItem } from "../../ui";
import { t } from "../../wording";
import { Pixels } from "./Pixels";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

interface CornersProps {
  pixels: ImageData;
  corners: number[][];
  onChange(corners: number[][]): void;
}

export function Corners({ pixels, corners, onChange }: CornersProps) {
  const { width, height } = pixels;
  const frame = useRef<HTMLDivElement>(null);
  // A handle keeps its distance from the finger, so that the finger need not cover its centre.
  const grip = useRef({ x: 0, y: 0 });
  const scale = () => width / (frame.current?.clientWidth ?? width);
  const within = (value: number, limit: number) => Math.min(Math.max(value, 0), limit);

  function handle([x = 0, y = 0]: number[], index: number) {
    const moveTo = (x: number, y: number) =>
      onChange(withItem(corners, index, [within(x, width), within(y, height)]));
    return (
      <button
        type="button"
        data-corner={index}
        aria-label={t("scan.corner", { corner: `${index}` })}
        style={{ left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` }}
        onPointerDown={({ currentTarget, pointerId, clientX, clientY }) => {
          currentTarget.setPointerCapture(pointerId);
          grip.current = { x: x - clientX * scale(), y: y - clientY * scale() };
        }}
        onPointerMove={({ currentTarget, pointerId, clientX, clientY }) => {
          if (!currentTarget.hasPointerCapture(pointerId)) return;
          moveTo(grip.current.x + clientX * scale(), grip.current.y + clientY * scale());
        }}
        onKeyDown={(event) => {
          const arrow = ARROWS[event.key];
          if (!arrow) return;
          event.preventDefault();
          const step = scale() * (event.shiftKey ? 20 : 3);
          moveTo(x + arrow[0] * step, y + arrow[1] * step);
        }}
      />
    );
  }

  return (
    <div class="corners" ref={frame} style={{ "--aspect": width / height }}>
      <Pixels pixels={pixels} />
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <polygon points={corners.join(" ")} />
      </svg>
      {corners.map(handle)}
    </div>
  );
}
