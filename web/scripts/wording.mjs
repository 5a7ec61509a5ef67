// `import wording from "wording:page+rules"` gives those topics' entries, by language.

import { readdirSync, readFileSync } from "node:fs";

const LOCALES = "../gomoku_core/locales";
const LANGUAGES = readdirSync(LOCALES).filter((name) => !name.startsWith("."));

/**
 * @param {RegExp} keys Only these are kept.
 * @returns {import("esbuild").Plugin}
 */
export function wordingPlugin(keys = /./) {
  const entriesOf = (/** @type {string} */ language, /** @type {string} */ topic) =>
    Object.entries(JSON.parse(readFileSync(`${LOCALES}/${language}/${topic}.json`, "utf8")));
  return {
    name: "wording",
    setup(bundler) {
      bundler.onResolve({ filter: /^wording:/ }, ({ path }) => ({
        path: path.replace("wording:", ""),
        namespace: "wording",
      }));
      bundler.onLoad({ filter: /./, namespace: "wording" }, ({ path }) => {
        const catalogues = LANGUAGES.map((language) => {
          const entries = path.split("+").flatMap((topic) => entriesOf(language, topic));
          return [language, Object.fromEntries(entries.filter(([key]) => keys.test(key)))];
        });
        return { contents: JSON.stringify(Object.fromEntries(catalogues)), loader: "json" };
      });
    },
  };
}
