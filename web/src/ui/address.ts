import { release } from "../python/release";

/**
 * The address to share. It leaves out the page's query, which may say where this visitor came from.
 * Null in the single file when the build knew no site: a link to the file helps nobody else.
 */
export function addressOf(fragment: string): string | null {
  const site = release.singleFile ? release.siteUrl : location.href.replace(/[?#].*/, "");
  return site ? site + fragment : null;
}
