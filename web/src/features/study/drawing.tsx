// The tools that draw on the board. Python keeps the marks.

import { computed, effect, signal } from "@preact/signals";
import { position, send, snapshot } from "../../game/game";
import type { BoardOptions } from "../../game/mode";
import type { DrawnMark, MarkKind } from "../../python/protocol";
import { Choice, TextField } from "../../ui";
import { t } from "../../wording";

const SIGNS = { triangle: "△", square: "□", circle: "○", cross: "✕", label: "A", arrow: "↗" };

const tool = signal<MarkKind | "stone">("stone");
const text = signal("");
/** The first point of an arrow whose second has not been tapped yet. */
const tail = signal<string | null>(null);

effect(() => {
  void [position.value, tool.value];
  tail.value = null;
});

// Another game or chapter starts with the stone as its tool.
computed(() => snapshot.value.id).subscribe(() => (tool.value = "stone"));

/** A tool acts only while it is in view, so that a tap is never a surprise. */
export function drawingOptions(marks: DrawnMark[], isInView: boolean): BoardOptions {
  const kind = tool.value;
  if (kind === "stone" || !isInView) return { drawn: marks };
  const begun: DrawnMark[] = tail.value ? [{ kind: "circle", points: [tail.value], text: "" }] : [];
  const onTap = (point: string) => {
    const from = tail.value;
    tail.value = kind === "arrow" && !from ? point : null;
    if (tail.value || from === point) return;
    send({ type: "mark", kind, points: from ? [from, point] : [point], text: text.value });
  };
  return { drawn: [...marks, ...begun], onTap };
}

function toolLabel(option: MarkKind | "stone") {
  const isStone = option === "stone";
  return (
    <>
      {isStone ? <span class="stone black" /> : <span aria-hidden="true">{SIGNS[option]}</span>}
      <span class="visually-hidden">{t(isStone ? "study.tool.stone" : `mark.${option}`)}</span>
    </>
  );
}

export function DrawingTools() {
  const kind = tool.value;
  return (
    <div class="drawing-tools">
      <Choice<MarkKind | "stone">
        name="tool"
        title={t("study.tool")}
        hidesLegend
        options={["stone", ...(Object.keys(SIGNS) as MarkKind[])]}
        value={kind}
        label={toolLabel}
        onChange={(option) => (tool.value = option)}
      />
      {kind !== "stone" && (
        <div class="row">
          <small>{t(kind === "arrow" ? "study.tool.arrow" : "study.tool.hint")}</small>
          {kind === "label" && (
            <TextField
              name="label"
              size={3}
              maxLength={3}
              label={t("study.tool.text")}
              placeholder="A, B…"
              value={text.value}
              onText={(typed) => (text.value = typed)}
            />
          )}
        </div>
      )}
    </div>
  );
}
