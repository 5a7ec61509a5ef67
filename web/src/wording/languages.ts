/** The first of `tags`, such as `zh-TW`, that has a catalogue. Failing that, English. */
export function languageAmong(catalogues: object, tags: readonly string[]): string {
  const codes = tags.map((tag) => tag.toLowerCase().replace(/\W.*/, ""));
  return codes.find((code) => Object.hasOwn(catalogues, code)) ?? "en";
}
