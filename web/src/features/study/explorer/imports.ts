// The explorer's games. Python reads and packs them, and the page stores the batches.

import { signal } from "@preact/signals";
import { bytesOf, requireWithinLimit } from "../../../game/work";
import { type CallOptions, call, Refused } from "../../../python/call";
import type { BadGame } from "../../../python/protocol";
import {
  allRows,
  changeSettings,
  deletion,
  getAll,
  protectWork,
  put,
  readKeys,
  save,
  settings,
} from "../../../storage";
import { distinct } from "../../../ui";
import { t } from "../../../wording";

const PIECE_BYTES = 1_000_000;
const MAX_BAD_GAMES_LISTED = 1000;
/** The import id of the copies that earlier releases made of the games played here. */
const OWN_COPIES = "own";

/** How the latest import has gone so far. */
interface Run {
  files: File[];
  added: number;
  known: number;
  skipped: number;
  bad: BadGame[];
  isDone: boolean;
}

export const latestImport = signal<Run | null>(null);
export const imports = signal<Array<{ id: string; label: string; games: number }>>([]);

/** What Python was last given, so that it is not given the same again. */
const sent = { batches: "", own: "", copies: [] as string[] };

/** A tab of an earlier release stores batches with no import id. They go by their name. */
async function storedBatches() {
  const batches = await getAll("batches");
  const namesake = (name: string) => batches.find((each) => each.name === name && each.import_id);
  return batches.map((batch) => ({
    ...batch,
    import_id: batch.import_id || (namesake(batch.name)?.import_id ?? batch.name),
  }));
}

export async function listImports() {
  const batches = await storedBatches();
  const byId = new Map<string, { id: string; name: string; games: number }>();
  for (const { import_id: id, name, games } of batches) {
    byId.set(id, { id, name, games: games + (byId.get(id)?.games ?? 0) });
  }
  const labels = distinct([...byId.values()].map(({ name }) => name));
  imports.value = [...byId.values()].map((each, at) => ({ ...each, label: labels[at] ?? "" }));
  return batches;
}

/** Sends Python the stored batches if they have changed, or if `isWanted` says it has none. */
async function sendBatches(isWanted: boolean, options: CallOptions): Promise<void> {
  const keys = (await readKeys("batches")).join();
  if (!isWanted && keys === sent.batches) return;
  const batches = await listImports();
  const texts = (areCopies: boolean) =>
    batches.flatMap((each) => ((each.import_id === OWN_COPIES) === areCopies ? each.text : []));
  const data = new TextEncoder().encode(texts(false).join("\n"));
  await call("collection.load", { data }, options);
  Object.assign(sent, { batches: keys, own: "", copies: texts(true) });
}

/** Brings Python's collection up to date with the imports and the games played here. */
export async function syncCollection(isWanted: boolean, options: CallOptions): Promise<void> {
  await sendBatches(isWanted, options);
  const rows = (await allRows()).filter(({ summary }) => summary.result && !summary.is_imported);
  const me = myName().split(";")[0]?.trim() ?? "";
  const own = JSON.stringify([me, rows.map(({ key, savedAt }) => [key, savedAt])]);
  if (own === sent.own) return;
  const records = new Map((await getAll("bodies")).map(({ key, record }) => [key, record]));
  const games = rows.map(({ key, savedAt, summary: { own_color } }) => {
    const date = new Date(savedAt).toLocaleDateString("sv"); // Swedish writes dates as ISO does.
    return { key, record: records.get(key) ?? "", date, own_color };
  });
  await call("collection.set_own_games", { games, me, copies: sent.copies }, options);
  sent.own = own;
}

export function myName(): string {
  return settings.value.me.trim() || t("collection.own.me");
}

export async function importFiles(files: File[], options: CallOptions): Promise<void> {
  const [first = "", count] = [files[0]?.name, files.length - 1] as const;
  const name = count ? t("collection.files", { name: first, count }) : first;
  const joined = new Blob(files);
  requireWithinLimit(joined);
  await sendBatches(true, options);
  for (let offset = 0; offset === 0 || offset < joined.size; offset += PIECE_BYTES) {
    const data = await bytesOf([joined.slice(offset, offset + PIECE_BYTES)]);
    await call("collection.add_to_import", { data, offset, total: joined.size }, options);
  }
  const named = files.map(({ name, size }) => ({ name, length: size }));
  const importId = await call("collection.start_import", { files: named });
  const skip = settings.value.importId === importId ? settings.value.importRead : 0;
  const none = { added: 0, known: 0, skipped: 0, bad: [] };
  let now: Run = { ...((skip && latestImport.value) || none), files, isDone: false };
  latestImport.value = now;
  changeSettings({ importId, importName: name, importRead: skip });
  protectWork();
  while (!now.isDone) {
    const report = await call("collection.import_more", { skip }, options);
    const isStored = await save(report.batches.map((batch) => put("batches", { ...batch, name })));
    now = {
      files,
      added: now.added + report.added,
      known: now.known + report.known,
      skipped: now.skipped + report.bad.length,
      bad: [...now.bad, ...report.bad].slice(0, MAX_BAD_GAMES_LISTED),
      isDone: report.is_last,
    };
    latestImport.value = now;
    if (!isStored) throw new Refused("collection.full");
    changeSettings(now.isDone ? { importId: "" } : { importRead: report.read });
    if (now.added) changeSettings({ explorer: "games" });
  }
  sent.batches = (await readKeys("batches")).join();
}

/** Deletes an import's games, and returns a function that undoes it. */
export async function removeImport(id: string): Promise<() => unknown> {
  const own = (await storedBatches()).filter(({ import_id }) => import_id === id);
  const batches = own.map((batch) => put("batches", batch));
  if (settings.value.importId === id) changeSettings({ importId: "" });
  latestImport.value = null;
  await save(batches.map(deletion));
  return () => save(batches);
}
