// Divides the page into its core and its parts, which load when first needed. Each `index.tsx`
// that the core does not import is a part. A part takes what it shares with others from the core.

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { build } from "esbuild";
import { wordingPlugin } from "./wording.mjs";

const CORE = "src/main.tsx";

/** @param {import("esbuild").BuildOptions} common */
export async function bundlePage(common) {
  const options = { ...common, plugins: [wordingPlugin()] };
  const indexes = readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((path) => `src/${path.replaceAll("\\", "/")}`)
    .filter((path) => path.endsWith("/index.tsx"));
  const entryPoints = [CORE, ...indexes];
  const { inputs } = (await build({ ...options, entryPoints, metafile: true, write: false }))
    .metafile;
  const importsOf = (/** @type {string} */ path) =>
    (inputs[path]?.imports ?? []).filter(({ external }) => !external);
  const reach = (/** @type {string} */ entry) => {
    const found = new Set([entry]);
    for (const importer of found) for (const { path } of importsOf(importer)) found.add(path);
    return found;
  };

  const core = reach(CORE);
  const parts = indexes.filter((path) => !core.has(path));
  const uses = parts.flatMap((part) => [...reach(part)]);
  // Wording has no state, so each part that needs it can have a copy.
  const isPrivate = (/** @type {string} */ path) =>
    path.startsWith("wording:") || uses.indexOf(path) === uses.lastIndexOf(path);
  const own = uses.filter((path) => !core.has(path) && isPrivate(path));
  const shared = [...new Set(own.flatMap(importsOf).map(({ path }) => path))]
    .filter((path) => !own.includes(path))
    .sort();

  /** @type {import("esbuild").Plugin} */
  const fromCore = {
    name: "from-core",
    setup(bundler) {
      bundler.onResolve({ filter: /./ }, ({ path, importer }) => {
        const from = own.find((each) => importer.replaceAll("\\", "/").endsWith(`/${each}`));
        const target = importsOf(from ?? "").find(({ original }) => original === path);
        const index = shared.indexOf(target?.path ?? "");
        return index < 0 ? null : { path: `${index}`, namespace: "core" };
      });
      bundler.onLoad({ filter: /./, namespace: "core" }, ({ path }) => ({
        contents: `module.exports = gomoku.shared[${path}]`,
      }));
    },
  };
  const contents = [
    `import "./${CORE}";`,
    ...shared.map((path, index) => `import * as m${index} from "./${path}";`),
    `globalThis.gomoku = { shared: [${shared.map((_, index) => `m${index}`)}] };`,
  ].join("\n");
  await Promise.all([
    build({ ...options, stdin: { contents, resolveDir: "." }, entryNames: "page" }),
    build({
      ...options,
      entryPoints: parts.map((path) => ({
        in: path,
        out: `parts/${posix.dirname(path).slice(4)}`,
      })),
      globalName: "gomoku.part",
      plugins: [...options.plugins, fromCore],
    }),
  ]);
  inlineStyles(`${options.outdir}/parts`);
}

/** A part that imports CSS brings it in its script. The Content-Security-Policy allows this way. */
function inlineStyles(/** @type {string} */ folder) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  for (const path of files.filter((name) => name.endsWith(".css"))) {
    const [styles, script] = [`${folder}/${path}`, `${folder}/${path.replace(/css$/, "js")}`];
    const text = JSON.stringify(readFileSync(styles, "utf8"));
    const adopt = `{const s=new CSSStyleSheet;s.replaceSync(${text});document.adoptedStyleSheets.push(s)}`;
    writeFileSync(script, adopt + readFileSync(script, "utf8"));
    rmSync(styles);
  }
}
