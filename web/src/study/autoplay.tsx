// Steps through a game, or a proof, by itself.

import { computed, effect, signal } from "@preact/signals";
import { IconButton } from "../controls/Icon";
import { act, can, position, send, snapshot } from "../game";
import { ToolButton } from "../panels/Actions";
import { settings } from "../storage/settings";
import { t } from "../wording";

/** A move sent by link may have taken days. */
const LONGEST_WAIT_MS = 30_000;
const SHORTEST_WAIT_MS = 150;
const UNRECORDED_MS = 1000;

export const isAutoplaying = signal(false);
const pace = computed(() => settings.value.pace);

effect(() => {
  void position.value;
  if (!isAutoplaying.value) return;
  const { mode, study, awaiting, actions } = snapshot.peek();
  const step = mode === "proof" ? "next" : "redo";
  if (mode === "proof" && awaiting === "ai") return;
  if ((mode !== "study" && mode !== "proof") || !actions.includes(step)) {
    isAutoplaying.value = false;
    return;
  }
  const recorded = study?.rows[study.ply]?.milliseconds ?? UNRECORDED_MS;
  const wait = pace.value || Math.min(Math.max(recorded, SHORTEST_WAIT_MS), LONGEST_WAIT_MS);
  const timer = setTimeout(() => act(step), wait);
  return () => clearTimeout(timer);
});

async function toggle(): Promise<void> {
  if (!isAutoplaying.value && snapshot.value.study?.rows.length && !can("redo")) {
    send({ type: "seek", index: 0 });
    const atEnd = position.value;
    await new Promise((moved) => {
      const stop = position.subscribe((now) => now !== atEnd && moved(stop()));
    });
  }
  isAutoplaying.value = !isAutoplaying.value;
}

export function AutoplayButton({ isCompact }: { isCompact?: boolean }) {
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
