// The registry of modes, by the names that Python gives them.

import * as play from "../features/play";
import type { ModeView } from "../game/mode";
import type { Snapshot } from "../python/protocol";
import { part } from "./parts";

/** It also has the notebook's page and the explorer's. */
export const study = part<typeof import("../features/study")>("features/study");

const MODES: { [Shown in Snapshot as Shown["mode"]]: () => ModeView<Shown> | null } = {
  play: () => play,
  study,
  drill: part<typeof import("../features/drill")>("features/drill"),
  proof: part<typeof import("../features/proof")>("features/proof"),
  edit: part<typeof import("../features/edit")>("features/edit"),
  puzzle: part<typeof import("../features/puzzle")>("features/puzzle"),
  lesson: part<typeof import("../features/lesson")>("features/lesson"),
  workshop: part<typeof import("../features/workshop")>("features/workshop"),
};

/** Null while it loads. */
export function viewOf({ mode }: Snapshot): ModeView | null {
  return MODES[mode]() as ModeView | null;
}
