// What the bundler lets a module import, besides code.

declare module "*.css";

/** See `scripts/wording.mjs`. */
declare module "wording:*" {
  const byLanguage: Record<string, Record<string, string>>;
  export default byLanguage;
}

declare module "*.py" {
  const source: string;
  export default source;
}
