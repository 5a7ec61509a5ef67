// Compiles the ICU messages in gomoku_core/locales, so that the page needs no parser.
// `src/app/imports.d.ts` describes the modules that this provides.

import { readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import compile from "icu-minify/compile";

const LOCALES = "../gomoku_core/locales";
const LANGUAGES = readdirSync(LOCALES).filter((name) => !name.startsWith("."));
/** Play names no key of these topics, so they load after it has started. */
const LATER_TOPICS =
  /^(course|drill|embed|formats|games|hints|insights|learn|lesson|online|recap|record|scan|share|sheet|study|tries|workshop)/;
/** The keys that the embedded board uses, besides its own topic. */
const EMBEDDED_KEYS = /^(color|result|point|rule)\.\w+$|^app\.name$/;

const UNPACK = 'import { unpack } from "./src/ui/packing";';

/** @type {Record<string, (topic: string, key: string) => boolean>} */
const SELECTIONS = {
  first: (topic) => topic !== "cli" && !LATER_TOPICS.test(topic),
  remaining: (topic) => LATER_TOPICS.test(topic),
  embedded: (topic, key) => topic === "embed" || EMBEDDED_KEYS.test(key),
};

/**
 * Turns each `[term]` and `[on wood|on paper]` into a `select` on the argument `board`.
 * @param {string} message
 * @param {Record<string, string>} terms
 */
export function withTerms(message, terms) {
  return message.replace(
    /\[([^\][|]*)(?:\|([^\][]*))?]/g,
    (_, wood, paper = terms[wood] ?? wood) => `{board, select, paper {${paper}} other {${wood}}}`,
  );
}

/** English is read first, so it stands in for any message that a language lacks. */
function catalogue(/** @type {string} */ language, /** @type {string} */ selection) {
  const messages = ["en", language].flatMap((folder) => {
    const read = (/** @type {string} */ topic) =>
      JSON.parse(readFileSync(`${LOCALES}/${folder}/${topic}.json`, "utf8"));
    const terms = read("paper");
    return readdirSync(`${LOCALES}/${folder}`)
      .flatMap((file) => file.match(/^(?!paper\.)\w+(?=\.json$)/) ?? [])
      .flatMap((topic) =>
        Object.entries(read(topic))
          .filter(([key]) => SELECTIONS[selection]?.(topic, key))
          .map(([key, message]) => [key, compile(withTerms(message, terms))]),
      );
  });
  return Object.fromEntries(messages);
}

/** The source of a promise of the JSON's value. */
function packed(/** @type {string} */ json) {
  return `unpack("${deflateSync(json).toString("base64")}").then(JSON.parse)`;
}

/** The source of the default export of the module `wording:NAME`. */
function source(/** @type {string} */ name, /** @type {boolean} */ isPacked) {
  const byLanguage = (/** @type {(language: string) => string} */ value) =>
    `{${LANGUAGES.map((language) => `"${language}": ${value(language)}`)}}`;
  if (name === "embedded") {
    const all = byLanguage((each) => JSON.stringify(catalogue(each, name)));
    return `{ tags: ${JSON.stringify(LANGUAGES)}, catalogues: ${packed(all)} }`;
  }
  if (name === "languages") {
    return byLanguage(
      (each) => `{
        name: ${JSON.stringify(catalogue(each, "first")["language.name"])},
        first: () => import("wording:first-${each}"),
        remaining: () => import("wording:remaining-${each}"),
      }`,
    );
  }
  const [, selection = "", language = ""] = name.match(/(\w+)-(.+)/) ?? [];
  const json = JSON.stringify(catalogue(language, selection));
  return isPacked ? packed(json) : json;
}

/** @type {import("esbuild").Plugin} */
export const wordingPlugin = {
  name: "wording",
  setup(bundler) {
    // The single file and exported pages hold every language, and no server compresses them.
    const isPacked = !bundler.initialOptions.splitting;
    bundler.onResolve({ filter: /^wording:/ }, ({ path }) => ({
      path: path.replace("wording:", ""),
      namespace: "wording",
    }));
    bundler.onLoad({ filter: /./, namespace: "wording" }, ({ path }) => ({
      contents: `${isPacked ? UNPACK : ""} export default ${source(path, isPacked)}`,
      resolveDir: ".",
    }));
  },
};
