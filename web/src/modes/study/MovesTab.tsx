import { useEffect, useRef, useState } from "preact/hooks";
import type { Row, Study } from "../../bridge/protocol";
import { Button, SmallAction } from "../../controls/Button";
import { Select } from "../../controls/fields";
import { caption } from "../../describe";
import { position, send, snapshot } from "../../game";
import { visit } from "../../navigation";
import { stopAutoplay } from "../../panels/autoplay";
import { CHOICES, changeSettings, settings } from "../../storage/settings";
import { t } from "../../wording";
import { GRADE_MARKS } from "./grades";
import { describeRow, seek } from "./navigation";

export function MovesTab({ study }: { study: Study }) {
  const { rows, ply, branches, other_rules } = study;
  const isFork = branches.length > 1 || branches.some(({ is_followed }) => !is_followed);
  return (
    <>
      {rows.length > 0 ? <MoveList study={study} /> : <Empty />}
      {isFork && <Branches study={study} />}
      <small>{caption(snapshot.value)}</small>
      {other_rules.length > 0 && (
        <div class="row">
          <small>{t("study.rule_guessed")}</small>
          <Select
            name="rule"
            title={t("setup.rule")}
            options={other_rules}
            value={snapshot.value.setup.rule}
            label={(rule) => t(`rule.${rule}.short`)}
            onChange={(rule) => send({ type: "rule", rule })}
          />
        </div>
      )}
      <Comment ply={ply} text={study.comment} />
      <div class="buttons">
        <SmallAction action="play_on" />
        <SmallAction action="promote" />
        <SmallAction action="delete" />
        <SmallAction action="restore" />
        <SmallAction action="pass" />
      </div>
      {rows.length > 0 && (
        <div class="row">
          <small>{t("study.pace")}</small>
          <Select
            name="pace"
            title={t("study.pace")}
            options={[...CHOICES.pace].sort((one, other) => one - other)}
            value={settings.value.pace}
            label={(pace) =>
              pace
                ? t("settings.seconds.value", { seconds: pace / 1000 })
                : t("study.pace.recorded")
            }
            onChange={(pace) => changeSettings({ pace })}
          />
        </div>
      )}
    </>
  );
}

function Empty() {
  return (
    <>
      <p>{t("study.empty")}</p>
      <div class="buttons">
        <Button action="open" onClick={() => visit("open")}>
          {t("open.title")}
        </Button>
        <SmallAction action="edit" />
      </div>
    </>
  );
}

function MoveList({ study }: { study: Study }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current]");
    if (!list.current || !current) return;
    list.current.scrollTo({
      top: current.offsetTop - list.current.clientHeight / 2 + current.clientHeight / 2,
    });
  }, [study.ply]);
  return (
    <ol ref={list} class="moves" aria-label={t("study.moves")}>
      {study.rows.map((row, index) => (
        <li key={index} data-wide={row.text.includes(".") || undefined}>
          <Move row={row} isCurrent={index + 1 === study.ply} go={() => seek(index + 1, study)} />
        </li>
      ))}
    </ol>
  );
}

function Move({ row, isCurrent, go }: { row: Row; isCurrent: boolean; go(): void }) {
  const { number, grade, has_comment, has_siblings } = row;
  return (
    <button
      type="button"
      data-grade={grade ?? undefined}
      data-noted={has_comment || has_siblings || undefined}
      aria-current={isCurrent || undefined}
      tabIndex={isCurrent ? 0 : -1}
      onClick={go}
    >
      {number && <small>{number}</small>}
      {describeRow(row)}
      {grade && GRADE_MARKS[grade]}
    </button>
  );
}

function Branches({ study }: { study: Study }) {
  return (
    <fieldset class="buttons">
      <legend>{t("study.branches")}</legend>
      {study.branches.map((branch, index) => (
        <button
          key={index}
          type="button"
          class="chip"
          data-action="enter"
          aria-current={branch.is_followed || undefined}
          onClick={() => send({ type: "enter", index })}
        >
          {[describeRow(branch), branch.label, branch.comment].filter(Boolean).join(" · ")}
        </button>
      ))}
    </fieldset>
  );
}

/** Saved as it is typed. While it has the focus it keeps its own text, and its move. */
function Comment({ ply, text }: { ply: number; text: string }) {
  const [held, hold] = useState<{ key: string; ply: number; text: string } | null>(null);
  const shown = held ?? { key: position.value, ply, text };
  return (
    <textarea
      key={shown.key}
      name="comment"
      rows={Math.min(8, Math.max(2, shown.text.split("\n").length))}
      aria-label={t("study.comment")}
      placeholder={t("study.comment")}
      defaultValue={shown.text}
      onFocus={() => {
        stopAutoplay();
        hold(shown);
      }}
      onBlur={() => hold(null)}
      onInput={({ currentTarget }) =>
        send({ type: "comment", ply: shown.ply, text: currentTarget.value })
      }
    />
  );
}
