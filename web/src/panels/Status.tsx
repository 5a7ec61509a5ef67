import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { confirm, preview } from "../board/input";
import type { EngineFailure } from "../engine/failure";
import { refused, resume, session, setAside, snapshot } from "../game";
import { describeRefusal, t } from "../wording";
import { describeLastMove, explanation, headline } from "./describe";

const depth = computed(() => (session.job.value?.kind === "move" ? session.job.value.depth : 0));

export function Status() {
  const phase = session.phase.value;
  return (
    <div class="status">
      {phase.name === "failed" ? (
        <Failure failure={phase.failure} />
      ) : (
        <>
          <Headline />
          {phase.name === "running" ? <Detail /> : <Loading />}
        </>
      )}
    </div>
  );
}

export function Headline() {
  return (
    <p class="headline" data-ended={snapshot.value.ending ? true : undefined}>
      {headline(snapshot.value)}
    </p>
  );
}

function refusalText(): string {
  if (!refused.value) return "";
  const { command, refusal } = refused.value;
  const cause = describeRefusal(refusal);
  return command.type === "link" ? t("status.bad_link", { cause }) : cause;
}

/** The one most useful thing to say under the headline. */
export function Detail() {
  const { moves, stones, terms } = snapshot.value;
  const point = preview.value;
  const ownGame = setAside.value?.game;
  if (point) {
    return (
      <Offer action="confirm" label={t("action.confirm", { point })} onClick={() => confirm(point)}>
        {t("status.tap_again")}
      </Offer>
    );
  }
  if (refused.value) return <p class="detail warning">{refusalText()}</p>;
  const text = explanation(snapshot.value);
  if (ownGame) {
    return (
      <Offer action="back" label={t("action.back")} onClick={() => resume(ownGame)}>
        {text || t("status.set_aside")}
      </Offer>
    );
  }
  if (text) return <p class="detail">{text}</p>;
  if (stones.length === 0) return <p class="detail">{t(`rule.${terms.rule}.summary`)}</p>;
  const progress = [
    t("status.move", { number: moves + 1 }),
    depth.value > 0 && t("status.depth", { depth: depth.value }),
  ];
  return <p class="detail">{progress.filter(Boolean).join(" · ")}</p>;
}

interface OfferProps {
  action: string;
  label: string;
  onClick(): void;
  children: ComponentChildren;
}

function Offer({ action, label, onClick, children }: OfferProps) {
  return (
    <p class="detail offer">
      <span>{children}</span>
      <button type="button" class="small" data-action={action} onClick={onClick}>
        {label}
      </button>
    </p>
  );
}

function Loading() {
  const phase = session.phase.value;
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
      <Offer action="retry" label={t("action.retry")} onClick={retry}>
        <strong>{t(`engine.${failure.kind}`)}</strong>
        <small>{failure.message}</small>
      </Offer>
    </div>
  );
}

/** Tells a screen reader of each move and each refusal, without the chatter of progress. */
export function Announcer() {
  const now = snapshot.value;
  const sentences = refused.value
    ? [refusalText()]
    : [describeLastMove(now), explanation(now), headline(now)];
  return (
    <div class="visually-hidden" role="status">
      {/* A new element is read out even when its words are the same as before. */}
      <p key={refused.value ?? now}>{[...new Set(sentences)].join(" ").trim()}</p>
    </div>
  );
}
