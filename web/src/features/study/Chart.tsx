import type { Study } from "../../python/protocol";
import { t } from "../../wording";
import { GRADE_MARKS } from "./grades";
import { seek } from "./navigation";

/** Black's winning chance through the game. The slider and the arrow keys do what a click does. */
export function Chart({ study }: { study: Study }) {
  const { rows, ply } = study;
  const across = (at: number) => (100 * at) / rows.length;
  const known = rows.flatMap(({ chance, grade }, index) =>
    chance === null ? [] : [{ x: across(index + 1), y: 100 * (1 - chance), grade }],
  );
  const [first, last] = [known[0], known.at(-1)];
  const start =
    first && first.x === across(rows.findIndex(({ number }) => number) + 1) ? 0 : first?.x;
  const outline =
    first &&
    last &&
    `M${start} 100V${first.y}${known.map(({ x, y }) => `L${x} ${y}`).join("")}H${last.x}V100z`;

  function onPointer({ buttons, clientX, currentTarget }: PointerEvent) {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const at = Math.round(((clientX - left) / width) * rows.length);
    if (buttons && at !== ply) seek(at, study);
  }

  return (
    <svg
      class="chart"
      role="img"
      aria-label={t("review.chart")}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {first && last && (
          <rect class="white" x={start} width={last.x - (start ?? 0)} height={100} />
        )}
        <path class="black" d={outline} />
      </svg>
      <line class="even" x2="100%" y1="50%" y2="50%" />
      <line class="cursor" x1={`${across(ply)}%`} x2={`${across(ply)}%`} y2="100%" />
      {known.map(
        ({ x, y, grade }) =>
          grade &&
          GRADE_MARKS[grade] && <circle data-grade={grade} cx={`${x}%`} cy={`${y}%`} r={4.5} />,
      )}
    </svg>
  );
}
