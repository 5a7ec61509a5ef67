import { useState } from "preact/hooks";
import { AutoplayButton, stopAutoplay } from "../../game/autoplay";
import { act, can, position, send, session } from "../../game/game";
import type { Row, Study } from "../../python/protocol";
import { IconButton } from "../../ui";
import { type Key, t } from "../../wording";

export function seek(ply: number, { rows }: Study): void {
  stopAutoplay();
  // While the slider is dragged, only its latest place matters.
  session.discard((command) => command.type === "seek" && command !== session.queue.value[0]);
  send({ type: "seek", index: Math.max(0, Math.min(ply, rows.length)) });
}

/** Goes to any node of the tree, on the line shown or not. */
export function jump(address: string): void {
  stopAutoplay();
  send({ type: "jump", address });
}

/** Steps from the last ply that was asked for, so that quick presses add up. */
export function step(by: number, study: Study): void {
  const last = session.queue.value.at(-1);
  const ply = (last?.type === "seek" ? last.index : study.ply) + by;
  // Past the line's end, Python may know how the same position goes on elsewhere in the tree.
  if (ply > study.rows.length && !last) act("redo");
  else seek(ply, study);
}

async function rewind(): Promise<void> {
  if (!can("undo")) return;
  send({ type: "seek", index: 0 });
  const atEnd = position.value;
  await new Promise((moved) => {
    const stop = position.subscribe((now) => now !== atEnd && moved(stop()));
  });
}

/** A point's name as it is, or the wording for any other action. */
export function describeRow({ text }: Pick<Row, "text">): string {
  return text.includes(".") ? t(text as Key) : text;
}

export function Navigation({ study }: { study: Study }) {
  const { ply, rows } = study;
  const [dragged, setDragged] = useState<number | null>(null);
  const moves = rows.slice(0, ply).findLast(({ number }) => number)?.number ?? 0;
  const back = () => step(-1, study);
  const forward = () => step(1, study);
  return (
    <div class="seats navigation" hidden={rows.length === 0}>
      <IconButton icon="previous" action="undo" label={t("study.back")} onClick={back} />
      <input
        type="range"
        name="ply"
        min={0}
        max={rows.length}
        value={dragged ?? ply}
        aria-label={t("study.slider")}
        aria-valuetext={t("status.move", { number: moves })}
        onInput={({ currentTarget }) => {
          setDragged(currentTarget.valueAsNumber);
          seek(currentTarget.valueAsNumber, study);
        }}
        onChange={() => setDragged(null)}
      />
      <IconButton icon="next" action="redo" label={t("study.forward")} onClick={forward} />
      <AutoplayButton step="redo" recorded={rows[ply]?.milliseconds} rewind={rewind} isCompact />
    </div>
  );
}
