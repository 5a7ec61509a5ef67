import { type EngineFiles, fileName } from "./assets";
import { type Archive, chardet, extras } from "./extras";
import { EngineFailure, type FailureKind } from "./failure";
import { dropSnapshot, loadSnapshot } from "./memory-snapshot";
import type { Answer, Bytes, Missing, Order, Request, Result, Runtime } from "./messages";
import type { Reply } from "./protocol";
import { release } from "./release";
import { Watchdog } from "./watchdog";

const BOOT_MS = 60_000;
const RESTORE_MS = 15_000;

// Runs before Pyodide's code. Pyodide refuses a classic worker, which it detects by importScripts;
// and its guard against an iPadOS crash reads maxTouchPoints, which only the page has.
export const PRELUDE = `self.importScripts = undefined;
Object.defineProperty(navigator, "maxTouchPoints", { value: ${Number(navigator.maxTouchPoints)} });
`;

/** Compiled once, so that a later worker also gets the code that the browser has optimised. */
const compiled = new WeakMap<Bytes, Promise<WebAssembly.Module>>();

async function runtimeOf(files: EngineFiles): Promise<Runtime> {
  const bytes = await files.wasm;
  const wasm = compiled.get(bytes) ?? WebAssembly.compile(bytes);
  compiled.set(bytes, wasm);
  return {
    wasm: await wasm,
    library: await files.library,
    wheel: await files.wheel,
    wheelName: fileName(release.assets.wheel).replace(/\.bin$/, ""),
  };
}

/** One worker with Python in it. It is asked one thing at a time. */
export class Python {
  /** The archive that the last command needed and did not have. */
  missing = extras;
  private readonly scriptUrl: string;
  private readonly worker: Worker;
  /** An error that the worker raised between requests. */
  private lastError: string | null = null;
  private readonly installed = new Set<Archive>();
  private rejectRequest: (detail: string) => void = () => {};

  /** Starts from the memory snapshot if there is one that works, and otherwise from scratch. */
  static async start(files: EngineFiles, name = "engine"): Promise<Python> {
    const start = async (memory: Promise<Blob | null> | null) => {
      const python = await Python.spawn(files, name);
      try {
        const [boot, blob] = [await runtimeOf(files), await memory];
        // In WebKit, the worker of a page that was opened from disk cannot read a Blob.
        const request = {
          boot,
          memory: blob && release.singleFile ? await blob.arrayBuffer() : blob,
        };
        await python.request(request, request.memory ? RESTORE_MS : BOOT_MS, "start");
        return python;
      } catch (error) {
        python.terminate();
        throw error;
      }
    };
    const memory = loadSnapshot();
    return start(memory).catch(async (error) => {
      await runtimeOf(files); // Rethrows a failed download, which is not the snapshot's fault.
      if (!(await memory)) throw error;
      console.warn(`The memory snapshot is dropped: ${error.message}`);
      dropSnapshot();
      return start(null);
    });
  }

  /** Makes a memory snapshot in a worker of its own. Aborting `signal` ends that worker. */
  static async makeSnapshot(files: EngineFiles, signal: AbortSignal): Promise<Blob> {
    const request = { makeSnapshot: await runtimeOf(files) };
    const python = await Python.spawn(files, "snapshot");
    signal.addEventListener("abort", () => python.terminate());
    try {
      signal.throwIfAborted();
      return await python.request<Blob>(request, BOOT_MS, "start");
    } finally {
      python.terminate();
    }
  }

  /** Needs only the two scripts, so the browser parses them while the rest downloads. */
  private static async spawn({ runtime, worker }: EngineFiles, name: string): Promise<Python> {
    return new Python([PRELUDE, await runtime, await worker], name);
  }

  private constructor(script: BlobPart[], name: string) {
    // A blob worker runs from file:// too, and is bound by the page's Content-Security-Policy.
    this.scriptUrl = URL.createObjectURL(new Blob(script, { type: "text/javascript" }));
    this.worker = new Worker(this.scriptUrl, { name });
    this.worker.addEventListener("error", (event) => {
      this.lastError = event.message ?? "";
    });
  }

  /**
   * Gives null, with nothing changed, if the command needs an archive that has not loaded.
   * Rejects with an `EngineFailure` if Python raises, or gives no answer in time.
   */
  async ask(command: Order, milliseconds: number): Promise<Reply | null> {
    const added = [extras, chardet].filter((each) => each.zip && !this.installed.has(each));
    for (const archive of added) this.installed.add(archive);
    const request = {
      command,
      now: Date.now(),
      archives: added.flatMap(({ zip }) => (zip ? [zip] : [])),
    };
    const result = await this.request<Reply | Missing>(request, milliseconds, "crash");
    if (!("missing" in result)) return result;
    this.missing = result.missing === "chardet" ? chardet : extras;
    if (!this.installed.has(this.missing)) return null;
    throw new EngineFailure("crash", `ModuleNotFoundError: ${result.missing}`);
  }

  terminate(): void {
    this.worker.terminate();
    this.rejectRequest("ended");
    URL.revokeObjectURL(this.scriptUrl);
  }

  private request<T extends Result>(request: Request, milliseconds: number, kind: FailureKind) {
    let watchdog: Watchdog | undefined;
    return new Promise<T>((resolve, reject) => {
      const fail = (detail: string) => reject(new EngineFailure(kind, detail));
      this.rejectRequest = fail;
      watchdog = new Watchdog(milliseconds, () => fail(`no answer in ${milliseconds / 1000} s`));
      this.worker.onerror = (event) => fail(event.message ?? "");
      this.worker.onmessage = ({ data }: MessageEvent<Answer>) =>
        "error" in data ? fail(data.error) : resolve(data.result as T);
      if (this.lastError === null) this.worker.postMessage(request);
      else fail(this.lastError);
    }).finally(() => watchdog?.stop());
  }
}
