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
  /** Points to draw a ring around. */
  circled?: string[];
  heat?: Heat[];
  alwaysNumbered?: boolean;
  /** The board gives up the focus after a click, so that the arrow keys reach `shortcut`. */
  releasesFocus?: boolean;
}

/** What a mode's folder exports. */
export interface ModeView<Shown extends Snapshot = Snapshot> {
  Panel: ComponentType<{ now: Shown }>;
  /** Shown in the header. */
  Toolbar?: ComponentType<{ now: Shown }>;
  /** `data-` attributes for the app's root element, which the CSS uses for layout. */
  layout?(now: Shown): Record<string, unknown>;
  board?(now: Shown): BoardOptions;
  /** Returns the handler for a key. It is not asked while a field or a dialog has the focus. */
  shortcut?(key: string, now: Shown): (() => void) | undefined;
}
