// Passes Python's questions to the bot that the player has started, and to no other.

import { effect, signal } from "@preact/signals";
import { act, inMode, send, session, snapshot } from "../../game/game";
import { page } from "../../game/navigation";
import type { BotQuestion, RunBot } from "../../python/protocol";
import { opened } from "./bots";
import { Sandbox } from "./sandbox/sandbox";

const MAX_OUTPUT = 20_000;

/** The end of what the bot has printed. */
export const output = signal("");
export const isStarting = signal(false);
export const hasFailed = signal(false);

interface Run {
  source: string;
  /** Whether Python has taken the command. */
  isUnderWay: boolean;
  sandbox?: Sandbox;
  asked?: number;
}

let current: Run | null = null;
let hasRun = false;

export async function run(source: string, command: RunBot): Promise<void> {
  reset();
  const started: Run = { source, isUnderWay: false };
  [current, hasRun] = [started, true];
  await send(command);
  started.isUnderWay = true;
  if (current) follow();
  else act("stop"); // It was stopped before Python had taken the command.
}

export function stop(): void {
  if (current?.isUnderWay) send({ type: "stop" });
  end();
}

/** Ends the run, and forgets what the page has shown of it. */
function reset(): void {
  end();
  output.value = "";
  hasFailed.value = false;
}

function end(): void {
  current?.sandbox?.end();
  current = null;
  isStarting.value = false;
}

snapshot.subscribe(() => queueMicrotask(follow));

// What runs, and any result or error beside it, must belong to the bot that the editor shows.
opened.subscribe(() => {
  if (hasRun) queueMicrotask(() => act("reset"));
  reset();
});

function follow(): void {
  const workshop = inMode("workshop")?.workshop;
  if (!current?.isUnderWay) return;
  if (!workshop?.is_running) end();
  else if (workshop.question && workshop.question.id !== current.asked) {
    void answer(current, workshop.question);
  }
}

// A bot runs only while its game is in view.
effect(() => {
  if (page.value && inMode("workshop")?.workshop.is_running) queueMicrotask(stop);
});

async function answer(run: Run, question: BotQuestion): Promise<void> {
  run.asked = question.id;
  try {
    const text = await (await sandboxFor(run)).ask(question);
    if (current === run) send({ type: "bot_answer", question: question.id, text });
  } catch (error) {
    if (current !== run) return;
    console.warn(`The sandbox did not start: ${error}`);
    hasFailed.value = true;
    stop();
  }
}

async function sandboxFor(run: Run): Promise<Sandbox> {
  if (run.sandbox && !run.sandbox.isEnded) return run.sandbox;
  if (!session.files) throw new Error("no engine");
  run.sandbox = new Sandbox((text) => {
    output.value = (output.value + text).slice(-MAX_OUTPUT);
  });
  isStarting.value = true;
  await run.sandbox.start(session.files, run.source);
  if (current === run) isStarting.value = false;
  return run.sandbox;
}
