import type { FoulKind, Label, Stone } from "../python/protocol";

export interface PointProps {
  point: string;
  stone: Stone | undefined;
  /** A stone that is previewed, offered, part of a line, or on its way to Python. */
  ghost: Stone | undefined;
  label: Label | undefined;
  /** Null on a point that only looks forbidden. */
  foul: FoulKind | null | undefined;
  /** The point's place in the winning line, from 0. */
  winning: number | undefined;
  /** Whether the opening rule keeps the next stone off it. */
  isClosed: boolean;
  isLast: boolean;
  isLanding: boolean;
  isMarked: boolean;
  isTabStop: boolean;
  showNumber: boolean;
}

export function Point(props: PointProps & { description: string }) {
  const { point, stone, ghost, label, foul, winning, isLast, showNumber } = props;
  const number = showNumber ? stone?.number : null;
  return (
    // biome-ignore lint/a11y: a <td> cannot be laid out as a grid item; the button takes the focus
    <div role="gridcell">
      <button
        type="button"
        class="point"
        data-point={point}
        data-stone={stone?.color}
        data-forbidden={foul ?? undefined}
        data-lookalike={foul === null || undefined}
        data-closed={props.isClosed || undefined}
        data-last={isLast || undefined}
        data-winning={winning}
        data-marked={props.isMarked || undefined}
        tabIndex={props.isTabStop ? 0 : -1}
        aria-label={props.description}
      >
        {stone && (
          <span
            key="stone"
            class={`stone ${stone.color} ${props.isLanding ? "landing" : ""}`}
            style={{ "--order": winning }}
            data-number={number ?? undefined}
          />
        )}
        {!stone && ghost && (!foul || ghost.number) && (
          <span
            key="ghost"
            class={`stone ghost ${ghost.color}`}
            data-number={ghost.number ?? undefined}
          />
        )}
        {!stone && !ghost && label && (
          <span key="label" class="label" data-tone={label.tone} data-text={label.text} />
        )}
      </button>
    </div>
  );
}
