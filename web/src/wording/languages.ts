/**
 * The first of `tags` that one of `languages` can serve, or else English. A language in the same
 * script is preferred, so `zh-TW` gets `zh-Hant` and `zh` gets `zh-Hans`.
 */
export function closestLanguage(languages: readonly string[], tags: readonly string[]): string {
  for (const wanted of tags.map(completed)) {
    const related = languages.filter((each) => completed(each)?.language === wanted?.language);
    const found = related.find((each) => completed(each)?.script === wanted?.script) ?? related[0];
    if (found) return found;
  }
  return "en";
}

/** The tag with its likely script and region filled in, or null if it is not a tag. */
function completed(tag: string): Intl.Locale | null {
  try {
    return new Intl.Locale(tag.replace("_", "-")).maximize();
  } catch {
    return null;
  }
}
