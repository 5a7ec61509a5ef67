// Bundles the page, the embedded board, the workers and Pyodide's JavaScript:  node bundle.mjs OUTPUT_FOLDER

import { build } from "esbuild";
import { bundleEmbed } from "./embed.mjs";
import { bundlePage } from "./page.mjs";

/** @type {import("esbuild").BuildOptions} */
const common = {
  outdir: process.argv[2],
  bundle: true,
  format: "iife",
  minify: true,
  charset: "utf8",
  legalComments: "none", // The licences ship whole, in a file of their own.
  loader: { ".py": "text" },
  logLevel: "warning",
  target: ["chrome112", "firefox113", "safari16.4"],
};

await Promise.all([
  bundlePage(common),
  bundleEmbed(common),
  build({
    ...common,
    entryPoints: {
      preload: "src/wording/preload.ts",
      worker: "src/python/worker/worker.ts",
      "service-worker": "src/offline/service-worker.ts",
    },
  }),
  // A browser too old for the rest must still be able to read this one.
  build({ ...common, entryPoints: ["src/app/support.ts"], target: "es2015" }),
  // A classic script, because Chromium refuses module workers on a file:// page.
  build({
    ...common,
    entryPoints: { pyodide: "src/python/worker/runtime.ts" },
    globalName: "runtime",
    external: ["node:*", "ws"],
    define: { "import.meta.url": '"file:///pyodide/"' },
  }),
]);
