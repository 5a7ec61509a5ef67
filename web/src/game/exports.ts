import { download as fetchAssets } from "../python/assets";
import { type CallOptions, call, Refused } from "../python/call";
import { release } from "../python/release";
import { addressOf, download } from "../ui";
import { language } from "../wording";

/** Saves a web page of the puzzles with these links, of SGF text, or else of the game shown. */
export async function savePage(
  { puzzles = [] as string[], sgf = "", title = "" },
  options: CallOptions,
): Promise<void> {
  const data = await fetchAssets({ embed: release.embed }, "default", () => {}).embed.catch(() => {
    throw new Refused("app.part_failed");
  });
  const terms = { language: language.value, site: addressOf("") ?? "" };
  const html = await call("sharing.export_page", { data, puzzles, sgf, title, ...terms }, options);
  await download(html, ".html", title);
}
