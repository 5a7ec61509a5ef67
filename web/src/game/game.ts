// The game on the board: sends the player's commands to Python, and shows and stores what comes back.

import { computed, effect, signal } from "@preact/signals";
import { call, session } from "../python/call";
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
import {
  boardStyle,
  type Copy,
  changeSettings,
  current,
  noteTrouble,
  protectWork,
  settings,
} from "../storage";
import * as stored from "../storage/current";
import { applyFirstVisit } from "./first-visit";
import { hasLogFor, recall, recalled, storeEvents } from "./log";
import { isVisible, mayPonder } from "./pondering";
import { playCue, playStone } from "./sound";

export { recall, session };

/** Until Python has loaded, this is the stored snapshot or an empty board. */
export const snapshot = signal<Snapshot>(release.defaults.snapshot);
/** Identifies the position shown. It does not change with comments, analysis or messages. */
export const position = computed(() => {
  const { id, mode, stones, ply, last } = snapshot.value;
  return [id, mode, stones.length, ply, last?.point].join();
});
/** The last command that was refused, until something else happens. */
export const refused = signal<{ command: Command; refusal: Refusal } | null>(null);
/** The point of the stone that has just been played, and not merely restored. */
export const landed = signal<string | null>(null);
/** The unfinished game that a command took off the board, so that the footer can offer it back. */
export const displaced = signal<{ game: Copy; by: Command["type"] } | null>(null);
/** The game that New game has just started. */
export const started = signal<Snapshot | null>(null);
/** Whether the file that holds most of the tree on the board could not be found. */
export const isSourceMissing = signal(false);

/** Each returns more commands for a restarted worker, to be sent after the game is reopened. */
export const restorers: Array<() => Command[]> = [];

/** The newest snapshot. It is drawn once the commands queued behind it are answered. */
let latest: Snapshot | null = null;
/** The stored game that each command brings with it. */
const broughtBy = new WeakMap<Command, Copy>();
let copyAtStart: Copy | null = null;
let joiningSource = new AbortController();
let movesSinceDisplaced = 0;
let alarm: number | undefined;

/** Joined into a string, so that other commands in the queue do not redraw the board. */
const pendingNames = computed(() =>
  session.queue.value.flatMap((each) => (each.type === "play" ? each.point : [])).join(" "),
);
/** Points that were tapped and that Python has not yet seen. */
export const pendingPoints = computed(() => pendingNames.value.split(" ").filter(Boolean));

/** In JSON, so that a change to any other setting sends nothing. */
const preferences = computed(() => {
  const { seconds, level, threats, thinking, lines } = settings.value;
  return JSON.stringify({
    seconds,
    level,
    shows_threats: threats,
    shows_thinking: thinking,
    lines,
    has_pool: POOL_SIZE > 0,
    board: boardStyle.value,
  });
});

export function begin(): void {
  copyAtStart = stored.lastCopy();
  if (copyAtStart?.snapshot) snapshot.value = copyAtStart.snapshot;
  else if (copyAtStart?.saved.summary) expectBoard(copyAtStart.saved.summary);
  if (!copyAtStart) void applyFirstVisit().then(showFirstRule);
  for (const comment of copyAtStart?.unsent ?? []) send(comment);
  effect(() => {
    const command = preferCommand();
    if (latest) queueMicrotask(() => send(command));
  });
  for (const condition of [mayPonder, isVisible]) condition.subscribe(() => session.wake());
  // A hidden tab's timers are slowed, so the game clock is checked when it is shown again.
  isVisible.subscribe(() => alarm !== undefined && queueMicrotask(() => send({ type: "tick" })));
  stored.reviewedElsewhere.subscribe((it) => it && send({ type: "recall_reviews", stored: it }));
  const maySend = (command: Command, isRestoring: boolean) =>
    hasLogFor(command, latest, isRestoring);
  session.listener = { restore, mayStep, maySend, onReply };
  void recall();
  void session.start();
}

