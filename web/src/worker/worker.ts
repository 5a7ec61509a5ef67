// Starts Pyodide from the bytes that the page posts, and passes commands to the controller.

import { inflate } from "../engine/inflate";
import type { Answer, Boot, Request } from "../engine/messages";

const INDEX_URL = "file:///pyodide/";

const START_CONTROLLER = `
import micropip
await micropip.install("emfs:" + wheel_path, deps=False)

from gomoku_core.controller import Controller
controller = Controller()

lambda command, now, data=None: controller.handle_json(command, now, data.to_bytes() if data else b"")
`;

let handle: (command: string, now: number, data?: Uint8Array) => string;

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  try {
    if ("boot" in data) {
      handle = await boot(data.boot);
      answer({ reply: null });
    } else {
      const { data: bytes, ...command } = data.command;
      answer({ reply: JSON.parse(handle(JSON.stringify(command), data.now, bytes)) });
    }
  } catch (error) {
    report(error);
  }
};

self.onunhandledrejection = (event) => report(event.reason);

function answer(message: Answer): void {
  self.postMessage(message);
}

/** The player gets the line of a traceback that names the error; the console gets all of it. */
function report(error: unknown): void {
  console.warn(error);
  const lines = String(error).split("\n");
  answer({ error: lines.findLast((line) => /^[\w.]+: /.test(line)) ?? String(error) });
}

async function boot({ wasm, library, wheel, wheelName }: Boot): Promise<typeof handle> {
  // The worker has no network. These two answer all that the loader asks for.
  self.fetch = async (url) => {
    if (`${url}` === `${INDEX_URL}python_stdlib.zip`) return inflate(library);
    if (`${url}` === `${INDEX_URL}pyodide.asm.wasm`) return new Response();
    throw new TypeError(`The engine has no file ${url}`);
  };
  WebAssembly.instantiateStreaming = (_, imports) => {
    const instantiated = WebAssembly.instantiate(wasm, imports);
    instantiated.catch(report); // The loader would swallow this and hang.
    return instantiated;
  };

  const pyodide = await runtime.start(INDEX_URL);
  const wheelPath = `/tmp/${wheelName}`;
  pyodide.FS.writeFile(wheelPath, wheel);
  pyodide.globals.set("wheel_path", wheelPath);
  return pyodide.runPythonAsync(START_CONTROLLER);
}
