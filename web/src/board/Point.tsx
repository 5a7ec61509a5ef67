import type { Color, FoulKind, Stone } from "../engine/protocol";
import { t } from "../wording";

export interface PointProps {
  point: string;
  stone: Stone | undefined;
  /** A stone that is previewed, or on its way to Python. */
  ghost: Color | undefined;
  foul: FoulKind | undefined;
  /** The point's place in the winning line, from 0. */
  winning: number | undefined;
  isLast: boolean;
  isLanding: boolean;
  isMarked: boolean;
  isTabStop: boolean;
  showNumber: boolean;
}

export function Point(props: PointProps) {
  const { point, stone, ghost, foul, winning, isLast, showNumber } = props;
  const number = showNumber ? stone?.number : null;
  return (
    // biome-ignore lint/a11y: a <td> cannot be laid out as a grid item; the button takes the focus
    <div role="gridcell">
      <button
        type="button"
        class="point"
        data-point={point}
        data-stone={stone?.color}
        data-forbidden={foul}
        data-last={isLast || undefined}
        data-winning={winning}
        data-marked={props.isMarked || undefined}
        tabIndex={props.isTabStop ? 0 : -1}
        aria-label={describe(props)}
      >
        {stone && (
          <span
            key="stone"
            class={`stone ${stone.color} ${props.isLanding ? "landing" : ""}`}
            style={{ "--order": winning }}
            data-number={number ?? undefined}
          />
        )}
        {!stone && !foul && ghost && <span key="ghost" class={`stone ghost ${ghost}`} />}
      </button>
    </div>
  );
}

function describe({ point, stone, foul, winning, isLast, showNumber }: PointProps): string {
  const facts = [
    point,
    stone ? t(`point.${stone.color}`) : t(foul ? `point.${foul}` : "point.empty"),
    showNumber && stone?.number && t("status.move", { number: stone.number }),
    isLast && t("point.last"),
    winning !== undefined && t("point.winning"),
  ];
  return facts.filter(Boolean).join(t("point.separator"));
}
