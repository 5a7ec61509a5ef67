// Files that Python writes. Each is saved as soon as it comes.

import { toUint8Array } from "js-base64";
import { download as fetchAssets } from "../python/assets";
import type { MakePage } from "../python/protocol";
import { release } from "../python/release";
import { addressOf } from "../ui/address";
import { download } from "../ui/download";
import { language } from "../wording";
import { observe, refused, send } from "./game";

observe((_, { exported }) => {
  if (!exported) return;
  const { format, text } = exported;
  const content = format === "lib" ? new Uint8Array(toUint8Array(text)) : text;
  download(content, "application/octet-stream", format === "text" ? ".txt" : `.${format}`);
});

/** Without puzzles or SGF, it is of the game on the board. */
export async function savePage(of: Partial<Pick<MakePage, "puzzles" | "sgf" | "title">> = {}) {
  const terms = { language: language.value, site: addressOf("") ?? "" };
  const command = { type: "page" as const, puzzles: [], sgf: "", title: "", ...of, ...terms };
  refused.value = null;
  try {
    send({
      ...command,
      data: await fetchAssets({ embed: release.embed }, "default", () => {}).embed,
    });
  } catch {
    refused.value = { command, refusal: { code: "app.part_failed", values: {}, where: {} } };
  }
}
