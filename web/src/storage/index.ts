// What features use of storage. `restore.ts` is left out, so that it loads only with Games.

export { asCopy, type Copy, current, laterCopy, noteFileRead, relabel } from "./current";
export * from "./games";
export { type Item, type Kind, VERSION } from "./kinds";
export { newToken, slotInUse } from "./local";
export * from "./persistence";
export * from "./profiles";
export * from "./settings";
export { deletion, get, getAll, isSaving, put, readKeys, save, unreadable } from "./store";
