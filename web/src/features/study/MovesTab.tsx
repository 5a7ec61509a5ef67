// The tree, and what is written and drawn at the cursor.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { SmallAction } from "../../game/Actions";
import { stopAutoplay } from "../../game/autoplay";
import { position, send } from "../../game/game";
import { visit } from "../../game/navigation";
import type { OtherComment, Study, StudySnapshot } from "../../python/protocol";
import { Button } from "../../ui/Button";
import { t } from "../../wording";
import { DrawingTools } from "./drawing";
import { describeRow } from "./navigation";
import { Heading } from "./notebook/Heading";
import { Tree } from "./Tree";

const MOST_BRANCHES = 20;
const TYPING_PAUSE_MS = 600;
/** Each of these may move the cursor or end the page, so a comment is sent before it takes effect. */
const LEAVING_EVENTS = ["pointerdown", "popstate", "pagehide", "visibilitychange", "drop"];

export function Notes({ now, isLocked }: { now: StudySnapshot; isLocked: boolean }) {
  const { study, tree } = now;
  const { ply, branches, comment, other_comments } = study;
  const isFork = branches.length > 1 || branches.some(({ is_followed }) => !is_followed);
  return (
    <>
      <Heading now={now} />
      {tree.length > 0 ? <Tree rows={tree} study={study} /> : <Empty />}
      {isFork && <Branches study={study} />}
      {other_comments.map((each) => (
        <Elsewhere key={each.address} comment={each} />
      ))}
      <Comment ply={ply} text={comment} isLocked={isLocked} />
      <DrawingTools />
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

/** A library may have a hundred in one position. The board shows them all. */
function Branches({ study }: { study: Study }) {
  const [[allAt, showAllAt], here] = [useState(""), position.value];
  const shown = allAt === here ? study.branches.length : MOST_BRANCHES;
  const rest = study.branches.length - shown;
  return (
    <fieldset class="buttons branches">
      <legend class="visually-hidden">{t("study.branches")}</legend>
      {study.branches.slice(0, shown).map((branch, index) => (
        <button
          key={index}
          type="button"
          class="chip name"
          data-action="enter"
          aria-current={branch.is_followed || undefined}
          onClick={() => send({ type: "enter", index })}
        >
          {[describeRow(branch), branch.label, branch.comment].filter(Boolean).join(" · ")}
        </button>
      ))}
      {rest > 0 && (
        <button
          type="button"
          class="chip"
          data-action="all-branches"
          onClick={() => showAllAt(here)}
        >
          +{rest}
        </button>
      )}
    </fieldset>
  );
}

function Elsewhere({ comment: { address, moves, text } }: { comment: OtherComment }) {
  return (
    <blockquote class="elsewhere">
      <p>{text}</p>
      <small>
        {t("study.also_after", { moves })} ·{" "}
        <button
          type="button"
          class="link"
          data-action="go-there"
          onClick={() => send({ type: "jump", address })}
        >
          {t("study.go_there")}
        </button>
      </small>
    </blockquote>
  );
}

/** While it has the focus it keeps its own text and its move. Python gets the text at each pause. */
function Comment({ ply, text, isLocked }: { ply: number; text: string; isLocked: boolean }) {
  const [held, hold] = useState<{ key: string; ply: number; text: string } | null>(null);
  const shown = held ?? { key: position.value, ply, text };
  // As it was on arrival, so that the box does not move when its first words are typed.
  const isWritten = useMemo(() => text !== "", [shown.key]);
  const typed = useRef<{ ply: number; text: string; timer: number } | null>(null);
  const commit = () => {
    if (!typed.current) return;
    const { timer, ...comment } = typed.current;
    typed.current = null;
    clearTimeout(timer);
    send({ type: "comment", ...comment });
  };
  useEffect(() => {
    for (const type of LEAVING_EVENTS) addEventListener(type, commit, { capture: true });
    return () => {
      for (const type of LEAVING_EVENTS) removeEventListener(type, commit, { capture: true });
      commit();
    };
  }, []);
  return (
    <textarea
      key={shown.key}
      name="comment"
      data-written={isWritten || undefined}
      readOnly={isLocked}
      rows={Math.min(8, Math.max(2, shown.text.match(/.{1,30}\n?|\n/g)?.length ?? 0))}
      aria-label={t("study.comment")}
      placeholder={t("study.comment")}
      defaultValue={shown.text}
      onFocus={() => {
        stopAutoplay();
        hold(shown);
      }}
      onBlur={() => {
        commit();
        hold(null);
      }}
      onInput={({ currentTarget }) => {
        clearTimeout(typed.current?.timer);
        const timer = setTimeout(commit, TYPING_PAUSE_MS);
        typed.current = { ply: shown.ply, text: currentTarget.value, timer };
      }}
    />
  );
}
