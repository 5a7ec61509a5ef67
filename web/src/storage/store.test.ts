import "fake-indexeddb/auto";
import assert from "node:assert/strict";
import { mock, test } from "node:test";
import { openDB } from "idb";
import * as v from "valibot";

// The modules read the page as they load, so its stand-in comes first.
const release = { defaults: { rules: [], levels: [], languages: [] }, assets: {}, archives: {} };
const webStorage: Record<string, string> = Object.create({
  getItem: (key: string) => webStorage[key] ?? null,
  setItem: (key: string, text: string) => (webStorage[key] = text),
  removeItem: (key: string) => delete webStorage[key],
});
Object.assign(globalThis, {
  window: globalThis,
  navigator: {},
  localStorage: webStorage,
  addEventListener() {},
  location: { href: "http://localhost/" },
  document: {
    getElementById: () => ({ textContent: JSON.stringify(release) }),
    addEventListener() {},
  },
});
const { KINDS } = await import("./kinds");
const { getAll, isSaving, keepJournal, put, readRaw, save, unreadable } = await import("./store");
const { makeBackup } = await import("./backup");
const { readBackup, restorePerson } = await import("./restore");
const { session } = await import("../python/call");
const { trackRestore, unfinishedRestore } = await import("./persistence");
const { database } = await import("./database");

type MergeCall = { arguments: { incoming: [{ items: { bots: { source: string } } }] } };

// It is typed as one of the real kinds, since the table's type cannot know of it.
const STICKERS = "stickers" as "events";
const sticker = (key: string, count: unknown) => ({ kind: STICKERS, key, item: { key, count } });
const event = (key: string, text: string) => ({
  kind: "events" as const,
  key,
  item: { key, text },
});

test("one row makes a kind that is migrated, checked, backed up and kept per profile", async () => {
  const before = await openDB("gomoku", 5, {
    upgrade: (db) => db.createObjectStore("events", { keyPath: "key" }).put({ key: "a", text: "" }),
  });
  before.close();
  Object.assign(KINDS, { stickers: v.object({ key: v.string(), count: v.number() }) });

  await save([sticker("star", 1), sticker("bad", "many")]);
  await save([sticker("moon", 2)], { slot: "child" });
  assert.deepEqual(await getAll(STICKERS), [{ key: "star", count: 1 }]);
  assert.equal(unreadable.value[STICKERS], 1);
  assert.equal((await getAll("events")).length, 1);

  const people = await readBackup(new Blob([await makeBackup()]));
  const restored = [];
  for (const [index, person] of people.entries()) {
    await restorePerson(person, `copy${index}`, {});
    restored.push([...(await readRaw(STICKERS, `copy${index}`)).keys()]);
  }
  assert.deepEqual(restored, [["bad", "star"], ["moon"]]);
});

test("a failed write is read, holds no other back, and is tried again", async () => {
  mock.timers.enable({ apis: ["setTimeout"] });
  const realPut = IDBObjectStore.prototype.put;
  const full = mock.method(
    IDBObjectStore.prototype,
    "put",
    function (this: IDBObjectStore, item: { text: string }) {
      if (item.text.startsWith("large")) throw new DOMException("", "QuotaExceededError");
      return realPut.call(this, item);
    },
  );
  const stored = async (key: string) => (await (await database()).get("events", key))?.text;

  assert.equal(await save([event("b", "small"), event("c", "large 1")]), false);
  assert.equal(await save([event("d", "large")]), false);
  assert.equal(await save([event("d", "small")]), true);
  assert.deepEqual([await stored("b"), await stored("d")], [undefined, "small"]);
  assert.match(await makeBackup(), /large 1/);
  assert.equal(isSaving.value, false);

  full.mock.restore();
  const recovered = new Promise((done) => isSaving.subscribe((isOk) => isOk && done(null)));
  mock.timers.tick(3000);
  await recovered;
  const texts = await Promise.all(["b", "c", "d"].map(stored));
  assert.deepEqual(texts, ["small", "large 1", "small"]);
});

test("edits that are made while Python merges a clash go into one fork", async () => {
  const bot = (source: string, key = "bot") => put("bots", { version: 1, key, name: "", source });
  await save([bot("another tab's")]);
  let lastEdit: Promise<boolean> | undefined;
  const python = mock.method(session, "request", async ({ arguments: given }: MergeCall) => {
    lastEdit ??= save([bot("abc")], { seen: [bot("ab")] });
    const { source } = given.incoming[0].items.bots;
    const { key, item } = bot(source, `bot+${source}`);
    return { call: { is_done: true, answer: [{ key, items: { bots: item }, outcome: "stored" }] } };
  });
  await save([bot("ab")], { seen: [bot("a")] });
  await lastEdit;
  python.mock.restore();
  const sources = (await getAll("bots")).map(({ source }) => source);
  assert.deepEqual(sources, ["another tab's", "abc"]);
});

test("a journal is taken over once, and one that its tab writes later is left alone", async () => {
  const journal = (key: string) => JSON.stringify([{ changes: [event(key, "")], slot: "" }]);
  webStorage["gomoku:unsaved-other"] = journal("left");
  keepJournal();
  assert.equal(Object.values(webStorage).filter((text) => text.includes("left")).length, 1);
  webStorage["gomoku:unsaved-other"] = journal("later");
  await save([]);
  assert.ok(await (await database()).get("events", "left"));
  assert.equal(webStorage["gomoku:unsaved-other"], journal("later"));
});

test("a restore that is cut off is known to be unfinished at once", async () => {
  await assert.rejects(trackRestore(() => Promise.reject(new Error("aborted"))));
  assert.deepEqual([unfinishedRestore.value, "gomoku:restoring" in webStorage], [true, true]);
  await trackRestore(async () => true);
  assert.deepEqual([unfinishedRestore.value, "gomoku:restoring" in webStorage], [false, false]);
});

test("a game is not stored before its source file", async () => {
  const full = mock.method(IDBObjectStore.prototype, "put", () => {
    throw new DOMException("", "QuotaExceededError");
  });
  await save([{ kind: "sources", key: "file", item: { key: "file", data: new Uint8Array(1) } }]);
  const isStored = save([event("needs", "")], { needs: "file" });
  assert.equal(await isStored, false);
  assert.equal(full.mock.calls.filter(({ arguments: [item] }) => item.key === "needs").length, 0);
});
