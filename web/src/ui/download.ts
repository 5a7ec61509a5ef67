import { Refused } from "../python/call";

/** The browsers inside these apps ignore a download that the page has made itself. */
const IN_APP_BROWSER = /MicroMessenger|\bLine\/|Zalo|KAKAOTALK|FBA[NV]|Instagram|\bQQ\//i;

const TYPES: Record<string, string> = {
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".gif": "image/gif",
};

/** Saves a file named after `title` or, with none, after the day: gomoku-2026-03-14.sgf. */
export async function download(content: BlobPart, suffix: string, title = ""): Promise<void> {
  const today = new Date().toLocaleDateString("sv"); // Swedish writes dates as ISO does.
  const safeTitle = [...title.replace(/[\\/:*?"<>|\p{C}]+/gu, " ").trim()].slice(0, 80).join("");
  const name = (safeTitle || `gomoku-${today}`) + suffix;
  const file = new File([content], name, { type: TYPES[suffix] ?? "application/octet-stream" });
  if (IN_APP_BROWSER.test(navigator.userAgent)) return share(file);
  const url = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

async function share(file: File): Promise<void> {
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === "AbortError";
    throw new Refused(isCancelled ? "download.cancelled" : "download.in_app");
  }
}
