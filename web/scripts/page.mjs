// Bundles the page twice: split into modules for the site, and whole for the single file.

import { writeFileSync } from "node:fs";
import { basename, relative, resolve } from "node:path";
import { build } from "esbuild";
import { wordingPlugin } from "./wording.mjs";

const MAIN = "src/main.tsx";

/**
 * esbuild makes a chunk for each combination of features that share a file, which would scatter
 * Play over dozens of requests. Once every feature imports all of Play, Play is one chunk.
 * @type {import("esbuild").Plugin}
 */
const playInOneChunk = {
  name: "play-in-one-chunk",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: relative(".", resolve(resolveDir, path)), namespace: "feature" }
        : null,
    );
    bundler.onLoad({ filter: /./, namespace: "feature" }, ({ path }) => ({
      contents: `import "./${MAIN}"; import "styles:features"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: ".",
    }));
  },
};

/**
 * Provides `script:` imports, and collects their texts for the Content-Security-Policy to allow.
 * @param {import("esbuild").BuildOptions} options
 * @param {Set<string>} texts
 * @returns {import("esbuild").Plugin}
 */
function scriptsAsText(options, texts) {
  return {
    name: "scripts-as-text",
    setup(bundler) {
      bundler.onResolve({ filter: /^script:/ }, ({ path, resolveDir }) => ({
        path: relative(".", resolve(resolveDir, path.replace("script:", ""))),
        namespace: "script",
      }));
      bundler.onLoad({ filter: /./, namespace: "script" }, async ({ path }) => {
        const { outputFiles } = await build({
          ...options,
          entryPoints: [`./${path}`],
          write: false,
        });
        const contents = outputFiles[0]?.text ?? "";
        texts.add(contents);
        return { contents, loader: "text" };
      });
    },
  };
}

/**
 * On the site, the styles of all features load together with the first of them.
 * @param {import("esbuild").BuildOptions} options
 * @returns {Promise<import("esbuild").Plugin>}
 */
async function featureStyles(options) {
  /** @type {import("esbuild").Plugin} */
  const withoutPlay = {
    name: "without-play",
    setup(bundler) {
      bundler.onLoad({ filter: /app.styles.index\.css$/ }, () => ({ contents: "", loader: "css" }));
    },
  };
  const plugins = [...(options.plugins ?? []), withoutPlay];
  const { outputFiles } = await build({ ...options, plugins, write: false });
  const styles = outputFiles.find(({ path }) => path.endsWith(".css"))?.text;
  const contents = `const sheet = new CSSStyleSheet();
    sheet.replaceSync(${JSON.stringify(styles)});
    document.adoptedStyleSheets = [sheet];`;
  return {
    name: "feature-styles",
    setup(bundler) {
      bundler.onResolve({ filter: /^styles:/ }, ({ path }) => ({ path, namespace: "styles" }));
      bundler.onLoad({ filter: /./, namespace: "styles" }, () => ({ contents }));
    },
  };
}

/** @param {import("esbuild").BuildOptions} common */
export async function bundlePage(common) {
  const scripts = new Set();
  const plugins = [wordingPlugin, scriptsAsText(common, scripts)];
  const options = { ...common, entryPoints: { page: MAIN }, plugins };
  await build(options);
  await build({ ...common, entryPoints: { play: "src/app/styles/index.css" } });
  const { metafile } = await build({
    ...options,
    outdir: `${common.outdir}/modules`,
    format: "esm",
    splitting: true,
    metafile: true,
    loader: { ...common.loader, ".css": "empty" },
    plugins: [...options.plugins, playInOneChunk, await featureStyles(options)],
  });
  const outputs = Object.entries(metafile.outputs);
  const main = outputs.find(([, { entryPoint }]) => entryPoint === MAIN);
  const imported = main?.[1].imports.filter(({ kind }) => kind === "import-statement") ?? [];
  const play = ["page.js", ...imported.map(({ path }) => basename(path))];
  const features = outputs
    .filter(([, { entryPoint }]) => !entryPoint?.startsWith("wording:"))
    .map(([path]) => basename(path))
    .filter((name) => !play.includes(name));
  const wording = outputs.flatMap(([path, { entryPoint }]) => {
    const language = entryPoint?.match(/^wording:first-(.+)/)?.[1];
    return language ? [[language, basename(path)]] : [];
  });
  const summary = { play, features, wording, scripts: [...scripts].sort() };
  writeFileSync(`${common.outdir}/modules.json`, JSON.stringify(summary));
}
