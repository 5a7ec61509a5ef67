// The parts that every mode's status is made of.

import type { ComponentChildren } from "preact";
import type { EngineFailure } from "../python/failure";
import type { Score } from "../python/protocol";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { describePhrases, describeRefusal, t } from "../wording";
import { describeLastMove, explanation, headline } from "./describe";
import { instruction } from "./Guide";
import { inMode, position, refused, session, snapshot, taskStatus } from "./game";
import { confirm, preview } from "./input";
import { inspected } from "./notes";

export interface MessageProps {
  /** Said unless a refusal or the coach has something to say. */
  fallback?: string;
  /** Whether `fallback` comes before all that, as it needs an answer. */
  isUrgent?: boolean;
  /** Whether the buttons need a row to themselves. */
  isChoice?: boolean;
  /** Buttons that go with it. */
  children?: ComponentChildren;
}

interface StatusProps {
  headline: string;
  /** Given at the end: how it went for the player, or "none" for someone else's game. */
  score?: Score | "none" | null;
  message: MessageProps | null;
}

export function Status({ headline, score, message }: StatusProps) {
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
        <p class="headline">
          {score === "win" && <Icon name="star" />}
          {headline}
        </p>
      )}
      {shown ? <Message {...shown} /> : <EngineState />}
    </div>
  );
}

function refusalText(): string {
  if (!refused.value) return "";
  const { command, refusal } = refused.value;
  const cause = describeRefusal(refusal);
  if (command.type === "receive") return t("live.refused", { cause });
  const isBadLink = command.type === "link" && !/^(remote|live)\./.test(refusal.code);
  return isBadLink ? t("status.bad_link", { cause }) : cause;
}

function adviceText(): string {
  return describePhrases((inspected.value ?? snapshot.value.advice)?.phrases ?? []);
}

function toneOf({ isUrgent }: MessageProps): "warning" | "advice" | undefined {
  const command = refused.value?.command;
  // Pointing at another Renju point asks for its reason, in place of the refused one's.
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
      <span class={tone}>{text}</span>
      {children}
    </p>
  );
}

/** Nothing while Python runs. */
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
    <div role="alert" class="failure">
      <p class="detail offer">
        <span>
          <strong>{t(`engine.${failure.kind}`)}</strong>
          <small>{failure.message}</small>
        </span>
        <Button action="retry" onClick={retry}>
          {t("action.retry")}
        </Button>
      </p>
    </div>
  );
}

/** Tells a screen reader of each move and each refusal, without the chatter of progress. */
export function Announcer() {
  const now = snapshot.value;
  const [status, request] = [taskStatus(now), inMode("play")?.request];
  const state =
    now.mode === "play" ? [describePhrases(now.news), headline(now), instruction(now)] : [];
  const sentences = refused.value
    ? [refusalText()]
    : [
        describeLastMove(now),
        explanation(now),
        status && status !== "trying" && t(`puzzles.status.${status}`),
        adviceText(),
        request && t(`request.${request.wish}`, { color: request.by }),
        ...state,
      ];
  return (
    <div class="visually-hidden" role="status">
      {/* A new element is read out even when its words are the same as before. */}
      <p key={refused.value ?? position.value}>
        {[...new Set(sentences)].filter(Boolean).join(" ")}
      </p>
    </div>
  );
}
