import { release } from "../release";
import { type EngineFiles, fileName } from "./assets";
import { EngineFailure, type FailureKind } from "./failure";
import type { Answer, Order, Request } from "./messages";
import type { Reply } from "./protocol";
import { Watchdog } from "./watchdog";

const BOOT_MS = 60_000;

// Runs before Pyodide's code. Pyodide refuses a classic worker, which it knows by importScripts;
// and its guard against an iPadOS crash reads maxTouchPoints, which only the page has.
const PRELUDE = `self.importScripts = undefined;
Object.defineProperty(navigator, "maxTouchPoints", { value: ${Number(navigator.maxTouchPoints)} });
`;

/** One worker with Python in it. It is asked one thing at a time. */
export class Python {
  private readonly scriptUrl: string;
  private readonly worker: Worker;
  /** An error that the worker raised between requests. */
  private lastError: string | null = null;

  /** Needs only the two scripts, so the browser parses them while the rest downloads. */
  static async spawn({ runtime, worker }: EngineFiles): Promise<Python> {
    return new Python([PRELUDE, await runtime, await worker]);
  }

  private constructor(script: BlobPart[]) {
    // A blob worker runs from file:// too, and is bound by the page's Content-Security-Policy.
    this.scriptUrl = URL.createObjectURL(new Blob(script, { type: "text/javascript" }));
    this.worker = new Worker(this.scriptUrl);
    this.worker.addEventListener("error", (event) => {
      this.lastError = event.message ?? "";
    });
  }

  async boot(files: EngineFiles): Promise<void> {
    const [wasm, library, wheel] = await Promise.all([files.wasm, files.library, files.wheel]);
    const boot = { wasm, library, wheel, wheelName: fileName(release.assets.wheel) };
    await this.request({ boot }, BOOT_MS, "start");
  }

  /** Rejects with an `EngineFailure` if Python raises, or gives no answer in time. */
  async ask(command: Order, milliseconds: number): Promise<Reply> {
    return (await this.request({ command, now: Date.now() }, milliseconds, "crash")) as Reply;
  }

  terminate(): void {
    this.worker.terminate();
    URL.revokeObjectURL(this.scriptUrl);
  }

  private request(request: Request, milliseconds: number, kind: FailureKind) {
    let watchdog: Watchdog | undefined;
    return new Promise<Reply | null>((resolve, reject) => {
      const fail = (detail: string) => reject(new EngineFailure(kind, detail));
      watchdog = new Watchdog(milliseconds, () => fail(`no answer in ${milliseconds / 1000} s`));
      this.worker.onerror = (event) => fail(event.message ?? "");
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) =>
        "error" in data ? fail(data.error) : resolve(data.reply);
      if (this.lastError === null) this.worker.postMessage(request);
      else fail(this.lastError);
    }).finally(() => watchdog?.stop());
  }
}
