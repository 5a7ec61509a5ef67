// Opens a profile's IndexedDB database, with a store for each kind of stored thing.

import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { allKinds } from "./kinds";
import { scoped, slotInUse } from "./local";

export const DATABASE = "gomoku";

/** Whether adding a store must wait for a sleeping tab that has the database open. */
export const isBlocked = signal(false);
/** Whether another tab has deleted the profile in use. Nothing more may then be stored. */
export const isErased = signal(false);

const connections = new Map<string, Promise<IDBPDatabase>>();

/** Rejects where storage is blocked. */
export function database(slot = slotInUse): Promise<IDBPDatabase> {
  const opened = connections.get(slot) ?? openWithAllStores(slot);
  connections.set(slot, opened);
  opened.catch(() => connections.delete(slot));
  return opened;
}

/** The version only counts how often stores were added, so a new kind needs no migration. */
async function openWithAllStores(slot: string): Promise<IDBPDatabase> {
  if (isErased.value) throw new Error("The profile has been deleted.");
  const db = await open(slot);
  if (missingIn(db).length === 0) return db;
  db.close();
  return open(slot, db.version + 1);
}

function missingIn(db: IDBPDatabase): string[] {
  return allKinds().filter((kind) => !db.objectStoreNames.contains(kind));
}

function open(slot: string, version?: number): Promise<IDBPDatabase> {
  return openDB(scoped(DATABASE, slot), version, {
    blocked: () => (isBlocked.value = true),
    upgrade(db, _from, _to, transaction) {
      transaction.done.catch(() => {}); // Opening rejects too.
      isBlocked.value = false;
      for (const kind of missingIn(db)) {
        const store = db.createObjectStore(kind, { keyPath: "key" });
        if (kind === "rows") store.createIndex("savedAt", "savedAt");
      }
    },
    blocking(_from, newVersion, { target }) {
      (target as IDBDatabase).close();
      connections.delete(slot);
      if (newVersion === null && slot && slot === slotInUse) isErased.value = true;
    },
    terminated: () => connections.delete(slot),
  });
}
