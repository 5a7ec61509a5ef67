// Starts Python from the bytes that the page posts: from scratch, or from a snapshot of its memory.

import { inflate } from "../gzip";
import type { Bytes, Runtime } from "../messages";
import { entries, write } from "./files";
import { sealed, unsealed } from "./memory";

const INDEX_URL = "file:///pyodide/";
export const SITE_PACKAGES = `${runtime.LIBRARY}/site-packages`;

const INSTALL_WHEEL = `
import micropip
await micropip.install("emfs:" + wheel_path, deps=False)
`;

// This runs before the snapshot is made, so no module may draw a random value on import.
const IMPORT_MODULES = `
import gc, importlib
for path in paths.split():
    importlib.import_module(path.removesuffix(".pyc").removesuffix("/__init__").replace("/", "."))
gc.collect()
`;

const START_CONTROLLER = `
import importlib, json, random, sys
from gomoku_core.controller import Controller
from gomoku_core.deferred import SubmoduleFinder

random.seed()
sys.meta_path.append(SubmoduleFinder)
controller = Controller()

def handle(command, now, data=None):
    try:
        return controller.handle_json(command, now, data.to_bytes() if data else b"")
    except ModuleNotFoundError as error:
        return json.dumps({"missing": error.name})

handle
`;

export interface Engine {
  handle(command: string, now: number, data?: Uint8Array): string;
  install(archive: Bytes): void;
}

export async function boot(files: Runtime, memory: Blob | ArrayBuffer | null): Promise<Engine> {
  const options = memory ? { _loadSnapshot: unsealed(memory) } : {};
  const { pyodide, wheel } = await load(files, options);
  if (memory) {
    write(pyodide.FS, SITE_PACKAGES, entries(wheel)); // A snapshot holds no files.
  } else {
    pyodide.FS.writeFile(`/tmp/${files.wheelName}`, wheel, { canOwn: true });
    pyodide.globals.set("wheel_path", `/tmp/${files.wheelName}`);
    await pyodide.runPythonAsync(INSTALL_WHEEL);
  }
  const install = (archive: Bytes) => {
    write(pyodide.FS, runtime.LIBRARY, entries(archive));
    pyodide.runPython("importlib.invalidate_caches()");
  };
  return { handle: pyodide.runPython(START_CONTROLLER), install };
}

/** Python's memory, with the wheel's modules imported and no controller made yet. */
export async function makeSnapshot(files: Runtime): Promise<Blob> {
  const { pyodide, wheel } = await load(files, { _makeSnapshot: true });
  write(pyodide.FS, SITE_PACKAGES, entries(wheel));
  const paths = Array.from(entries(wheel), ([path]) => path);
  pyodide.globals.set("paths", paths.filter((path) => path.endsWith(".pyc")).join(" "));
  pyodide.runPython(IMPORT_MODULES);
  return sealed(pyodide.makeMemorySnapshot() as Bytes);
}

export async function load(
  files: Omit<Runtime, "wheelName">,
  options: Parameters<typeof runtime.start>[1],
) {
  // Pyodide has no option to pass its WebAssembly or its library as bytes, and always fetches them.
  // It gets empty responses here, and the content from `instantiateStreaming` and `fsInit` below.
  self.fetch = async (url) => {
    if (`${url}`.startsWith(INDEX_URL)) return new Response();
    throw new TypeError(`The engine has no file ${url}`);
  };
  // The loader would swallow a failure to instantiate, and hang.
  const failure = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(files.wasm, imports);
      instance.catch(reject);
      return { module: files.wasm, instance: await instance };
    };
  });

  const [library, wheel] = await Promise.all([inflate(files.library), inflate(files.wheel)]);
  const started = runtime.start(INDEX_URL, {
    ...options,
    env: { PYTHONPATH: runtime.LIBRARY },
    fsInit: async (fs) => write(fs, runtime.LIBRARY, entries(library)),
  });
  return { pyodide: await Promise.race([started, failure]), wheel };
}
