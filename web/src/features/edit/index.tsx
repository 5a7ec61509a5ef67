import { signal } from "@preact/signals";
import { ActionButton, LeaveButton, SmallAction } from "../../game/Actions";
import { COLORS, explanation } from "../../game/describe";
import { send } from "../../game/game";
import type { BoardOptions } from "../../game/mode";
import { openPicture } from "../../game/opening-files";
import { Message } from "../../game/Status";
import type { Color, EditSnapshot, Rule } from "../../python/protocol";
import { release } from "../../python/release";
import { Choice, FileButton, ruleField, Select } from "../../ui";
import { t } from "../../wording";
import { Original } from "../scan/Original";

const brush = signal<Color | null>("black");

export const board = ({ unsure }: EditSnapshot): BoardOptions => ({
  brush,
  drawn: unsure.map((point) => ({ kind: "label", points: [point], text: "?" })),
});

function doubts({ unsure, is_grid_unsure, has_picture }: EditSnapshot): string {
  if (is_grid_unsure) return t("scan.check_grid");
  if (unsure.length > 0) return t("scan.check_points", { count: unsure.length });
  return has_picture ? t("scan.compare") : "";
}

export function Panel({ now }: { now: EditSnapshot }) {
  const { turn, setup } = now;
  const fitting = release.defaults.rules.filter(({ sizes }) => sizes.includes(setup.size));
  const rules = fitting.map(({ rule }) => rule);
  const setRule = (rule: Rule) => send({ type: "rule", rule });
  return (
    <>
      <div class="seats brushes">
        <Choice<Color | "erase">
          name="brush"
          title={t("editor.brush")}
          hidesLegend
          options={[...COLORS, "erase"]}
          value={brush.value ?? "erase"}
          label={(option) => (
            <>
              {option !== "erase" && <span class={`stone ${option}`} />}
              {t(option === "erase" ? "editor.erase" : `color.${option}`)}
            </>
          )}
          onChange={(option) => (brush.value = option === "erase" ? null : option)}
        />
      </div>
      <div class="pane" data-picture={now.has_picture || undefined}>
        {doubts(now) && (
          <Original isShown={now.has_picture} isWhole={now.is_grid_unsure} note={doubts(now)} />
        )}
        <div class="buttons">
          <Select
            name="turn"
            title={t("editor.turn")}
            options={COLORS}
            value={turn}
            label={(color) => t("status.to_move", { color })}
            onChange={(color) => send({ type: "turn", color })}
          />
          <Select {...ruleField(rules)} value={setup.rule} onChange={setRule} />
        </div>
        <div class="buttons">
          <SmallAction action="play_on" />
          <SmallAction action="analyse" />
          {!now.has_picture && (
            <FileButton name="picture" label={t("scan.from_picture")} onFile={openPicture} />
          )}
        </div>
        <Message fallback={explanation(now) || (doubts(now) ? "" : t("editor.hint"))} />
      </div>
      <div class="actions">
        <ActionButton action="undo" label={t("action.take_back")} />
        <ActionButton action="clear" />
        <LeaveButton />
      </div>
    </>
  );
}
