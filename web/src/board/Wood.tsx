import { upTo } from "./points";

/** A repeatable number in [0, 1), so that the board is the same piece of wood every time. */
function scatter(seed: number): number {
  const wave = Math.sin(seed * 12.9898) * 43758.5453;
  return wave - Math.floor(wave);
}

// The grain is drawn as strokes, which paint far faster than a noise filter.
const GRAIN = upTo(150).map((index) => {
  const x = (index + scatter(index) * 1.6) * 0.68 - 1.5;
  const sway = Math.sin(x / 14) * 1.5 + scatter(index + 200) * 0.5;
  const isBand = index % 6 === 0;
  return (
    <path
      key={index}
      d={`M${x} -1 C${x + sway} 30 ${x - sway * 0.7} 62 ${x + sway * 0.5} 101`}
      stroke-width={isBand ? 1.2 + scatter(index + 400) * 2.6 : 0.07 + scatter(index + 400) * 0.2}
      stroke-opacity={isBand ? 0.03 : 0.03 + scatter(index + 600) * 0.09}
    />
  );
});

export function Wood() {
  return (
    <svg class="wood" viewBox="0 0 100 100" aria-hidden="true">
      {GRAIN}
    </svg>
  );
}
