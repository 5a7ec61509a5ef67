// Pyodide's JavaScript, bundled apart from ours so that it stays cached from release to release.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

type Options = NonNullable<Parameters<typeof loadPyodide>[0]>;

export const LIBRARY = `/lib/python${info.python.split(".", 2).join(".")}`;

/** Starts Pyodide, which fetches its WebAssembly and its standard library from `indexURL`. */
export function start(indexURL: string, options: Options) {
  // With no packages listed, micropip has nothing that it could ask a CDN for.
  const lockFileContents = { info, packages: {} } as Options["lockFileContents"];
  return loadPyodide({
    ...options,
    indexURL,
    packageBaseUrl: indexURL,
    lockFileContents,
    createPyodideModule,
  });
}
