// Passes Python's questions to the bot that the player has started, and to no other.

import { effect, signal } from "@preact/signals";
import { inMode, observe, send, session } from "../../game/game";
import { page } from "../../game/navigation";
import type { BotQuestion, RunBot } from "../../python/protocol";
import { Sandbox } from "./sandbox/sandbox";

const MOST_OUTPUT = 20_000;

/** The end of what the bot has printed. */
export const output = signal("");
export const isStarting = signal(false);
export const hasFailed = signal(false);

interface Run {
  command: RunBot;
  source: string;
  /** Whether Python has taken the command. */
  isUnderWay: boolean;
  sandbox?: Sandbox;
  asked?: number;
}

let current: Run | null = null;

export function run(source: string, command: RunBot): void {
  end();
  output.value = "";
  hasFailed.value = false;
  current = { command, source, isUnderWay: false };
  send(command);
}

export function stop(): void {
  if (current?.isUnderWay) send({ type: "stop" });
  end();
}

function end(): void {
  current?.sandbox?.end();
  current = null;
  isStarting.value = false;
}

observe((command, { change }) => {
  const isStoppedEarly = !current && command.type === "run_bot" && change;
  if (isStoppedEarly) send({ type: "stop" });
  if (!current) return;
  current.isUnderWay ||= command === current.command;
  if (!current.isUnderWay || !change) return;
  const { snapshot } = change;
  if (snapshot.mode !== "workshop" || !snapshot.workshop.is_running) return end();
  const { question } = snapshot.workshop;
  if (question && question.id !== current.asked) void answer(current, question);
});

// A bot runs only with its source in view.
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
    output.value = (output.value + text).slice(-MOST_OUTPUT);
  });
  isStarting.value = true;
  await run.sandbox.start(session.files, run.source);
  if (current === run) isStarting.value = false;
  return run.sandbox;
}
