// Compiles the ICU messages in gomoku_core/locales, so that the page needs no parser.
// `import catalogues from "wording:all"` gives them by language, and then by key.

import { readdirSync, readFileSync } from "node:fs";
import compile from "icu-minify/compile";

const LOCALES = "../gomoku_core/locales";
const LANGUAGES = readdirSync(LOCALES).filter((name) => !name.startsWith("."));

/**
 * @param {(key: string, topic: string) => boolean} isWanted
 * @returns {import("esbuild").Plugin}
 */
export function wordingPlugin(isWanted = (_, topic) => topic !== "cli") {
  const messagesOf = (/** @type {string} */ language) =>
    readdirSync(`${LOCALES}/${language}`).flatMap((file) =>
      Object.entries(JSON.parse(readFileSync(`${LOCALES}/${language}/${file}`, "utf8")))
        .filter(([key]) => isWanted(key, file.replace(".json", "")))
        .map(([key, message]) => [key, compile(message)]),
    );
  // English comes first, so it stands in for any message that a language lacks.
  const catalogueOf = (/** @type {string} */ language) =>
    Object.fromEntries(["en", language].flatMap(messagesOf));
  return {
    name: "wording",
    setup(bundler) {
      bundler.onResolve({ filter: /^wording:/ }, ({ path }) => ({ path, namespace: "wording" }));
      bundler.onLoad({ filter: /./, namespace: "wording" }, () => {
        const catalogues = LANGUAGES.map((language) => [language, catalogueOf(language)]);
        return { contents: JSON.stringify(Object.fromEntries(catalogues)), loader: "json" };
      });
    },
  };
}
