// The worker in a bot's sandbox.

import type { SandboxFiles } from "../messages";
import { entries, write } from "./files";
import { load, SITE_PACKAGES } from "./start";

const MOST_MEMORY_BYTES = 256 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;

const START = `
from gomoku_core.bots.sandbox import start
start(source).answer
`;

export type Bot = (link: string, isNewGame: boolean) => string;

export async function startBot(
  files: SandboxFiles,
  mostPrinted: number,
  print: (text: string) => void,
): Promise<Bot> {
  limitMemory();
  const wasm = await WebAssembly.compile(files.wasm);
  const { pyodide, wheel } = await load({ ...files, wasm }, { jsglobals: {} });
  write(pyodide.FS, SITE_PACKAGES, entries(wheel));
  write(pyodide.FS, runtime.LIBRARY, entries(files.extras));

  let printed = 0;
  const decoder = new TextDecoder();
  const output = {
    // The page ends a bot that passes the limit. Meanwhile, no more output is posted.
    write(bytes: Uint8Array) {
      if (printed <= mostPrinted) {
        const text = decoder.decode(bytes.slice(0, 4 * mostPrinted + 4), { stream: true });
        printed += text.length;
        print(text);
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
  const answer: Bot = pyodide.runPython(START);
  return (link, isNewGame) => {
    printed = 0;
    return answer(link, isNewGame);
  };
}

/** When its memory cannot grow, Python raises MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages: number) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY_BYTES) throw new RangeError();
    return grow.call(this, pages);
  };
}
