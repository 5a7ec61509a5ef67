// The game on the board: what the page shows, and what the player can ask for.

import { computed, effect, signal } from "@preact/signals";
import type { Order } from "../python/messages";
import { POOL_SIZE } from "../python/pool";
import type {
  Action,
  Change,
  Color,
  Command,
  Job,
  MatchSetup,
  Refusal,
  Reply,
  Snapshot,
  TaskStatus,
} from "../python/protocol";
import { release } from "../python/release";
import { Session } from "../python/session";
import {
  type Copy,
  currentCopy,
  keep,
  lastCopy,
  setCopyAside,
  storedElsewhere,
} from "../storage/current";
import { keepEvents, loadEvents, recallCommand } from "../storage/events";
import { amendRow } from "../storage/games";
import { changeSettings, settings } from "../storage/settings";
import { holdSource, loadSource } from "../storage/sources";
import { isVisible, mayPonder } from "./pondering";
import { playEnding, playStone } from "./sound";

/** Until Python has loaded, this is the stored snapshot or an empty board. */
export const snapshot = signal<Snapshot>(release.defaults.snapshot);
/** Changes only with the stones or the mode, and not with what is said of them. */
export const position = computed(() => {
  const { id, mode, stones, ply, last } = snapshot.value;
  return [id, mode, stones.length, ply, last?.point].join();
});
/** The last command that was refused, until something else happens. */
export const refused = signal<{ command: Command; refusal: Refusal } | null>(null);
/** The stone that has just been played, as opposed to restored. */
export const landed = signal<string | null>(null);
/** The unfinished game that was taken off the board without being asked for, and the way back. */
export const setAside = signal<{ game: Copy; by: Command["type"] } | null>(null);

/** The newest state. It is drawn once the commands queued behind it are answered. */
let latest: Change | null = null;
/** The stored game that a command brings with it. */
const sources = new WeakMap<Command, Copy>();
let copyAtStart: Copy | null = null;
let hasWorker = false;
let movesSinceAside = 0;
let alarm: number | undefined;

const observers: Array<(command: Command, reply: Reply) => void> = [];
/** Each gives what a new worker needs after the game itself. */
export const restorers: Array<() => Command[]> = [];

export const session = new Session({ restore, mayStep, onReply });

/** As text, so that other commands in the queue do not redraw the board. */
const pendingNames = computed(() =>
  session.queue.value.flatMap((each) => (each.type === "play" ? each.point : [])).join(" "),
);
/** Points that were tapped and that Python has not yet seen. */
export const pendingPoints = computed(() => pendingNames.value.split(" ").filter(Boolean));

const preferences = computed(() => {
  const { seconds, level, threats, thinking, lines } = settings.value;
  return JSON.stringify({
    seconds,
    level,
    shows_threats: threats,
    shows_thinking: thinking,
    lines,
    has_pool: POOL_SIZE > 0,
  });
});

export function begin(): void {
  copyAtStart = lastCopy();
  if (copyAtStart?.snapshot) snapshot.value = copyAtStart.snapshot;
  else if (copyAtStart?.saved.summary) expectBoard(copyAtStart.saved.summary);
  effect(() => {
    const command = prefer(preferences.value);
    if (latest) queueMicrotask(() => send(command));
  });
  for (const condition of [mayPonder, isVisible]) condition.subscribe(() => session.wake());
  // A hidden tab's timers are slowed, so its clock is looked at as soon as it shows again.
  isVisible.subscribe(() => alarm !== undefined && queueMicrotask(() => send({ type: "tick" })));
  storedElsewhere.subscribe((stored) => stored && send({ type: "recall_reviews", stored }));
  void recall();
  void session.start();
}

/** Brings Python's copy of the log up to date with storage, which another tab may have added to. */
export async function recall(): Promise<void> {
  await loadEvents();
  if (hasWorker) send(recallCommand());
}

export function observe(observer: (command: Command, reply: Reply) => void): void {
  observers.push(observer);
}

export function send(command: Order, source?: Copy | null): void {
  if (source) sources.set(command, source);
  session.send(command);
}

export function play(point: string, color: Color | null = null): void {
  if (snapshot.value.awaiting === "ai" || pendingPoints.value.includes(point)) return;
  send({ type: "play", point, color });
}

/** The snapshot, if it is of that mode. */
export function inMode<Name extends Snapshot["mode"]>(name: Name) {
  const now = snapshot.value;
  return now.mode === name ? (now as Extract<Snapshot, { mode: Name }>) : null;
}

export function can(action: Action): boolean {
  return (snapshot.value.actions as Action[]).includes(action);
}

export function act(action: Action): void {
  if (can(action)) send({ type: action });
}

/** Without `setup`, as the game on the board. */
export function newGame(setup: MatchSetup | null = null): void {
  expectBoard(setup ?? snapshot.value.setup);
  send({ type: "new", setup });
  void session.retry();
}

