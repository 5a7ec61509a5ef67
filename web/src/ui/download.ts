/** Saves a file named after the day, such as gomoku-2026-03-14.sgf. */
export function download(content: BlobPart, type: string, suffix: string): void {
  const url = URL.createObjectURL(new Blob([content], { type }));
  const today = new Date().toLocaleDateString("sv"); // Swedish writes dates as ISO does.
  Object.assign(document.createElement("a"), {
    href: url,
    download: `gomoku-${today}${suffix}`,
  }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
