// Reading and writing stored things. Every write waits in one queue until the database has taken
// it, and is tried again for as long as it fails. Reads see the queue as if it had been written.

import { signal } from "@preact/signals";
import { call } from "../python/call";
import type { Entry, Merged } from "../python/protocol";
import { database } from "./database";
import { checked, groupOf, type Item, type Kind, type RawItem, toJson, VERSION } from "./kinds";
import { keysOf, newToken, read, remove, scoped, slotInUse, write } from "./local";

const RETRY_MS = 3000;
const JOURNAL_PREFIX = "gomoku:unsaved-";
const JOURNAL = scoped(JOURNAL_PREFIX + newToken());
/** A larger write is a restore, which would not fit in web storage and can be run again. */
const MAX_CHANGES_IN_JOURNAL = 100;

/** A null `item` deletes. */
export interface Change {
  kind: Kind;
  key: string;
  item: RawItem | null;
}

interface Write {
  changes: Change[];
  slot: string;
  /** What the writer last saw under the key. If it has changed since, Python merges the two. */
  seen?: Change[];
  onMerged?(merged: Merged): void;
  /** The key of a source file that must be stored first. */
  needs?: string | null;
  onFirstTry?(isStored: boolean): void;
}

const queue = new Set<Write>();
let isFlushing = false;
let retryTimer: ReturnType<typeof setTimeout> | undefined;

/** False while a write has failed and is waiting for another try. */
export const isSaving = signal(true);
/** How many items of each kind were damaged or newer when that kind was last read in full. */
export const unreadable = signal<Partial<Record<Kind, number>>>({});

export function put<K extends Kind>(kind: K, item: Item<K>): Change {
  return { kind, key: (item as RawItem).key, item: item as RawItem };
}

export function deletion({ kind, key }: Change): Change {
  return { kind, key, item: null };
}

/** All of the changes are stored or none. Resolves to whether the first try succeeded. */
export function save(changes: Change[], options: Partial<Write> = {}): Promise<boolean> {
  return new Promise((onFirstTry) => {
    queue.add({ changes, slot: slotInUse, ...options, onFirstTry });
    void flush();
  });
}

/** Null if it is missing, damaged or newer. */
export async function get<K extends Kind>(kind: K, key: string, slot = slotInUse) {
  return checked(kind, (await readRaw(kind, slot, key)).get(key));
}

export async function getAll<K extends Kind>(kind: K): Promise<Item<K>[]> {
  const raw = [...(await readRaw(kind)).values()];
  const sound = raw.flatMap((item) => checked(kind, item) ?? []) as Item<K>[];
  unreadable.value = { ...unreadable.value, [kind]: raw.length - sound.length };
  return sound;
}

/** Up to `count` stored items with keys past `after`, and all unsaved ones. `next` continues. */
export async function getPart<K extends Kind>(kind: K, after: string, count: number) {
  const unsaved = changesIn([...queue], kind, slotInUse).map(({ item }) => item);
  const range = () => IDBKeyRange.lowerBound(after, true);
  const stored = await readStored(kind, slotInUse, range, count);
  const items = [...stored, ...unsaved].flatMap((item) => checked(kind, item) ?? []) as Item<K>[];
  return { items, next: stored[count - 1]?.key ?? null };
}

export async function countOf(kind: Kind): Promise<number> {
  return database().then(
    (db) => db.count(kind),
    () => 0,
  );
}

/** The items by key, unchecked: all of them, or those whose keys start with `prefix`. */
export async function readRaw(kind: Kind, slot = slotInUse, prefix = "", writes = [...queue]) {
  const range = () => (prefix ? IDBKeyRange.bound(prefix, `${prefix}\uffff`) : null);
  const items = new Map((await readStored(kind, slot, range)).map((item) => [item.key, item]));
  for (const change of changesIn(writes, kind, slot)) {
    if (!change.key.startsWith(prefix)) continue;
    if (change.item) items.set(change.key, change.item);
    else items.delete(change.key);
  }
  return items;
}

function readStored(kind: Kind, slot: string, range: () => IDBKeyRange | null, count?: number) {
  return database(slot).then<RawItem[], RawItem[]>(
    (db) => db.getAll(kind, range(), count),
    () => [], // Where storage is blocked, the queue is all there is.
  );
}

function changesIn(writes: Write[], kind: Kind, slot: string): Change[] {
  const changes = writes.flatMap((each) => (each.slot === slot ? each.changes : []));
  return changes.filter((change) => change.kind === kind);
}

/** The keys that the database has, without the cost of reading their items. */
export async function readKeys(kind: Kind): Promise<IDBValidKey[]> {
  return database().then(
    (db) => db.getAllKeys(kind),
    () => [],
  );
}

export function isWaiting(kind: Kind, key: string): boolean {
  return [...queue].some(({ changes }) => changes.some((c) => c.kind === kind && c.key === key));
}

/** Groups items by key, in the form that Python's `storage.merge` takes. */
export function entriesOf(changes: Change[]): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const { kind, key, item } of changes) {
    if (!item) continue;
    const entry = entries.get(key) ?? { key, items: {}, health: "sound" };
    entry.items[kind] = JSON.parse(toJson(item));
    if (!checked(kind, item)) entry.health = Number(item.version) > VERSION ? "newer" : "damaged";
    entries.set(key, entry);
  }
  return entries;
}

/** The changes that store what Python has returned. */
export function changesOf({ items }: Merged): Change[] {
  return Object.entries(items).map(([kind, item]) => changeOf(kind as Kind, item as RawItem));
}

