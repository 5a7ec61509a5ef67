// Runs one file of TypeScript unit tests with Node's test runner:  node scripts/test.mjs FILE

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { wordingPlugin } from "./wording.mjs";

const folder = mkdtempSync(join(tmpdir(), "gomoku-test-"));
const outfile = join(folder, "test.mjs");
process.on("exit", () => rmSync(folder, { recursive: true }));
process.setSourceMapsEnabled(true);
await build({
  entryPoints: process.argv.slice(2),
  outfile,
  bundle: true,
  platform: "node",
  format: "esm",
  sourcemap: "inline",
  loader: { ".py": "text", ".css": "empty" },
  plugins: [wordingPlugin],
});
await import(pathToFileURL(outfile).href);
