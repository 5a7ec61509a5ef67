// The worker in a bot's sandbox.

import { answerRequests } from "../../../python/worker/answering";
import { entries, write } from "../../../python/worker/files";
import { load, SITE_PACKAGES } from "../../../python/worker/start";
import { type BotFiles, type BotRequest, MOST_PRINTED_A_MOVE } from "./requests";

const MOST_MEMORY_BYTES = 256 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

const START = `
from gomoku_core.bots.sandbox import start
start(source).answer
`;

let askBot: (link: string, isNewGame: boolean) => string;
let printed = 0;

answerRequests(async (request: BotRequest) => {
  printed = 0;
  if ("link" in request) return askBot(request.link, request.isNewGame);
  await start(request.sandbox);
  return null;
});

async function start(files: BotFiles): Promise<void> {
  limitMemory();
  const wasm = await WebAssembly.compile(files.wasm);
  const { pyodide, wheel } = await load({ ...files, wasm }, { jsglobals: {} });
  write(pyodide.FS, SITE_PACKAGES, entries(wheel));
  write(pyodide.FS, runtime.LIBRARY, entries(files.extras));

  const decoder = new TextDecoder();
  const output = {
    // The page ends a bot that passes the limit. Meanwhile, no more output is posted.
    write(bytes: Uint8Array) {
      if (printed <= MOST_PRINTED_A_MOVE) {
        const text = decoder.decode(bytes.slice(0, 4 * MOST_PRINTED_A_MOVE + 4), { stream: true });
        printed += text.length;
        self.postMessage({ printed: text });
      }
      return bytes.length;
    },
  };
  // WebKit can end a worker only while it runs JavaScript, which polling this buffer makes it do.
  pyodide.setInterruptBuffer(new Uint8Array(1));
  pyodide.setStdout(output);
  pyodide.setStderr(output);
  pyodide.setStdin({ stdin: () => null });
  pyodide.globals.set("source", files.source);
  askBot = pyodide.runPython(START);
}

/** When its memory cannot grow, Python raises MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}
