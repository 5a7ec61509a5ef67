// The engine's worker: it starts Python, and passes the page's commands to the controller.

import type { Request } from "../messages";
import { answerRequests } from "./answering";
import { boot, type Engine, makeSnapshot } from "./start";

let engine: Engine;

answerRequests(async (request: Request) => {
  if ("makeSnapshot" in request) return makeSnapshot(request.makeSnapshot);
  if ("boot" in request) {
    engine = await boot(request.boot, request.memory);
    return null;
  }
  for (const archive of request.archives) engine.install(archive);
  const { data, ...command } = request.command;
  return JSON.parse(engine.handle(JSON.stringify(command), request.now, data));
});
