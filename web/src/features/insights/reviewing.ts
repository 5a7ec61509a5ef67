// Review all: one tab at a time reviews the player's games, in a worker of its own.

import { effect, signal } from "@preact/signals";
import { session } from "../../game/game";
import { utcOffset } from "../../game/learning";
import { call } from "../../python/call";
import type { PlayersGame, Questions } from "../../python/protocol";
import { SpareWorker } from "../../python/spare";
import {
  allRows,
  changesFor,
  current,
  get,
  getAll,
  loadGame,
  newToken,
  put,
  readKeys,
  save,
  settings,
} from "../../storage";
import { reviewedElsewhere } from "../../storage/current";
import { read, remove, scoped, write } from "../../storage/local";
import { REVIEWING } from "./start";

/** It is written after each game, to tell the other tabs. */
const REVIEWED = scoped("gomoku:reviewed");

export const isReviewing = signal(read(REVIEWING) !== null);
/** It changes whenever any tab has reviewed a game. */
export const lastReview = signal("");
export const hasFailed = signal(false);

let running: AbortController | null = null;

export function setReviewing(isOn: boolean): void {
  isReviewing.value = isOn;
  if (isOn) write(REVIEWING, "on");
  else remove(REVIEWING);
}

/** What Python needs in order to find the player's games. */
export async function sources(): Promise<Questions["insights.find_games"]["arguments"]> {
  // Read first, so that the digest of a game that is added meanwhile does not seem outdated.
  const digests = (await readKeys("digests")).map(String);
  const rows = (await allRows()).map(({ key, savedAt, summary }) => ({
    key,
    saved_at: savedAt,
    summary,
  }));
  const batches = (await getAll("batches")).map(({ key, text }) => ({ key, text }));
  return { rows, batches, digests, me: settings.value.me, utc_offset: utcOffset() };
}

/** It looks again at the end, for games that were played or imported meanwhile. */
async function reviewAll(worker: SpareWorker, signal: AbortSignal): Promise<void> {
  const tried = new Set<string>();
  const fail = (error: unknown) => {
    signal.throwIfAborted();
    console.warn(`${error}`);
    hasFailed.value = true;
  };
  for (let isNew = true; isNew; ) {
    const found = await worker.call("insights.find_games", await sources()).catch(fail);
    const games = found?.games.filter(({ key }) => !tried.has(key)) ?? [];
    const { me } = settings.value;
    isNew = games.length > 0;
    for (const game of games) {
      if (me !== settings.value.me) break;
      tried.add(game.key);
      if (await get("digests", game.key)) continue;
      await review(game, worker).catch(fail);
      signal.throwIfAborted();
      lastReview.value = newToken();
      write(REVIEWED, lastReview.value);
    }
  }
  setReviewing(false);
}

async function review({ key, origin, index }: PlayersGame, worker: SpareWorker) {
  const keepDigest = (text: string) => save([put("digests", { key, text })]);
  if (index !== null) {
    const batch = (await get("batches", origin))?.text;
    if (batch) await keepDigest(await worker.call("insights.review_collected", { batch, index }));
    return;
  }
  const game = await loadGame(origin);
  if (!game) return void (await keepDigest(""));
  const { record } = game.saved;
  const { digest, state } = await worker.call("insights.review_stored", {
    stored: { record, state: game.saved.state },
  });
  if (state) {
    const stored = { record, state };
    // The game may have been deleted, renamed or edited meanwhile.
    const latest = await loadGame(origin);
    if (!latest) return;
    if (latest.saved.record === record && latest.saved.state === game.saved.state) {
      const reviewed = { ...latest, saved: { ...latest.saved, state } };
      await save(changesFor(reviewed), { seen: changesFor(latest) });
    }
    if (current.value?.key === origin) reviewedElsewhere.value = stored;
    await call("insights.log_mistakes", { stored });
  }
  await keepDigest(digest);
}

addEventListener("storage", ({ key, newValue }) => {
  if (key === REVIEWING) isReviewing.value = newValue !== null;
  if (key === REVIEWED && newValue) lastReview.value = newValue;
});

effect(() => {
  const isReady = session.phase.value.name === "running";
  if (!isReviewing.value) {
    running?.abort();
    running = null;
  } else if (isReady && !running) {
    running = new AbortController();
    const { signal } = running;
    const worker = new SpareWorker("background");
    const start = () => reviewAll(worker, signal).finally(() => worker.end());
    signal.addEventListener("abort", () => worker.end());
    hasFailed.value = false;
    // A page without HTTPS has no locks. Its tabs still skip the games that another has done.
    const work = navigator.locks?.request(REVIEWING, { signal }, start) ?? start();
    work.catch((error) => signal.aborted || console.warn(`${error}`));
  }
});
