// A bot's own Python: a worker in a sandboxed frame, with no network and no storage.
// Nothing that comes back is trusted. Removing the frame ends whatever the bot has started.

import workerScript from "script:./bot.worker";
import frameScript from "script:./frame";
import type { EngineFiles } from "../../../python/assets";
import { extras } from "../../../python/extras";
import type { BotQuestion } from "../../../python/protocol";
import { PRELUDE } from "../../../python/python";
import { Watchdog } from "../../../python/watchdog";
import { type BotRequest, MOST_PRINTED_A_MOVE } from "./requests";

const START_MS = 60_000;

// The page's own policy applies as well, and allows the frame's script by its hash.
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

export class Sandbox {
  private readonly frame = document.createElement("iframe");
  private readonly channel = new MessageChannel();
  private printed = 0;
  private settle: (answer: { result: unknown } | { fault: string }) => void = () => {};
  isEnded = false;

  constructor(private readonly onPrint: (text: string) => void) {
    this.channel.port1.onmessage = ({ data }) => this.receive(data);
  }

  /** Rejects if Python does not start. The bot's source does not run yet. */
  async start(files: EngineFiles, source: string): Promise<void> {
    const failure = await extras.load();
    if (failure || !extras.zip || this.isEnded) throw failure ?? new Error("ended");
    const script = [PRELUDE, await files.runtime, workerScript];
    const { frame, channel } = this;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</${"script"}>`;
    frame.onload = () => frame.contentWindow?.postMessage(script, "*", [channel.port2]);
    // A compiled module cannot be sent to another origin.
    const [wasm, library, wheel] = await Promise.all([files.wasm, files.library, files.wheel]);
    if (!this.isEnded) document.body.append(frame);
    const sandbox = { wasm, library, wheel, extras: extras.zip, source };
    const answer = await this.request({ sandbox }, START_MS);
    if ("fault" in answer) throw new Error(answer.fault);
  }

  /** The bot's answer, as JSON for Python. A timeout or a crash ends the sandbox. */
  async ask({ link, is_new_game, seconds }: BotQuestion): Promise<string> {
    const answer = await this.request({ link, isNewGame: is_new_game }, seconds * 1000);
    if ("result" in answer && typeof answer.result === "string") return answer.result;
    this.end();
    return JSON.stringify({ fault: "bot.crashed", ...answer, result: null, values: { seconds } });
  }

  end(): void {
    this.isEnded = true;
    this.channel.port1.close();
    this.frame.remove();
    this.settle({ fault: "bot.crashed" });
  }

  private request(request: BotRequest, milliseconds: number) {
    const watchdog = new Watchdog(milliseconds, () => this.settle({ fault: "bot.slow" }));
    return new Promise<Parameters<Sandbox["settle"]>[0]>((resolve) => {
      this.settle = resolve;
      this.printed = 0;
      if (this.isEnded) this.end();
      this.channel.port1.postMessage(request);
    }).finally(() => watchdog.stop());
  }

  private receive(data: Record<string, unknown> | null): void {
    if (typeof data?.printed === "string") {
      this.onPrint(data.printed.slice(0, Math.max(0, MOST_PRINTED_A_MOVE - this.printed)));
      this.printed += data.printed.length || 1;
      if (this.printed <= MOST_PRINTED_A_MOVE) return;
      this.settle({ fault: "bot.flood" });
      this.end();
    } else {
      this.settle(data && "result" in data ? { result: data.result } : { fault: "bot.crashed" });
    }
  }
}
