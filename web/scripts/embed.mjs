// Bundles <gomoku-board> as one script, with its styles and only the wording that it uses.

import { build } from "esbuild";
import { wordingPlugin } from "./wording.mjs";

/** @param {import("esbuild").BuildOptions} options */
export async function bundleEmbed(options) {
  const styles = await build({ ...options, entryPoints: ["src/embed/embed.css"], write: false });
  await build({
    ...options,
    entryPoints: { embed: "src/embed/main.tsx" },
    // The page that loads it may be in any encoding.
    charset: "ascii",
    banner: {
      js: "/*! Gomoku and Preact are under the MIT licence. See licences.txt on the site. */",
    },
    define: { STYLES: JSON.stringify(styles.outputFiles[0]?.text) },
    plugins: [wordingPlugin],
  });
}
