// Brings what earlier releases stored to the present format. Python says what must change.

import { signal } from "@preact/signals";
import { call } from "../python/call";
import { database } from "./database";
import { checked, type Kind, type RawItem } from "./kinds";
import { parseObject, read, readEither, remove, scoped, slotInUse, write } from "./local";
import { type Change, put, readRaw, save } from "./store";

const UPGRADED = scoped("gomoku:upgraded");

/** Turns true once stored items have been changed, so that a list of them can be read again. */
export const wasUpgraded = signal(false);

/** Lists of items by the names of their stores. */
export type Stores = Record<string, RawItem[] | undefined>;

/** The items that change, in their new form, and those that are made from old `puzzles`. */
export async function upgraded({ rows = [], batches = [], puzzles = [] }: Stores) {
  const isOldRow = ({ summary, chapter }: RawItem) =>
    !Object.hasOwn(summary as object, "score") || (chapter && !Object.hasOwn(chapter, "id"));
  const old = {
    rows: rows.filter((row) => checked("rows", row) && isOldRow(row)),
    batches: batches.filter((batch) => checked("batches", batch) && !batch.import_id),
    puzzles: puzzles.filter(({ version, link }) => version === 1 && typeof link === "string"),
  };
  if (Object.values(old).flat().length === 0) return [];
  const names = old.batches.map(({ key, name }) => ({ key, name }));
  const fields = await call("storage.upgrade", { ...old, batches: names });
  return (Object.entries(fields) as Array<[Kind, RawItem[]]>).flatMap(([kind, list]) => {
    const before = new Map((old as Stores)[kind]?.map((item) => [item.key, item]));
    return list.map(
      (set): Change => ({ kind, key: set.key, item: { ...before.get(set.key), ...set } }),
    );
  });
}

/** The first release's store of progress. Only a database that is that old has one. */
export function readPuzzles(slot: string): Promise<RawItem[]> {
  return database(slot)
    .then((db) => db.getAll("puzzles"))
    .catch(() => []);
}

/** Runs once for each profile, when it is first used. Running it again does no harm. */
export async function upgradeProfile(onUpgraded: () => unknown): Promise<void> {
  void rescueDrafts(onUpgraded);
  if (read(UPGRADED)) return;
  const list = async (kind: Kind) => [...(await readRaw(kind)).values()];
  const [rows, batches] = [await list("rows"), await list("batches")];
  const changes = await upgraded({ rows, batches, puzzles: await readPuzzles(slotInUse) });
  // Python may have taken a while to start, so each row is changed as it stands now. A write that
  // is still queued may yet be merged, and must not be taken for the stored row.
  await save([]);
  const latest = await readRaw("rows");
  const fresh = changes.map(({ kind, key, item }) => {
    const row = kind === "rows" && latest.get(key);
    if (!row) return { kind, key, item };
    const [summary, chapter] = ["summary", "chapter"].map(
      (field) => row[field] && { ...(item?.[field] as object), ...(row[field] as object) },
    );
    return { kind, key, item: { ...row, summary, chapter } };
  });
  const isStored = await save(fresh.filter(({ kind, key }) => kind !== "rows" || latest.has(key)));
  wasUpgraded.value = changes.length > 0;
  if (wasUpgraded.value) onUpgraded();
  const db = await database().catch(() => null);
  if (!isStored || !db) return;
  if (db.objectStoreNames.contains("puzzles")) await db.clear("puzzles");
  write(UPGRADED, "6");
}

/** Earlier releases kept unsaved events, and an unsaved bot, under keys of their own. */
async function rescueDrafts(onRescued: () => unknown): Promise<void> {
  const [eventsKey, botKey] = [scoped("gomoku:pending-events"), scoped("gomoku:bot")];
  const pending = Object.entries(parseObject(read(eventsKey)));
  const events = pending.map(([key, text]) => put("events", { key, text: `${text}` }));
  const { unsavedSince, ...draft } = parseObject(readEither(botKey));
  const bot = unsavedSince !== undefined && checked("bots", draft);
  if (events.length && (await save(events))) remove(eventsKey);
  if (events.length) onRescued();
  if (!bot) return;
  const seen = [put("bots", { ...bot, source: `${unsavedSince}` })];
  if (await save([put("bots", bot)], { seen })) remove(botKey, ["localStorage", "sessionStorage"]);
}
