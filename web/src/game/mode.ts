import type { ReadonlySignal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Color, DrawnMark, Heat, Snapshot } from "../python/protocol";

/** How a mode wants the board to behave. */
export interface BoardOptions {
  /** What a tap puts on the board, in place of a move. Null erases. */
  brush?: ReadonlySignal<Color | null>;
  /** Takes the taps in place of the game, as a drawing tool does. */
  onTap?(point: string): void;
  drawn?: DrawnMark[];
  heat?: Heat[];
  alwaysNumbered?: boolean;
  /** After a click, the arrow keys are the mode's and not the board's. */
  releasesFocus?: boolean;
}

/** What a mode's folder exports. */
export interface ModeView<Shown extends Snapshot = Snapshot> {
  Panel: ComponentType<{ now: Shown }>;
  /** Stands in the header. */
  Toolbar?: ComponentType<{ now: Shown }>;
  /** What the layout must know, as `data-` attributes of the app. */
  layout?(now: Shown): Record<string, unknown>;
  board?(now: Shown): BoardOptions;
  /** What a key does, away from fields and dialogs. */
  shortcut?(key: string, now: Shown): (() => void) | undefined;
}
