// The parts that every mode's status is made of.

import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { upTo } from "../board/points";
import type { EngineFailure } from "../python/failure";
import type { Score } from "../python/protocol";
import { Button, Icon } from "../ui";
import { describePhrases, describeRefusal, t } from "../wording";
import { describeLastMove, explanation, headline } from "./describe";
import { instruction } from "./Guide";
import { inMode, position, refused, session, snapshot, taskStatus } from "./game";
import { confirm, preview } from "./input";
import { inspected } from "./notes";

/** A press that came a moment too late, as in a double click, needs no answer. */
const shownRefusal = computed(() => {
  const { command, refusal } = refused.value ?? {};
  return refusal?.code === "move.not_now" && command?.type !== "receive" ? null : refused.value;
});

export interface MessageProps {
  /** The text to show, unless there is a refusal or advice from the coach. */
  fallback?: string;
  /** Whether `fallback` is shown even then, because it needs an answer. */
  isUrgent?: boolean;
  /** Whether the buttons are a choice that the player must make. */
  isChoice?: boolean;
  /** The buttons that go with the text. */
  children?: ComponentChildren;
}

interface StatusProps {
  headline: string;
  /** At the end of a game: the result for the player, or "none" for someone else's game. */
  score?: Score | "none" | null;
  message: MessageProps | null;
  /** Shown below the message. */
  children?: ComponentChildren;
}

export function Status({ headline, score, message, children }: StatusProps) {
  const { name } = session.phase.value;
  const shown = name === "running" ? message : null;
  return (
    <div
      class="status"
      data-ending={score ?? undefined}
      data-tone={shown && !score ? toneOf(shown) : undefined}
      data-choice={shown?.isChoice || undefined}
    >
      {name !== "failed" && (
        <p class="headline inline">
          {score === "win" && <Star />}
          {headline}
        </p>
      )}
      {shown ? <Message {...shown} /> : <EngineState />}
      {shown && children}
    </div>
  );
}

/** A star that throws sparks as it appears: more of them for a streak or a chapter. */
export function Star() {
  const sparks = ["streak", "chapter"].includes(snapshot.value.cue ?? "") ? 24 : 10;
  return (
    <span class="star gold" style={{ "--sparks": sparks }}>
      <Icon name="star" />
      {upTo(sparks).map((index) => (
        <i style={{ "--spark": index }} />
      ))}
    </span>
  );
}

function refusalText(): string {
  if (!shownRefusal.value) return "";
  const { command, refusal } = shownRefusal.value;
  const cause = describeRefusal(refusal);
  if (command.type === "receive") return t("remote.refused", { cause });
  const isBadLink = command.type === "link" && !/^(remote|live)\./.test(refusal.code);
  return isBadLink ? t("status.bad_link", { cause }) : cause;
}

function adviceText(): string {
  return describePhrases((inspected.value ?? snapshot.value.advice)?.phrases ?? []);
}

function toneOf({ isUrgent }: MessageProps): "warning" | "advice" | undefined {
  const command = shownRefusal.value?.command;
  // Pointing at another forbidden point asks for its reason, in place of the refused one's.
  const hasMovedOn =
    command?.type === "play" && (inspected.value?.point ?? command.point) !== command.point;
  if (command && !isUrgent && !hasMovedOn) return "warning";
  return isUrgent || adviceText() ? "advice" : undefined;
}

export function Message({ fallback, isUrgent, children }: MessageProps) {
  const point = preview.value;
  if (point) {
    return (
      <p class="detail offer">
        <span>{inspected.value ? adviceText() : t("status.tap_again")}</span>
        <Button action="confirm" onClick={() => confirm(point)}>
          {t("action.confirm", { point })}
        </Button>
      </p>
    );
  }
  const tone = toneOf({ isUrgent });
  const text = tone === "warning" ? refusalText() : (!isUrgent && adviceText()) || fallback;
  if (!text && !children) return null;
  return (
    <p class="detail offer">
      {text && <span class={tone}>{text}</span>}
      {children}
    </p>
  );
}

/** The engine's loading progress or its failure. It shows nothing once Python runs. */
export function EngineState() {
  const phase = session.phase.value;
  if (phase.name === "running") return null;
  if (phase.name === "failed") return <Failure failure={phase.failure} />;
  const percent = phase.name === "downloading" ? phase.percent : undefined;
  const text = percent === undefined ? t("engine.starting") : t("engine.downloading", { percent });
  return (
    <label class="detail loading">
      {text}
      <progress max={100} value={percent ?? 100} />
    </label>
  );
}

async function retry(): Promise<void> {
  // A file that stays missing means that the site has moved on to a newer release.
  if ((await session.retry())?.kind === "missing") location.reload();
}

function Failure({ failure }: { failure: EngineFailure }) {
  return (
    <p role="alert" class="detail offer">
      <span>
        <strong>{t(`engine.${failure.kind}`)}</strong>
        <small>{failure.message}</small>
      </span>
      <Button action="retry" label={t("action.retry")} onClick={retry} />
    </p>
  );
}

/** Tells a screen reader of each move and each refusal, without the chatter of progress. */
export function Announcer() {
  const now = snapshot.value;
  const [status, request] = [taskStatus(now), inMode("play")?.request];
  const state =
    now.mode === "play" ? [describePhrases(now.news), headline(now), instruction(now)] : [];
  const sentences = shownRefusal.value
    ? [refusalText()]
    : [
        describeLastMove(now),
        explanation(now),
        status && status !== "trying" && t(`puzzles.status.${status}`),
        adviceText(),
        request && t(`request.${request.kind}`, { color: request.by }),
        ...state,
      ];
  return (
    <div class="visually-hidden" role="status">
      {/* A new element is read out even when its words are the same as before. */}
      <p key={shownRefusal.value ?? position.value}>
        {[...new Set(sentences)].filter(Boolean).join(" ")}
      </p>
    </div>
  );
}
