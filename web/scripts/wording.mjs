// Compiles the ICU messages in gomoku_core/locales, so that the page needs no parser.
// `src/app/imports.d.ts` describes the modules that this provides.

import { readdirSync, readFileSync } from "node:fs";
import compile from "icu-minify/compile";

const LOCALES = "../gomoku_core/locales";
const LANGUAGES = readdirSync(LOCALES).filter((name) => !name.startsWith("."));
/** Play names no key of these topics, so they load with the first other feature. */
const LATER_TOPICS =
  /^(course|drill|embed|insights|learn|lesson|online|recap|record|scan|share|sheet|study|tries|workshop)/;
/** The keys that the embedded board uses, besides its own topic. */
const EMBEDDED_KEYS = /^(language|color|result|point|rule)\.\w+$/;

/** @type {Record<string, (topic: string, key: string) => boolean>} */
const SELECTIONS = {
  first: (topic) => topic !== "cli" && !LATER_TOPICS.test(topic),
  remaining: (topic) => LATER_TOPICS.test(topic),
  embedded: (topic, key) => topic === "embed" || EMBEDDED_KEYS.test(key),
};

/** English is read first, so it stands in for any message that a language lacks. */
function catalogue(/** @type {string} */ language, /** @type {string} */ selection) {
  const messages = ["en", language].flatMap((folder) =>
    readdirSync(`${LOCALES}/${folder}`).flatMap((file) =>
      Object.entries(JSON.parse(readFileSync(`${LOCALES}/${folder}/${file}`, "utf8")))
        .filter(([key]) => SELECTIONS[selection]?.(file.replace(".json", ""), key))
        .map(([key, message]) => [key, compile(message)]),
    ),
  );
  return Object.fromEntries(messages);
}

/** The source of the default export of the module `wording:NAME`. */
function source(/** @type {string} */ name) {
  const byLanguage = (/** @type {(language: string) => string} */ value) =>
    `{${LANGUAGES.map((language) => `"${language}": ${value(language)}`)}}`;
  if (name === "embedded") return byLanguage((each) => JSON.stringify(catalogue(each, name)));
  if (name === "languages") {
    return byLanguage(
      (each) => `{
        name: ${JSON.stringify(catalogue(each, "embedded")["language.name"])},
        first: () => import("wording:first-${each}"),
        remaining: () => import("wording:remaining-${each}"),
      }`,
    );
  }
  const [, selection = "", language = ""] = name.match(/(\w+)-(.+)/) ?? [];
  return JSON.stringify(catalogue(language, selection));
}

/** @type {import("esbuild").Plugin} */
export const wordingPlugin = {
  name: "wording",
  setup(bundler) {
    bundler.onResolve({ filter: /^wording:/ }, ({ path }) => ({
      path: path.replace("wording:", ""),
      namespace: "wording",
    }));
    bundler.onLoad({ filter: /./, namespace: "wording" }, ({ path }) => ({
      contents: `export default ${source(path)}`,
    }));
  },
};
