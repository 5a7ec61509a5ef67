import type { Snapshot } from "../bridge/protocol";
import type { ModeView } from "../panels/mode";
import * as modes from ".";

const VIEWS: { [Shown in Snapshot as Shown["mode"]]: ModeView<Shown> } = modes;

export function viewOf({ mode }: Snapshot): ModeView {
  return VIEWS[mode] as ModeView;
}
