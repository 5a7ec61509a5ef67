// What the bundler lets a module import, besides code.

declare module "*.css";

/** The messages that the embedded board uses, by language. See `scripts/wording.mjs`. */
declare module "wording:embedded" {
  type Catalogues = Record<string, import("../wording/format").Catalogue>;
  const wording: { tags: string[]; catalogues: Promise<Catalogues> };
  export default wording;
}

/** Each language's own name, and its messages in two parts: those for Play, and the rest. */
declare module "wording:languages" {
  type Catalogue = import("../wording/format").Catalogue;
  type Import = () => Promise<{ default: Catalogue | Promise<Catalogue> }>;
  const languages: Record<string, { name: string; first: Import; remaining: Import }>;
  export default languages;
}

declare module "*.py" {
  const source: string;
  export default source;
}
