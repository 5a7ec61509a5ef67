// Answers the page's requests, and passes its commands to the controller or its questions to a bot.

import type { Answer, Request, Result } from "../messages";
import { type Bot, startBot } from "./bot";
import { boot, type Engine, makeSnapshot } from "./start";

let engine: Engine;
let bot: Bot;

self.onmessage = ({ data }: MessageEvent<Request>) =>
  handle(data).then((result) => answer({ result }), report);

self.onunhandledrejection = (event) => report(event.reason);

async function handle(request: Request): Promise<Result> {
  if ("makeSnapshot" in request) return makeSnapshot(request.makeSnapshot);
  if ("boot" in request) {
    engine = await boot(request.boot, request.memory);
    return null;
  }
  if ("sandbox" in request) {
    bot = await startBot(request.sandbox, request.mostPrinted, (printed) =>
      self.postMessage({ printed }),
    );
    return null;
  }
  if ("link" in request) return bot(request.link, request.isNewGame);
  for (const archive of request.archives) engine.install(archive);
  const { data, ...command } = request.command;
  return JSON.parse(engine.handle(JSON.stringify(command), request.now, data));
}

function answer(message: Answer): void {
  self.postMessage(message);
}

/** The player gets the line of a traceback that names the error; the console gets all of it. */
function report(error: unknown): void {
  console.warn(error);
  const lines = String(error).split("\n");
  answer({ error: lines.findLast((line) => /^[\w.]+: /.test(line)) ?? String(error) });
}
