// Zooms the board under a pinch or a double tap. Panning is the browser's own scrolling of the
// board's area, so a drag never ends in a click.

import "./zoom.css";

const DOUBLE_TAP_MS = 300;
/** Less than the smallest cell, so that quick taps on two neighbouring points are two taps. */
const DOUBLE_TAP_PX = 12;
/** The widths of a cell, in pixels, after a double tap and at the largest zoom. */
const [ZOOMED_CELL, LARGEST_CELL] = [40, 72];

interface Spot {
  x: number;
  y: number;
}

export class Zoom {
  private scale = 1;
  private pinch: { spread: number; centre: Spot } | null = null;
  private hasPinched = false;
  private lastTap: (Spot & { time: number }) | null = null;
  private heldTap: { act(): void; timer: number } | null = null;

  constructor(
    private readonly area: HTMLElement,
    /** Whether a double tap is to zoom in on the board as it is now. */
    private readonly isCrowded: () => boolean,
    private readonly onDoubleTap: () => void,
  ) {
    area.dataset.zoom = "1";
    area.addEventListener("touchstart", (event) => this.onTouch(event), { passive: false });
    area.addEventListener("touchmove", (event) => this.onTouch(event), { passive: false });
    area.addEventListener("touchend", (event) => this.onTouchEnd(event));
    area.addEventListener("touchcancel", (event) => this.onTouchEnd(event));
  }

  /** Runs what a tap asks for, once it is clear that the tap does not begin a double tap. */
  unlessDoubleTap(act: () => void): void {
    this.heldTap = { act, timer: setTimeout(() => this.releaseTap(), DOUBLE_TAP_MS) };
    if (!this.takesDoubleTap()) this.releaseTap();
  }

  /** Scrolls as little as will bring `point` into view. */
  show(point: string): void {
    const button = this.scale > 1 ? this.area.querySelector(`[data-point=${point}]`) : null;
    button?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  reset(): void {
    this.zoomTo(1, { x: 0, y: 0 });
  }

  private takesDoubleTap(): boolean {
    return this.scale > 1 || this.isCrowded();
  }

  private releaseTap(isWanted = true): void {
    const held = this.heldTap;
    this.heldTap = null;
    clearTimeout(held?.timer);
    if (isWanted) held?.act();
  }

  private onTouch(event: TouchEvent): void {
    const [one, other] = [...event.touches].map(spotOf);
    if (event.type === "touchstart") clearTimeout(this.heldTap?.timer);
    if (!one || !other) return;
    if (event.cancelable) event.preventDefault();
    const centre = { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 };
    const [before, spread] = [this.pinch, distance(one, other)];
    if (before?.spread) this.zoomTo((this.scale * spread) / before.spread, before.centre, centre);
    [this.pinch, this.hasPinched] = [{ spread, centre }, true];
  }

  private onTouchEnd(event: TouchEvent): void {
    const tap = { ...spotOf(event.changedTouches[0] as Touch), time: event.timeStamp };
    const { lastTap, hasPinched } = this;
    const isSecond = lastTap && tap.time - lastTap.time < DOUBLE_TAP_MS;
    const isDouble = isSecond && distance(tap, lastTap) < DOUBLE_TAP_PX && this.takesDoubleTap();
    const isGesture = isDouble || hasPinched;
    this.releaseTap(!isDouble);
    if (isGesture && event.cancelable) event.preventDefault(); // No click follows.
    if (isDouble) this.onDoubleTap();
    if (isDouble) this.zoomTo(this.scale > 1 ? 1 : ZOOMED_CELL / this.usualCell(), tap);
    // A pinch that ends near the usual size is taken to mean it.
    else if (hasPinched && this.scale < 1.1) this.reset();
    // A touch that has scrolled cannot be cancelled, and is no tap.
    this.lastTap = isGesture || !event.cancelable ? null : tap;
    this.pinch = null;
    this.hasPinched &&= event.touches.length > 0;
  }

  private usualCell(): number {
    return (this.area.querySelector(".point")?.getBoundingClientRect().width ?? 0) / this.scale;
  }

  /** Zooms so that the part of the board that was at `from` on the screen is then at `to`. */
  private zoomTo(wanted: number, from: Spot, to = from): void {
    const board = this.area.firstElementChild as Element;
    const before = board.getBoundingClientRect();
    this.scale = Math.max(1, Math.min(wanted, LARGEST_CELL / this.usualCell()));
    this.area.dataset.zoom = `${this.scale}`;
    this.area.style.setProperty("--zoom", `${this.scale}`);
    const after = board.getBoundingClientRect();
    const growth = after.width / before.width;
    this.area.scrollBy(
      after.x + (from.x - before.x) * growth - to.x,
      after.y + (from.y - before.y) * growth - to.y,
    );
  }
}

function spotOf({ clientX, clientY }: Touch): Spot {
  return { x: clientX, y: clientY };
}

function distance(one: Spot, other: Spot): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}