/** `brought` is the stored game that the command is about, if there is one. */
export function send(command: Order, brought?: Copy | null): Promise<Reply | null> {
  if (brought) broughtBy.set(command, brought);
  const answered = session.request(command).catch(() => null);
  if (command.type === "comment") noteUnsentComments();
  return answered;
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

/** Without `setup`, the new game is set up like the one on the board. */
export function newGame(setup: MatchSetup | null = null): void {
  expectBoard(setup ?? snapshot.value.setup);
  send({ type: "new", setup });
  void session.retry();
}

export function resume(game: Copy): void {
  if (game.saved.summary) expectBoard(game.saved.summary);
  send(openCommand(game));
  void session.retry();
}

/** While Python loads, draws the empty grid that is likely to be the right one. */
export function expectBoard({ rule, size }: Pick<MatchSetup, "rule" | "size">): void {
  if (session.phase.value.name === "running") return;
  session.discard(({ type }) => type === "play");
  const empty = release.defaults.snapshot;
  snapshot.value = { ...empty, setup: { ...empty.setup, rule, size } };
}

function firstSetup(): MatchSetup {
  return { ...release.defaults.snapshot.setup, rule: settings.value.firstRule };
}

/** Names the first game's rule while Python loads, unless a link has already chosen the game. */
function showFirstRule(): void {
  const empty = release.defaults.snapshot;
  if (snapshot.value === empty) snapshot.value = { ...empty, setup: firstSetup() };
}

function preferCommand(): Command {
  return { type: "prefer", preferences: JSON.parse(preferences.value) };
}

function openCommand(game: Copy, left_at = game.leftAt): Command {
  const { record, state, mode_link } = game.saved;
  const command: Command = { type: "open", stored: { record, state }, mode_link, left_at };
  broughtBy.set(command, game);
  return command;
}

function restore(): Command[] {
  const game = current.value ?? copyAtStart;
  const leftAt = current.value ? Date.now() : game?.leftAt;
  if (recalled.value !== "none") {
    recalled.value = "none";
    void recall();
  }
  return [
    game ? openCommand(game, leftAt) : { type: "new", setup: firstSetup() },
    preferCommand(),
    ...restorers.flatMap((restorer) => restorer()),
  ];
}

function mayStep({ runs }: Job): boolean {
  return { always: true, in_view: isVisible.value, if_allowed: mayPonder.value }[runs];
}

function onReply(command: Command, reply: Reply): void {
  if (Object.keys(reply.events).length > 0) {
    void storeEvents(reply.events);
    protectWork();
  }
  if (reply.change) accept(command, reply.change);
  if (reply.refusal && !isCall(command)) refuse(command, reply.refusal);
  if (command.type === "comment") noteUnsentComments();
  clearTimeout(alarm);
  alarm = undefined;
  if (reply.alarm) alarm = setTimeout(() => send({ type: "tick" }), reply.alarm - Date.now());
  const isSettled = session.queue.value.every(
    (next) => ["seek", "recall"].includes(next.type) || isCall(next),
  );
  if (latest && isSettled) show(latest);
}

function isCall({ type }: Command): boolean {
  return type.endsWith("call");
}

/** Python cannot answer a page that is closing, so the next visit sends these again. */
function noteUnsentComments(): void {
  stored.noteUnsent(session.queue.value.filter((command) => command.type === "comment"));
}

function refuse(command: Command, refusal: Refusal): void {
  refused.value = { command, refusal };
  session.discard(({ type }) => type === "play"); // Queued taps were for another position.
  const game = broughtBy.get(command);
  if (!game || !refusal.code.startsWith("stored.")) return;
  if (game === copyAtStart) stored.setCopyAside();
  else void noteTrouble(game.key, refusal.code);
}

function accept(command: Command, change: Change): void {
  const { kind, levels } = change.snapshot.setup;
  const isNewOpponent = ["new", "next_level"].includes(command.type) && kind === "versus_ai";
  if (isNewOpponent && latest && typeof levels[1] === "number") {
    changeSettings({ level: levels[1] });
  }
  noteDisplaced(command, change);
  // A change that the player did not cause must not clear an error before it is read.
  const isPassive =
    ["prefer", "recall", "recall_reviews"].includes(command.type) ||
    (command.type === "step" && !isMove(change.snapshot)) ||
    (isCall(command) && change.game === "same" && change.snapshot.mode === latest?.mode);
  if (latest && !isPassive) refused.value = null;
  if (command.type === "new") started.value = change.snapshot;
  latest = change.snapshot;
  stored.keep(change, broughtBy.get(command));
  if (change.game !== "same") joiningSource.abort();
  if (change.game === "stored" && change.saved.source) void joinSource(change.saved.source);
}

function noteDisplaced(command: Command, change: Change): void {
  const left = current.value;
  if (change.game === "stored" || (command.type === "new" && command.setup)) {
    displaced.value = null;
  } else if (change.game === "new" && left?.saved.summary?.result === null) {
    const isLinkAfterLink = command.type === "link" && displaced.value?.by === "link";
    const game = { ...left, saved: { ...left.saved, mode_link: null }, leftAt: Date.now() };
    if (!isLinkAfterLink) displaced.value = { game, by: command.type };
    movesSinceDisplaced = 0;
  } else if (displaced.value && command.type === "play" && ++movesSinceDisplaced > 1) {
    displaced.value = null; // The player has moved on. Games still lists the other game.
  }
}

/** A large tree opens at once from its outline, and gets the rest from its file afterwards. */
async function joinSource(key: string): Promise<void> {
  joiningSource = new AbortController();
  const { signal } = joiningSource;
  isSourceMissing.value = false;
  const data = await stored.loadSource(key);
  if (data) await call("files.join_source", { data }, { signal }).catch(() => {});
  if (!signal.aborted) isSourceMissing.value = true; // Shown only if the tree is still partial.
}

function isMove(next: Snapshot): boolean {
  const { id, moves } = snapshot.value;
  return next.id === id && next.moves > moves && next.moves <= moves + 2;
}

function show(next: Snapshot): void {
  const before = snapshot.value;
  if (next === before) return;
  const played = isMove(next) && next.last?.point;
  if (played) landed.value = played;
  else if (next.last?.point !== landed.value) landed.value = null;
  snapshot.value = next;
  if (played && !next.is_silent) playStone();
  const isSameScene = next.id === before.id && next.mode === before.mode;
  if (isSameScene && next.cue && !before.cue) playCue(next.cue);
}

/** How the player is doing in a puzzle or a lesson. */
export function taskStatus(now: Snapshot): TaskStatus | null {
  if (now.mode === "puzzle") return now.puzzle.status;
  return now.mode === "lesson" ? now.lesson.status : null;
}
