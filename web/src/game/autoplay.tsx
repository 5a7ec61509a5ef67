// Steps through a game, or a proof, by itself.

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Action } from "../python/protocol";
import { settings } from "../storage";
import { IconButton } from "../ui";
import { t } from "../wording";
import { ToolButton } from "./Actions";
import { act, can, position, snapshot } from "./game";

/** A limit on the recorded pace, since a move sent by link may have taken days. */
const MAX_WAIT_MS = 30_000;
const MIN_WAIT_MS = 150;
const UNRECORDED_MS = 1000;

const isAutoplaying = signal(false);
interface Props {
  step: Action;
  /** How long the next move took, if that is known. */
  recorded?: number | null;
  /** Goes back to the start, for a press at the end. */
  rewind?(): Promise<unknown>;
  isCompact?: boolean;
}

export function AutoplayButton({ step, recorded, rewind, isCompact }: Props) {
  const { pace } = settings.value;
  useEffect(() => {
    if (!isAutoplaying.value || snapshot.value.awaiting === "ai") return;
    if (!can(step)) return stopAutoplay();
    const took = Math.max(recorded ?? UNRECORDED_MS, MIN_WAIT_MS);
    const timer = setTimeout(() => act(step), pace || Math.min(took, MAX_WAIT_MS));
    return () => clearTimeout(timer);
  }, [position.value, isAutoplaying.value, pace]);
  useEffect(() => stopAutoplay, []);

  const toggle = async () => {
    if (!isAutoplaying.value && !can(step)) await rewind?.();
    isAutoplaying.value = !isAutoplaying.value;
  };
  const Shape = isCompact ? IconButton : ToolButton;
  return (
    <Shape
      icon={isAutoplaying.value ? "pause" : "resume"}
      action="autoplay"
      label={t(isAutoplaying.value ? "action.pause" : "study.autoplay")}
      onClick={toggle}
    />
  );
}

export function stopAutoplay(): void {
  isAutoplaying.value = false;
}
