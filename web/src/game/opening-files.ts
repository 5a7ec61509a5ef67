// Takes what is dropped or pasted anywhere on the page to the screen that opens it.

import { signal } from "@preact/signals";
import { closeDialog } from "../ui";
import { t } from "../wording";
import { visit } from "./navigation";
import { follow } from "./router";

/** Matches a link to this game. It may open a puzzle or a bot, so the router takes it. */
const OWN_LINK = /^[^#\n]*(#[a-z]+=[\x21-\x7e]*)(?![\x21-\x7e]|.*\b[a-zA-Z]\d)[^#\n]*$/;

/** Files that wait for their page to load and read them. */
export const pictureToOpen = signal<File | null>(null);
export const fileToOpen = signal<File | null>(null);
export const filesToImport = signal<File[]>([]);

export function importFiles(files: File[]): void {
  filesToImport.value = files;
  visit("collection");
}

export function openPicture(file: File): void {
  pictureToOpen.value = file;
  visit("scan");
}

/** Several game files go to the explorer. Of several pictures, the first is read. */
export function openFiles(files: File[]): void {
  if (files[0] && files.every(({ type }) => type.startsWith("image/"))) openPicture(files[0]);
  else if (files.length > 1) importFiles(files);
  else {
    fileToOpen.value = files[0] ?? null;
    visit("open");
  }
}

export function openText(text: string): void {
  const fragment = text.includes("[") ? undefined : OWN_LINK.exec(text.trim())?.[1];
  closeDialog();
  if (fragment) follow(fragment);
  else openFiles([new File([text], t("open.pasted"))]);
}

export function listenForFiles(): void {
  const take = (event: Event, transfer: DataTransfer | null) => {
    const files = [...(transfer?.files ?? [])];
    const isTyping = (event.target as Element).closest?.("input, textarea");
    const text = isTyping ? "" : transfer?.getData("text").trim();
    if (files.length === 0 && !text) return;
    event.preventDefault();
    if (files.length > 0) openFiles(files);
    else if (text) openText(text);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
