// A snapshot of Python's memory, which the device makes for itself and which shortens each later
// start. It is only a cache, in a database of its own, and every failure here means a full start.

import { type IDBPDatabase, openDB } from "idb";
import { release } from "./release";

const DATABASE = "gomoku-memory-snapshot";
const STORE = "snapshots";
const READ_MS = 5_000;
/** With less free space than this, no snapshot is stored, to leave room for games. */
const SPARE_BYTES = 100e6;

/** There is one snapshot for each copy of the site, and one for all single files. */
const KEY = release.singleFile ? "single file" : new URL("./", location.href).pathname;
/** Pyodide adapts itself to the browser as it starts, so a snapshot is valid for one browser. */
const MADE_BY = JSON.stringify([release.assets, navigator.userAgent, navigator.maxTouchPoints]);

/** The snapshot is kept in memory too, in case it cannot be stored. */
let snapshot: Promise<Blob | null> | undefined;

export function loadSnapshot(): Promise<Blob | null> {
  // Opening a database can hang without an error.
  snapshot ??= Promise.race([read(), new Promise<null>((end) => setTimeout(end, READ_MS, null))]);
  return snapshot;
}

export async function saveSnapshot(memory: Blob): Promise<void> {
  snapshot = Promise.resolve(memory);
  await inDatabase(async (database) => {
    await database.delete(STORE, KEY);
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage <= SPARE_BYTES) return;
    const put = (memory: unknown) => database.put(STORE, { madeBy: MADE_BY, memory }, KEY);
    // Safari's private windows cannot store a Blob.
    await put(memory).catch(async () => put(await memory.arrayBuffer()));
  });
}

export function dropSnapshot(): void {
  snapshot = Promise.resolve(null);
  void inDatabase((database) => database.delete(STORE, KEY));
}

async function read(): Promise<Blob | null> {
  const stored = await inDatabase((database) => database.get(STORE, KEY));
  return stored?.madeBy === MADE_BY ? new Blob([stored.memory]) : null;
}

async function inDatabase<T>(action: (database: IDBPDatabase) => Promise<T>): Promise<T | null> {
  let database: IDBPDatabase | undefined;
  try {
    database = await openDB(DATABASE, 1, {
      upgrade(made, _from, _to, tx) {
        tx.done.catch(() => {}); // The same failure rejects `openDB`.
        made.createObjectStore(STORE);
      },
    });
    return await action(database);
  } catch {
    return null;
  } finally {
    database?.close();
  }
}