export function resume(game: Copy): void {
  if (game.saved.summary) expectBoard(game.saved.summary);
  send(openCommand(game), game);
  void session.retry();
}

/** While Python loads, draws the empty grid that is likely to be the right one. */
export function expectBoard({ rule, size }: Pick<MatchSetup, "rule" | "size">): void {
  if (session.phase.value.name === "running") return;
  session.discard(({ type }) => type === "play");
  const empty = release.defaults.snapshot;
  snapshot.value = { ...empty, setup: { ...empty.setup, rule, size } };
}

function prefer(json: string): Command {
  return { type: "prefer", preferences: JSON.parse(json) };
}

function openCommand(game: Copy, leftAt = game.leftAt): Command {
  const { record, state, aside } = game.saved;
  const command: Command = { type: "open", stored: { record, state }, aside, left_at: leftAt };
  sources.set(command, game);
  return command;
}

function restore(): Command[] {
  const inPlay = currentCopy();
  const game = inPlay ?? copyAtStart;
  hasWorker = true;
  return [
    recallCommand(),
    game ? openCommand(game, inPlay ? Date.now() : game.leftAt) : { type: "new", setup: null },
    prefer(preferences.value),
    ...restorers.flatMap((restorer) => restorer()),
  ];
}

function mayStep({ runs }: Job): boolean {
  return { always: true, in_view: isVisible.value, if_allowed: mayPonder.value }[runs];
}

function onReply(command: Command, reply: Reply): void {
  const { change, refusal, wants_source, source_text, events } = reply;
  if (events) keepEvents(events);
  if (wants_source)
    void loadSource(wants_source).then((data) => data && send({ type: "source", data }));
  if (source_text && change?.saved.source) holdSource(change.saved.source, source_text);
  if (change) accept(command, change);
  if (refusal) refuse(command, refusal);
  clearTimeout(alarm);
  alarm = undefined;
  if (reply.alarm) alarm = setTimeout(() => send({ type: "tick" }), reply.alarm - Date.now());
  if (latest && session.queue.value.every(({ type }) => type === "seek")) show(latest.snapshot);
  for (const observer of observers) observer(command, reply);
}

function refuse(command: Command, refusal: Refusal): void {
  refused.value = { command, refusal };
  session.discard(({ type }) => type === "play"); // They were meant for another position.
  const source = sources.get(command);
  if (!source || !refusal.code.startsWith("stored.")) return;
  if (source === copyAtStart) setCopyAside();
  else amendRow(source.key, { trouble: refusal.code }).catch(() => {});
}

function accept(command: Command, change: Change): void {
  const left = currentCopy();
  const { company, levels } = change.snapshot.setup;
  const isNewOpponent = ["new", "next_level"].includes(command.type) && company === "versus_ai";
  if (isNewOpponent && latest && typeof levels[1] === "number")
    changeSettings({ level: levels[1] });
  const isChosen = command.type === "open" || (command.type === "new" && command.setup);
  if (isChosen || change.game === "stored") {
    setAside.value = null;
  } else if (change.game === "new" && left?.saved.summary?.result === null) {
    const isLinkAfterLink = command.type === "link" && setAside.value?.by === "link";
    const game = { ...left, saved: { ...left.saved, aside: null }, leftAt: Date.now() };
    if (!isLinkAfterLink) setAside.value = { game, by: command.type };
    movesSinceAside = 0;
  } else if (setAside.value && command.type === "play" && ++movesSinceAside > 1) {
    setAside.value = null; // The change was meant. My games still has the game.
  }
  // What follows by itself must not take a message away before it is read.
  const isPassive =
    ["prefer", "recall_reviews"].includes(command.type) ||
    (command.type === "step" && !isMove(change));
  if (latest && !isPassive) refused.value = null;
  latest = change;
  keep(change, sources.get(command));
}

function isMove({ snapshot: next }: Pick<Change, "snapshot">): boolean {
  const { id, moves } = snapshot.value;
  return next.id === id && next.moves > moves && next.moves <= moves + 2;
}

function show(next: Snapshot): void {
  const before = snapshot.value;
  if (next === before) return;
  const isPlayed = isMove({ snapshot: next }) && next.last?.point;
  if (isPlayed) landed.value = isPlayed;
  else if (next.last?.point !== landed.value) landed.value = null;
  snapshot.value = next;
  // A bot on the ladder plays too fast to be heard.
  if (isPlayed && !(next.mode === "workshop" && next.workshop.ladder)) playStone();
  if (next.id !== before.id) return;
  if (next.mode === "play" && before.mode === "play" && next.ending && !before.ending) {
    playEnding(next.score ?? "draw");
  }
  if (taskStatus(next) === "solved" && taskStatus(before) !== "solved") playEnding("win");
}

/** In a puzzle or a lesson. */
export function taskStatus(now: Snapshot): TaskStatus | null {
  return now.mode === "puzzle"
    ? now.puzzle.status
    : now.mode === "lesson"
      ? now.lesson.status
      : null;
}