/** The change that stores an item from JSON, in which a source file's bytes are Base64. */
export function changeOf(kind: Kind, item: RawItem): Change {
  return { kind, key: item.key, item: kind === "sources" ? (checked(kind, item) ?? item) : item };
}

/** Like `readRaw`, but with the other kinds of its group: a game's rows come with its bodies. */
export async function readGroup(kind: Kind, ...where: [string, string?, Write[]?]) {
  const read = async (part: Kind) =>
    [...(await readRaw(part, ...where))].map(([key, item]): Change => ({ kind: part, key, item }));
  return (await Promise.all(groupOf(kind).map(read))).flat();
}

async function flush(): Promise<void> {
  if (isFlushing) return;
  isFlushing = true;
  clearTimeout(retryTimer);
  // The loop also reaches writes that are added meanwhile.
  for (const next of queue) {
    const isStored = await tryToStore(next).catch(() => false);
    if (isStored) queue.delete(next);
    else isSaving.value = false;
    next.onFirstTry?.(isStored);
  }
  isFlushing = false;
  isSaving.value = queue.size === 0;
  if (queue.size > 0) retryTimer = setTimeout(flush, RETRY_MS);
  else remove(JOURNAL);
}

async function tryToStore(next: Write): Promise<boolean> {
  const earlier = [...queue].slice(0, [...queue].indexOf(next));
  if (!supersede(earlier, next)) return merge(next, earlier);
  if (next.needs && isWaiting("sources", next.needs)) return false;
  return (await commit(next)) || merge(next, earlier);
}

/** Removes what `next` overwrites from earlier failed writes. False if it had not seen them. */
function supersede(failed: Write[], next: Write): boolean {
  const ids = new Set(failed.length ? next.changes.map(idOf) : []);
  for (const earlier of failed.filter(({ slot }) => slot === next.slot)) {
    const replaced = earlier.changes.filter((change) => ids.has(idOf(change)));
    if (replaced.length === 0) continue;
    const isUnseen = replaced.some((c) => c.item && !next.seen?.some((s) => isSame(s, c)));
    if (next.seen && isUnseen) return false;
    next.seen &&= earlier.seen;
    earlier.changes = earlier.changes.filter((change) => !ids.has(idOf(change)));
    if (earlier.changes.length === 0) queue.delete(earlier);
  }
  return true;
}

export function idOf({ kind, key }: Change): string {
  return `${kind} ${key}`;
}

function isSame(one: Change, other: Change): boolean {
  return toJson(one) === toJson(other);
}

/** False, with nothing written, if the database holds something that the writer has not seen. */
async function commit({ changes, slot, seen }: Write): Promise<boolean> {
  if (changes.length === 0) return true;
  const kinds = [...new Set(changes.map(({ kind }) => kind))];
  const transaction = (await database(slot)).transaction(kinds, "readwrite");
  const apply = async () => {
    for (const change of seen ? changes : []) {
      const item = await transaction.objectStore(change.kind).get(change.key);
      const isKnown = [change, ...(seen ?? [])].some((each) => isSame(each, { ...change, item }));
      if (item && !isKnown) return false;
    }
    await Promise.all(
      changes.map(async ({ kind, key, item }) => {
        const store = transaction.objectStore(kind);
        await (item ? store.put(item) : store.delete(key));
      }),
    );
    return true;
  };
  const applied = apply();
  applied.catch(() => transaction.abort()).catch(() => {}); // It may have aborted itself already.
  return (await Promise.all([applied, transaction.done]))[0];
}

/** Asks Python to merge a write with the different version that is stored, and stores that. */
async function merge(clashing: Write, earlier: Write[]): Promise<boolean> {
  const { kind, key } = clashing.changes[0] as Change;
  const found = await readGroup(kind, clashing.slot, key, earlier);
  const [merged] = await call("storage.merge", {
    incoming: [...entriesOf(clashing.changes).values()],
    stored: [...entriesOf(found).values()],
    is_from_backup: false,
  });
  if (!merged) return false;
  // Edits that were made while Python answered would each fork again, so only the last is merged.
  const next = successorOf(clashing);
  if (next) {
    next.seen = clashing.seen;
    return true;
  }
  clashing.changes = changesOf(merged);
  clashing.seen = found.filter((each) => each.key === merged.key);
  clashing.onMerged?.(merged);
  return tryToStore(clashing);
}

/** A later write in the queue that carries on from this one, and so replaces it. */
function successorOf(write: Write): Write | undefined {
  const last = write.changes.at(-1) as Change;
  const carriesOn = ({ slot, changes, seen }: Write) =>
    slot === write.slot && changes.length > 0 && seen?.some((each) => isSame(each, last));
  return [...queue].slice([...queue].indexOf(write) + 1).find(carriesOn);
}

/** Copies the queue to web storage, which is synchronous and so survives a sudden reload. */
function writeJournal(): void {
  const isSmall = ({ changes, needs }: Write) =>
    changes.length <= MAX_CHANGES_IN_JOURNAL &&
    changes.every(({ kind }) => kind !== "sources") &&
    !(needs && isWaiting("sources", needs));
  if (queue.size > 0) write(JOURNAL, JSON.stringify([...queue].filter(isSmall)));
}

/** Takes over the writes that closed tabs left unsaved, and saves this tab's when it closes. */
export function keepJournal(): void {
  for (const journal of keysOf(slotInUse).filter((key) => key.startsWith(JOURNAL_PREFIX))) {
    try {
      for (const left of JSON.parse(read(journal) ?? "")) queue.add(left);
      remove(journal);
    } catch {
      console.warn(`${journal} is damaged.`);
    }
  }
  writeJournal();
  void flush();
  addEventListener("pagehide", writeJournal);
  document.addEventListener("visibilitychange", writeJournal);
}
