// One Open for every source: the picker, a drop, or a paste. Python recognises the format.

import { signal } from "@preact/signals";
import { followLink } from "../../app/links";
import { observe, refused, send } from "../../game/game";
import { page, showBoard, visit } from "../../game/navigation";
import type { Layout, Listing } from "../../python/protocol";
import { release } from "../../python/release";
import { BACKUP_FORMAT } from "../../storage/database";
import { filesToImport, noteFileRead } from "../../storage/sources";
import { closeDialog } from "../../ui/Dialog";
import { t } from "../../wording";

/** Our own links may do more than show a game, so they go the way of the address bar. */
const OWN_LINK = /^[^#\n]*(#[a-z]+=[\x21-\x7e]*)(?![\x21-\x7e]|.*\b[a-zA-Z]\d)[^#\n]*$/;

/** The games of the file that was last opened, if it has several. */
export const listing = signal<Listing | null>(null);
/** How lines of moves were read, where they can be read another way too. */
export const layout = signal<Layout | null>(null);
/** How many moves of a game that is cut short or broke the rules can be opened. */
export const salvageableMoves = signal<number | null>(null);
/** What the page itself has to say of a file. */
export const fileNotice = signal("");

/** A backup that came as a file to open. `restore`, which loads with Games, takes it. */
export const openedBackup = signal<File | null>(null);

let isChosen = false;

observe((command, reply) => {
  if (command.type === "read" || command.type === "reread") isChosen = command.type === "reread";
  if (command.type === "read" || command.type === "reread") listing.value = layout.value = null;
  if (["read", "reread", "pick", "salvage"].includes(command.type)) {
    salvageableMoves.value = refused.value = null;
  }
  if (command.type === "pick" || command.type === "salvage") isChosen = true;
  if (reply.layout) layout.value = reply.layout;
  if (reply.listing) listing.value = reply.listing;
  if (reply.salvageable_moves) salvageableMoves.value = reply.salvageable_moves;
  // A game that opened on a guess leaves this screen up, with the other reading on offer.
  const isSettled = isChosen || !layout.value;
  const hasOpened = reply.change?.game === "new" && ["step", "salvage"].includes(command.type);
  if (hasOpened && page.value === "open" && isSettled) showBoard();
});

let lastFile: File | null = null;

/** Several files, or else the one that was last opened, go to the explorer. */
export function explore(files = lastFile ? [lastFile] : []): void {
  filesToImport.value = files;
  visit("collection");
}

export async function openFile(file: File, all = [file]): Promise<void> {
  if (all.length > 1) return explore(all);
  lastFile = file;
  visit("open");
  fileNotice.value = "";
  const megabytes = release.defaults.most_megabytes;
  try {
    if ((await file.slice(0, 100).text()).includes(`"${BACKUP_FORMAT}"`)) openedBackup.value = file;
    else if (file.size > megabytes * 1e6) fileNotice.value = t("read.too_large", { megabytes });
    else read(new Uint8Array(await file.arrayBuffer()));
  } catch {
    fileNotice.value = t("open.unreadable");
  }
}

function read(data: Uint8Array<ArrayBuffer>): void {
  noteFileRead(data);
  send({ type: "read", data });
}

export function openText(text: string): void {
  const fragment = text.includes("[") ? undefined : OWN_LINK.exec(text.trim())?.[1];
  if (!fragment) return void openFile(new File([text], t("open.pasted")));
  closeDialog();
  void followLink(fragment);
}

export function listenForFiles(): void {
  const take = (event: Event, transfer: DataTransfer | null) => {
    const files = [...(transfer?.files ?? [])];
    const [file] = files;
    const isTyping = (event.target as Element).closest?.("input, textarea");
    const text = isTyping ? "" : transfer?.getData("text").trim();
    if (!file && !text) return;
    event.preventDefault();
    if (file) void openFile(file, files);
    else if (text) openText(text);
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("paste", (event) => take(event, event.clipboardData));
}
