import "./record.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ActionButton, LeaveButton, SmallAction, ToolButton } from "../../game/Actions";
import { explanation } from "../../game/describe";
import { act, send } from "../../game/game";
import type { BoardOptions } from "../../game/mode";
import { Message } from "../../game/Status";
import type { RecordSnapshot } from "../../python/protocol";
import { Button, Choice, ruleField, Select, worded } from "../../ui";
import { describeRefusal, t } from "../../wording";

export const board = ({ selected, last }: RecordSnapshot): BoardOptions => ({
  circled: selected !== null && last?.point ? [last.point] : [],
  alwaysNumbered: true,
  onTap: (point) => send({ type: "play", point, color: null }),
});

export function Panel({ now }: { now: RecordSnapshot }) {
  const [showsDetails, setShowsDetails] = useState(false);
  return (
    <>
      <div class="pane sheet">
        <Message fallback={showsDetails ? "" : instruction(now)} />
        {now.fault && (
          <p class="warning" role="alert">
            {t("record.fault", { cause: describeRefusal(now.fault) })}
          </p>
        )}
        {now.selected !== null && !showsDetails && <Correction isInserting={now.is_inserting} />}
        {showsDetails ? <Details key={now.id} now={now} /> : <Moves now={now} />}
      </div>
      <div class="actions">
        <ActionButton action="undo" />
        {now.setup.rule === "renju" && <ActionButton action="pass" />}
        <ToolButton
          icon="edit"
          action="details"
          label={t("record.details")}
          isPressed={showsDetails}
          onClick={() => setShowsDetails(!showsDetails)}
        />
        <LeaveButton />
      </div>
    </>
  );
}

function instruction(now: RecordSnapshot): string {
  const { selected, is_inserting, sheet } = now;
  if (selected !== null) {
    return t(is_inserting ? "record.insert" : "record.replace", { number: selected + 1 });
  }
  return explanation(now) || t(sheet.length > 0 ? "record.next" : "record.first");
}

function Correction({ isInserting }: { isInserting: boolean }) {
  return (
    <div class="buttons">
      <Choice
        name="tool"
        title={t("record.tool")}
        options={["replace_move", "insert_move"] as const}
        label={(tool) => t(`action.${tool}`)}
        hidesLegend
        value={isInserting ? "insert_move" : "replace_move"}
        onChange={act}
      />
      <SmallAction action="delete_move" />
      <SmallAction action="deselect" />
    </div>
  );
}

function Moves({ now: { sheet, selected, fault } }: { now: RecordSnapshot }) {
  const list = useRef<HTMLOListElement>(null);
  const shown = selected ?? sheet.length - 1;
  useLayoutEffect(
    () => void list.current?.children[shown]?.scrollIntoView({ block: "nearest" }),
    [shown],
  );
  return (
    <ol ref={list} class="scrolls" aria-label={t("study.moves")}>
      {sheet.map(({ point, color }, index) => (
        <li key={index}>
          <Button
            class="chip"
            data-fault={index + 1 === fault?.where.move || undefined}
            action="select-move"
            aria-pressed={index === selected}
            onClick={() => send({ type: "select_move", index })}
          >
            <small class="move-number" data-side={color}>
              {index + 1}
            </small>
            {point ?? t("action.pass")}
          </Button>
        </li>
      ))}
    </ol>
  );
}

function Details({
  now: { details, declared, results, rules, sizes, setup },
}: {
  now: RecordSnapshot;
}) {
  const [first] = useState(details);
  return (
    <div class="columns scrolls">
      {(["black", "white", "event", "date"] as const).map((name) => (
        <label key={name} class="field-label">
          <small>{t(`record.${name}`)}</small>
          <input
            name={name}
            maxLength={200}
            defaultValue={first[name]}
            placeholder={name === "date" ? t("record.date.form") : undefined}
            onInput={({ currentTarget }) =>
              send({ type: "detail", name, text: currentTarget.value })
            }
          />
        </label>
      ))}
      <Select
        {...ruleField(rules)}
        value={setup.rule}
        onChange={(rule) => send({ type: "rule", rule })}
      />
      <Select
        name="size"
        title={t("setup.size")}
        options={sizes}
        value={setup.size}
        label={(size) => t("setup.size.value", { size })}
        onChange={(size) => send({ type: "size", size })}
      />
      {declared && (
        <Select
          {...worded("record.result", results)}
          value={declared}
          onChange={(result) => send({ type: "result", result })}
        />
      )}
    </div>
  );
}
