// What the coach shows unasked: the recap of a finished game, and the puzzles that are due.

import "./coach.css";
import { computed, effect, signal } from "@preact/signals";
import { SmallAction } from "../../game/Actions";
import { inMode, newGame, position, snapshot, taskStatus } from "../../game/game";
import { nextPuzzle, openLesson } from "../../game/learning";
import { recalled } from "../../game/log";
import { page } from "../../game/navigation";
import { isVisible } from "../../game/pondering";
import type { MessageProps } from "../../game/Status";
import { call } from "../../python/call";
import type { DrawnMark, HelpOffer, PlaySnapshot, Recap } from "../../python/protocol";
import { changeSettings, settings } from "../../storage";
import { Button } from "../../ui";
import { type Key, sentences, t } from "../../wording";

const isOn = computed(() => settings.value.coach);
const needsRecap = computed(() => {
  const now = inMode("play");
  return Boolean(isOn.value && now?.ending && now.score && !now.recap);
});

effect(() => {
  if (!needsRecap.value || !position.value) return;
  const asking = new AbortController();
  const { signal } = asking;
  queueMicrotask(() => call("coaching.recap", {}, { signal }).catch(() => {}));
  return () => asking.abort();
});

const due = signal(0);
/** The id of the game beside which the due puzzles are offered. */
const offeredAt = signal<string | null>(null);
/** It changes whenever the count may have. A move in a game does not change it. */
const occasion = computed(() => {
  const { id, mode, attempt } = snapshot.value;
  return [
    id,
    mode,
    attempt,
    taskStatus(snapshot.value),
    page.value,
    needsRecap.value,
    isVisible.value,
    recalled.value,
  ].join();
});

occasion.subscribe(() =>
  queueMicrotask(async () => {
    if (recalled.value !== "all") return;
    const may_offer = isOn.value && isVisible.value && !page.value;
    const repeats = await call("coaching.repeats", { may_offer }).catch(() => null);
    due.value = repeats?.due ?? 0;
    if (repeats?.is_offered) offeredAt.value = snapshot.value.id;
  }),
);

export function DueCount() {
  const count = due.value;
  if (!count) return null;
  return (
    <small class="due" role="img" aria-label={t("recap.due", { count })}>
      {count}
    </small>
  );
}

/** A link to the due puzzles, which goes once the game is under way. */
export function repeatsOffer({ id, moves }: PlaySnapshot) {
  if (offeredAt.value !== id || moves > 1 || !due.value || !isOn.value) return null;
  const label = t("recap.due", { count: due.value });
  return <Button class="link" action="repeat" label={label} onClick={() => nextPuzzle("repeat")} />;
}

/** The play screen's message, with the recap added to it. */
export function withRecap(
  { recap, ending, request }: PlaySnapshot,
  message: MessageProps,
): MessageProps {
  if (!recap || !isOn.value || request || message.isChoice) return message;
  const sentence = sentenceOf(recap);
  // The board shows a five, but not a resignation or a flag.
  const isPlain = ending?.termination === "five";
  return {
    fallback: sentences([isPlain ? "" : (message.fallback ?? ""), sentence]),
    children: (
      <>
        <span class="buttons" data-recap={recap.number}>
          <SmallAction action="retry" label={t("recap.retry")} />
          {message.children}
        </span>
        {recap.offer && <Offer offer={recap.offer} />}
        <span class="visually-hidden" role="alert">
          {sentence}
        </span>
      </>
    ),
  };
}

function sentenceOf({ phrase: { code, color, point }, number }: Recap): string {
  return t(code as Key, { color, point: point ?? "", number });
}

function Offer({ offer: { kind, topic, setup } }: { offer: HelpOffer }) {
  const label = t(`recap.offer.${kind}`, {
    theme: topic ? t(`theme.${topic.theme}`) : "",
    level: setup?.levels[1] ?? "",
    stones: setup?.handicap ?? 0,
  });
  function accept() {
    if (kind === "threats") changeSettings({ threats: true });
    if (topic) openLesson(topic.lesson);
    else newGame(setup);
  }
  return <Button class="link" action="offer" data-offer={kind} label={label} onClick={accept} />;
}

/** Circles on the shape, a square on the point that is named, and the move's number on its stone. */
export function recapMarks({ recap, ending }: PlaySnapshot): DrawnMark[] | undefined {
  if (!recap || !isOn.value) return undefined;
  const { phrase, played, number } = recap;
  const mark = (kind: DrawnMark["kind"], point: string, text = "") => ({
    kind,
    points: [point],
    text,
  });
  const named = phrase.point && sentenceOf(recap).includes(phrase.point) ? [phrase.point] : [];
  const isOfWinningRow = phrase.code === "recap.best.five" && ending?.termination === "five";
  if (isOfWinningRow) return undefined; // The board has marked it already.
  const others = (points: string[]) => [...new Set(points)].filter((point) => point !== played);
  return [
    ...others(phrase.groups.flat()).map((point) => mark("circle", point)),
    ...others(named).map((point) => mark("square", point)),
    ...(played ? [mark("label", played, `${number}`)] : []),
  ];
}
