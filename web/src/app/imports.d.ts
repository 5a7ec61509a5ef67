// What the bundler lets a module import, besides code.

declare module "*.css";

/** See `scripts/wording.mjs`. */
declare module "wording:all" {
  const byLanguage: Record<string, import("../wording/format").Catalogue>;
  export default byLanguage;
}

declare module "*.py" {
  const source: string;
  export default source;
}
