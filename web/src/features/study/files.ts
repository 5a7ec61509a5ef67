import { signal } from "@preact/signals";
import { release } from "../../python/release";
import { t } from "../../wording";

/** Why the files that were last chosen could not be handed to Python. */
export const fileFault = signal("");

/** Joined, or null with `fileFault` set. */
export async function bytesOf(files: File[]): Promise<Uint8Array<ArrayBuffer> | null> {
  const [joined, megabytes] = [new Blob(files), release.defaults.most_megabytes];
  fileFault.value = joined.size > megabytes * 1e6 ? t("read.too_large", { megabytes }) : "";
  try {
    return fileFault.value ? null : new Uint8Array(await joined.arrayBuffer());
  } catch {
    fileFault.value = t("open.unreadable");
    return null;
  }
}
