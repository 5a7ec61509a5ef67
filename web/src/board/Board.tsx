import { useSignal } from "@preact/signals";
import { landed, pendingPoints, refused, snapshot } from "../game";
import { settings } from "../storage/settings";
import { t } from "../wording";
import { Coordinates, Crosshair, Grid, WinningLine } from "./Grid";
import { notePointer, press, preview } from "./input";
import { Point } from "./Point";
import { afterKey, nameAt, placeOf, upTo } from "./points";
import { Wood } from "./Wood";

export function Board() {
  const { terms, turn, awaiting, ending } = snapshot.value;
  const { size } = terms;
  const { coordinates, numbers } = settings.value;
  return (
    <div
      class="board"
      style={{ "--size": size }}
      data-to-play={awaiting === "person" ? turn : undefined}
      data-coordinates={coordinates || undefined}
      data-numbers={numbers || undefined}
    >
      <Wood />
      <div class="field">
        <Grid size={size} />
        {coordinates && <Coordinates size={size} />}
        {preview.value && <Crosshair point={preview.value} size={size} />}
        <Points key={size} size={size} />
        {ending?.termination === "five" && <WinningLine stones={ending.stones} size={size} />}
      </div>
    </div>
  );
}

/** The stones that explain a refusal, a foul, or a line that did not win. */
function markedStones(): string[] {
  const { ending, forbidden, remark } = snapshot.value;
  const command = refused.value?.command;
  const tapped = command?.type === "play" ? command.point : null;
  if (ending) return ending.termination === "five" ? [] : ending.stones;
  return (forbidden.find(({ point }) => point === tapped) ?? remark)?.stones ?? [];
}

function pointOf(event: Event): string | undefined {
  return (event.target as Element).closest<HTMLElement>("[data-point]")?.dataset.point;
}

function Points({ size }: { size: number }) {
  const middle = Math.floor(size / 2);
  const tabStop = useSignal(nameAt({ x: middle, y: middle }, size));
  const { stones, forbidden, turn, last, ending } = snapshot.value;
  const stoneAt = new Map(stones.map((stone) => [stone.point, stone]));
  const foulAt = new Map(forbidden.map(({ point, kind }) => [point, kind]));
  const line = ending?.termination === "five" ? ending.stones : [];
  const orderAt = new Map(line.map((point, order) => [point, order]));
  const [firstTap, ...laterTaps] = pendingPoints.value;
  // Only Python can say whose stones the later taps are, so they show as plain rings.
  const marked = new Set([...markedStones(), ...laterTaps]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const place = afterKey(event.key, placeOf(tabStop.value, size), size);
    if (!place) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(`[data-point="${nameAt(place, size)}"]`)?.focus();
  }

  function onClick(event: MouseEvent) {
    const point = pointOf(event);
    if (point) press(point, event.detail);
  }

  function onFocusIn(event: FocusEvent) {
    tabStop.value = pointOf(event) ?? tabStop.value;
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a <table> cannot keep its cells exactly square
    <div
      class="points"
      role="grid"
      aria-label={t("board.label", { size })}
      onPointerDown={notePointer}
      onClick={onClick}
      onKeyDown={onKeyDown}
      onFocusIn={onFocusIn}
    >
      {upTo(size).map((y) => (
        // biome-ignore lint/a11y: as for the grid; the buttons take the focus
        <div key={y} role="row">
          {upTo(size)
            .map((x) => nameAt({ x, y }, size))
            .map((point) => (
              <Point
                key={point}
                point={point}
                stone={stoneAt.get(point)}
                ghost={point === preview.value || point === firstTap ? turn : undefined}
                foul={foulAt.get(point)}
                winning={orderAt.get(point)}
                isLast={point === last?.point}
                isLanding={point === landed.value}
                isMarked={marked.has(point)}
                isTabStop={point === tabStop.value}
                showNumber={settings.value.numbers}
              />
            ))}
        </div>
      ))}
    </div>
  );
}
