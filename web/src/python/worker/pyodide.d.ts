declare module "pyodide/pyodide.asm.mjs" {
  type Options = NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>;
  const createPyodideModule: Options["createPyodideModule"];
  export default createPyodideModule;
}

/** The exports of runtime.ts, which the page puts in front of worker.ts in one script. */
declare const runtime: typeof import("./runtime");
