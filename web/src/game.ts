// The game on the board: what the page shows, and what the player can ask for.

import { computed, signal } from "@preact/signals";
import type {
  Action,
  Change,
  Command,
  Job,
  Refusal,
  Reply,
  Snapshot,
  Terms,
} from "./engine/protocol";
import { Session } from "./engine/session";
import { mayPonder } from "./pondering";
import { release } from "./release";
import { playEnding, playStone } from "./sound";
import { isSaving, lastGame, type StoredGame, save, switchTo } from "./storage/games";
import { settings } from "./storage/settings";

/** Until Python has loaded, this is the stored snapshot or an empty board. */
export const snapshot = signal<Snapshot>(release.defaults.snapshot);
/** The last command that was refused, until something else happens. */
export const refused = signal<{ command: Command; refusal: Refusal } | null>(null);
/** The stone that has just been played, as opposed to restored. */
export const landed = signal<string | null>(null);
/** The unfinished game that a link or a tap on New game took off the board, and the way back. */
export const setAside = signal<{ game: StoredGame; by: "link" | "new" } | null>(null);

/** The newest state. It is drawn once the commands queued behind it are answered. */
let latest: Change | null = null;
/** The stored game that each `open` command is to continue. */
const sources = new WeakMap<Command, StoredGame>();
let storedAtStart: StoredGame | null = null;

export const session = new Session({ restore, step, onReply });

/** Points that were tapped and that Python has not yet seen. */
export const pendingPoints = computed(() =>
  session.queue.value.flatMap((command) => (command.type === "play" ? [command.point] : [])),
);

export function begin(): void {
  storedAtStart = lastGame();
  if (storedAtStart)
    snapshot.value = storedAtStart.snapshot ?? emptyBoard(storedAtStart.summary.terms);
  openLink();
  addEventListener("hashchange", openLink);
  mayPonder.subscribe(() => session.wake());
  void session.start();
}

export function play(point: string): void {
  if (snapshot.value.awaiting === "ai" || pendingPoints.value.includes(point)) return;
  session.send({ type: "play", point });
}

export function act(action: Action): void {
  if (snapshot.value.actions.includes(action)) session.send({ type: action });
}

/** Without `terms`, those of the game on the board. */
export function newGame(terms: Terms | null = null): void {
  replaceGame({ type: "new", terms }, terms ?? snapshot.value.terms);
  void session.retry();
}

export function resume(game: StoredGame): void {
  replaceGame(openCommand(game), game.summary.terms);
  void session.retry();
}

function openLink(): void {
  const fragment = location.hash;
  if (!fragment) return;
  // Only so that the grid drawn meanwhile is likely the right one. Python reads the link.
  const hint = new URLSearchParams(fragment.slice(1));
  const { terms } = release.defaults.snapshot;
  const choice = release.defaults.rules.find(
    ({ rule }) => rule === (hint.get("rule") ?? terms.rule),
  );
  const size = choice?.sizes.find((size) => `${size}` === hint.get("size")) ?? terms.size;
  replaceGame({ type: "link", fragment }, { ...terms, rule: choice?.rule ?? terms.rule, size });
}

function replaceGame(command: Command, expected: Terms): void {
  if (session.phase.value.name !== "running") {
    session.discard(({ type }) => type === "play");
    snapshot.value = emptyBoard(expected);
  }
  session.send(command);
}

function emptyBoard(terms: Terms): Snapshot {
  return { ...release.defaults.snapshot, terms };
}

function openCommand(game: StoredGame): Command {
  const command: Command = { type: "open", record: game.record, paused: game.paused };
  sources.set(command, game);
  return command;
}

function restore(): Command {
  if (latest) return { type: "open", record: latest.saved.record, paused: latest.saved.paused };
  return storedAtStart ? openCommand(storedAtStart) : { type: "new", terms: null };
}

function step({ id, kind }: Job): Command | null {
  if (kind === "ponder" && !mayPonder.value) return null;
  return { type: "step", job: id, seconds: settings.value.seconds };
}

function onReply(command: Command, { change, refusal }: Reply): void {
  if (refusal) {
    refused.value = { command, refusal };
    session.discard(({ type }) => type === "play"); // They were meant for another position.
    if (!latest && session.queue.value.length === 0) session.send({ type: "new", terms: null });
  }
  if (change) accept(command, change);
  // Once the game is stored, a reload should show the moves played since, not the link again.
  if (command.type === "link" && location.hash === command.fragment && isSaving.value) {
    history.replaceState(null, "", location.href.split("#")[0]);
  }
  if (latest && session.queue.value.length === 0) show(latest.snapshot, command);
}

function accept(command: Command, change: Change): void {
  const source = sources.get(command);
  if (source || (command.type === "new" && command.terms)) {
    switchTo(source ?? null);
    setAside.value = null;
  } else if (command.type === "new" || command.type === "link") {
    const left = switchTo(null);
    const isLinkAfterLink = command.type === "link" && setAside.value?.by === "link";
    if (left && !isLinkAfterLink) setAside.value = { game: left, by: command.type };
  } else if (setAside.value?.by === "new" && change.snapshot.moves > 1) {
    setAside.value = null; // The tap was meant. The set-up dialog still lists the game.
  }
  if (latest) refused.value = null; // A game that replaces a damaged one keeps the explanation.
  latest = change;
  save(change);
}

function show(next: Snapshot, cause: Command): void {
  if (next === snapshot.value) return;
  const isMove = cause.type === "play" || cause.type === "step" || cause.type === "redo";
  landed.value = isMove ? (next.last?.point ?? null) : null;
  snapshot.value = next;
  if (landed.value) playStone();
  if (next.ending && (isMove || cause.type === "resign" || cause.type === "pass")) {
    const { winner } = next.ending;
    playEnding(winner !== null && next.terms[winner].player === "human");
  }
}
