import { useSignal } from "@preact/signals";
import { act, landed, pendingPoints, snapshot } from "../game";
import { settings } from "../storage/settings";
import { t } from "../wording";
import { Bands, Coordinates, Crosshair, Grid, WinningLine } from "./Grid";
import { brush, notePointer, press, preview } from "./input";
import { ghosts, groups, inspected, labels, pointedAt, shownLine } from "./notes";
import { Point } from "./Point";
import { afterKey, nameAt, placeOf, upTo } from "./points";
import { Wood } from "./Wood";

export function Board() {
  const { mode, terms, turn, awaiting, ending, threats } = snapshot.value;
  const { size } = terms;
  const { coordinates } = settings.value;
  const hovering = mode === "edit" ? brush.value : awaiting === "person" ? turn : null;
  const bands = [...threats, ...groups.value.map((stones) => ({ stones, kind: "coach" }))];
  const hasWinningLine = ending?.termination === "five" && !shownLine.value;
  return (
    <div
      class="board"
      style={{ "--size": size }}
      data-to-play={hovering ?? undefined}
      data-coordinates={coordinates || undefined}
      data-numbers={showsNumbers() || undefined}
    >
      <Wood />
      <div class="field">
        <Grid size={size} />
        {coordinates && <Coordinates size={size} />}
        <Bands bands={bands} size={size} />
        {preview.value && <Crosshair point={preview.value} size={size} />}
        <Points key={size} size={size} />
        {hasWinningLine && <WinningLine stones={ending.stones} size={size} />}
      </div>
    </div>
  );
}

/** Ghost stones have numbers of their own, which the others must not be mistaken for. */
function showsNumbers(): boolean {
  const isNumbered = settings.value.numbers || snapshot.value.mode === "proof";
  return isNumbered && !ghosts.value.some(({ number }) => number);
}

function pointOf(event: Event): string | undefined {
  return (event.target as Element).closest<HTMLElement>("[data-point]")?.dataset.point;
}

function Points({ size }: { size: number }) {
  const middle = Math.floor(size / 2);
  const tabStop = useSignal(nameAt({ x: middle, y: middle }, size));
  const { mode, stones, renju_points, turn, last, ending, guide, awaiting } = snapshot.value;
  const stoneAt = new Map(stones.map((stone) => [stone.point, stone]));
  stoneAt.delete(shownLine.value?.hides ?? "");
  const ghostAt = new Map(ghosts.value.map((ghost) => [ghost.point, ghost]));
  const foulAt = new Map(renju_points.map(({ point, foul }) => [point, foul]));
  const line = ending?.termination === "five" ? ending.stones : [];
  const orderAt = new Map(line.map((point, order) => [point, order]));
  const open = new Set(awaiting === "person" ? guide?.open_points : []);
  const [firstTap, ...laterTaps] = mode === "edit" ? [] : pendingPoints.value;
  for (const point of [preview.value, firstTap]) {
    if (point) ghostAt.set(point, { point, color: turn, number: null });
  }
  // Only Python can say whose stones the later taps are, so they show as plain rings.
  const spokenOf = inspected.value?.phrases.flatMap(({ point }) => point ?? []) ?? [];
  const marked = new Set([...groups.value.flat(), ...spokenOf, ...laterTaps]);
  const showNumber = showsNumbers();

  function onKeyDown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key.toLowerCase() === "h") act("hint");
    const place = afterKey(event.key, placeOf(tabStop.value, size), size);
    if (!place) return;
    event.preventDefault();
    document.querySelector<HTMLElement>(`[data-point="${nameAt(place, size)}"]`)?.focus();
  }

  function onClick(event: MouseEvent) {
    const point = pointOf(event);
    if (point) press(point, event.detail);
    // After a click, the arrow keys should step through the game and not across the board.
    if (mode === "study" && event.detail) (document.activeElement as HTMLElement | null)?.blur();
  }

  function onFocusIn(event: FocusEvent) {
    tabStop.value = pointOf(event) ?? tabStop.value;
    pointedAt.value = tabStop.value;
  }

  function onHover(event: PointerEvent) {
    if (event.pointerType === "mouse") pointedAt.value = pointOf(event) ?? null;
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: a <table> cannot keep its cells exactly square
    <div
      class="points"
      role="grid"
      aria-label={t("board.label", { size })}
      onPointerDown={notePointer}
      onPointerOver={onHover}
      onPointerLeave={onHover}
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
                ghost={ghostAt.get(point)}
                label={labels.value.get(point)}
                foul={foulAt.get(point)}
                winning={orderAt.get(point)}
                isClosed={open.size > 0 && !open.has(point)}
                isLast={point === last?.point}
                isLanding={point === landed.value}
                isMarked={marked.has(point)}
                isTabStop={point === tabStop.value}
                showNumber={showNumber}
              />
            ))}
        </div>
      ))}
    </div>
  );
}
