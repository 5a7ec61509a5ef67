import type { Answer, Result } from "../messages";

/** Answers each request that is posted to this worker with its result, or with its error. */
export function answerRequests<Request>(handle: (request: Request) => Promise<Result>): void {
  const answer = (message: Answer) => self.postMessage(message);
  // The player gets the line of a traceback that names the error; the console gets all of it.
  const report = (error: unknown) => {
    console.warn(error);
    const lines = String(error).split("\n");
    answer({ error: lines.findLast((line) => /^[\w.]+: /.test(line)) ?? String(error) });
  };
  self.onmessage = ({ data }) => handle(data).then((result) => answer({ result }), report);
  self.onunhandledrejection = (event) => report(event.reason);
}
