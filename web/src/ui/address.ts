import { release } from "../python/release";

/** Null in the single file when the build knew no site: a link to the file helps nobody else. */
export function addressOf(fragment: string): string | null {
  const site = release.singleFile ? release.siteUrl : location.href.split("#")[0];
  return site ? site + fragment : null;
}
