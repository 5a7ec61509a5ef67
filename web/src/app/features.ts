// The registry of modes, by the names that Python gives them.

import * as play from "../features/play";
import type { ModeView } from "../game/mode";
import { linkHandlers, openPlace } from "../game/router";
import type { Snapshot } from "../python/protocol";
import { lazy } from "../ui";

/** Study's module also exports the notebook's page and the collection's. */
export const study = lazy(() => import("../features/study"));

const MODES: { [Shown in Snapshot as Shown["mode"]]: () => ModeView<Shown> | null } = {
  play: () => play,
  study,
  drill: lazy(() => import("../features/drill")),
  proof: lazy(() => import("../features/proof")),
  edit: lazy(() => import("../features/edit")),
  record: lazy(() => import("../features/record")),
  puzzle: lazy(() => import("../features/puzzle")),
  lesson: lazy(() => import("../features/lesson")),
  workshop: lazy(() => import("../features/workshop")),
};

linkHandlers.bot = openPlace("workshop");

/** Returns the mode's view, or null while its module loads. */
export function viewOf({ mode }: Snapshot): ModeView | null {
  return MODES[mode]() as ModeView | null;
}
