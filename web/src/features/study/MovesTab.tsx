// The tree, and what is written and drawn at the cursor.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { SmallAction } from "../../game/Actions";
import { stopAutoplay } from "../../game/autoplay";
import { position, send } from "../../game/game";
import { visit } from "../../game/navigation";
import type { OtherComment, Study, StudySnapshot } from "../../python/protocol";
import { Button, joinFacts } from "../../ui";
import { t } from "../../wording";
import { DrawingTools } from "./drawing";
import { describeRow, jump } from "./navigation";
import { Heading } from "./notebook/Heading";
import { Tree } from "./Tree";

const MAX_BRANCHES = 20;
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
        <TransposedComment key={each.address} comment={each} />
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
        <Button action="open" label={t("open.title")} onClick={() => visit("open")} />
        <SmallAction action="edit" />
      </div>
    </>
  );
}

/** The next moves. A library may have a hundred, so the rest wait behind a button. */
function Branches({ study }: { study: Study }) {
  const [expandedAt, setExpandedAt] = useState("");
  const showAll = () => setExpandedAt(position.value);
  const shown = expandedAt === position.value ? study.branches.length : MAX_BRANCHES;
  const rest = study.branches.length - shown;
  return (
    <fieldset class="buttons branches">
      <legend class="visually-hidden">{t("study.branches")}</legend>
      {study.branches.slice(0, shown).map((branch, index) => (
        <Button
          key={index}
          class="chip name"
          action="enter"
          aria-current={branch.is_followed || undefined}
          onClick={() => send({ type: "enter", index })}
        >
          {joinFacts([describeRow(branch), branch.label, branch.comment])}
        </Button>
      ))}
      {rest > 0 && (
        <Button class="chip" action="all-branches" label={`+${rest}`} onClick={showAll} />
      )}
    </fieldset>
  );
}

function TransposedComment({ comment: { address, moves, text } }: { comment: OtherComment }) {
  const go = () => jump(address);
  return (
    <blockquote class="elsewhere">
      <p>{text}</p>
      <small>
        {t("study.also_after", { moves })} ·{" "}
        <Button class="link" action="go-there" label={t("study.go_there")} onClick={go} />
      </small>
    </blockquote>
  );
}

/** Keeps its own text while focused, even if the cursor moves, and sends it when typing pauses. */
function Comment({ ply, text, isLocked }: { ply: number; text: string; isLocked: boolean }) {
  const [held, hold] = useState<{ key: string; ply: number; text: string } | null>(null);
  const shown = held ?? { key: position.value, ply, text };
  // Fixed for each position, so that the box does not jump when its first words are typed.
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
