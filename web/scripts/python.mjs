// Runs a Python script in Pyodide under Node, on this process's own standard streams.
// The script sees the folder given as --root as its working directory.
//
//   node python.mjs --root DIR [--library ZIP] [--wheel WHEEL] -- SCRIPT [ARGUMENT...]

import { readFileSync, readSync } from "node:fs";
import { parseArgs } from "node:util";
import { loadPyodide } from "pyodide";

const { values: options, positionals: argv } = parseArgs({
  allowPositionals: true,
  options: { root: { type: "string" }, library: { type: "string" }, wheel: { type: "string" } },
});

const RUN_SCRIPT = `
import pathlib, sys, traceback

def run(argv):
    sys.argv = list(argv)
    try:
        exec(compile(pathlib.Path(argv[0]).read_bytes(), argv[0], "exec"), {"__name__": "__main__"})
    except SystemExit as stop:
        return stop.code or 0
    except Exception:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
    return 0

run
`;

const O_NONBLOCK = 2048;

/**
 * Waits for input, unless Python has made its own end non-blocking.
 * @param {Uint8Array} buffer
 */
function read(buffer) {
  const stream = pyodide.FS.getStream(0);
  const isPolling = (stream.flags & O_NONBLOCK) !== 0;
  stream.flags &= ~O_NONBLOCK; // Emscripten lets Python set the flag, but not clear it.
  for (;;) {
    try {
      return readSync(0, buffer);
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
      // Pyodide retries EAGAIN by itself, but passes on its other name.
      if (isPolling) throw Object.assign(new Error(code), { code: "EWOULDBLOCK" });
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

// Node would print the line at fault, which in Pyodide's bundle is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

// Bytecode without column numbers is smaller. Tracebacks keep their line numbers.
const env = { PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env, stdLibURL: options.library });
process.stdin.pause(); // Node makes a pipe non-blocking when it first opens it as a stream.
pyodide.setStdin({ read });
if (options.wheel) {
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(new Uint8Array(readFileSync(options.wheel)), "wheel", { extractDir });
}
pyodide.mountNodeFS("/root", options.root ?? ".");
pyodide.FS.chdir("/root");
// Otherwise the working directory comes first, and its sources would hide the compiled wheel.
pyodide.runPython("import sys; sys.path.remove('')");
process.exit(pyodide.runPython(RUN_SCRIPT)(argv));
