// Brings games into the collection. Python reads and packs them, and the page stores the batches.

import { computed, signal } from "@preact/signals";
import { observe, send, session } from "../../../game/game";
import { page } from "../../../game/navigation";
import type { BadGame, Imported, ImportGames } from "../../../python/protocol";
import { addBatches } from "../../../storage/batches";
import { askToPersist, type BatchRow, database, isReadable } from "../../../storage/database";
import { allRows, loadGame } from "../../../storage/games";
import { parseObject, read, remove, write } from "../../../storage/local";
import { scoped } from "../../../storage/profiles";
import { changeSettings, settings } from "../../../storage/settings";
import { t } from "../../../wording";
import { bytesOf, fileFault } from "../files";

export const MOST_LISTED = 1000;

const UNFINISHED = scoped("gomoku:unfinished-import");

/** How far an import has been stored. `id` tells its files when they are chosen again. */
interface Unfinished {
  id: string;
  name: string;
  read: number;
}

interface Run extends Unfinished {
  files: File[];
  added: number;
  known: number;
  skipped: number;
  bad: BadGame[];
  isDone: boolean;
}

export const run = signal<Run | null>(null);
export const unfinished = signal(parseObject(read(UNFINISHED)) as Partial<Unfinished>);
/** The number of games from each import, by its name. */
export const imports = signal(new Map<string, number>());

const isPreparing = signal(false);
export const isImporting = computed(
  () =>
    isPreparing.value ||
    session.job.value?.kind === "import" ||
    session.queue.value.some(({ type }) => type === "import"),
);

/** Reports are stored in their order, and none after one has failed. */
let storing = Promise.resolve(true);

observe((_, { imported }) => {
  if (imported) storing = storing.then((isSound) => isSound && store(imported));
});

async function storedBatches(): Promise<BatchRow[]> {
  const rows = await database().then(
    (db) => db.getAll("batches"),
    () => [],
  );
  const counts = new Map<string, number>();
  for (const { name, games } of rows) counts.set(name, (counts.get(name) ?? 0) + games);
  imports.value = counts;
  return rows;
}

/** Gives Python the collection as it is stored now. */
export async function sendCollection(): Promise<void> {
  const lines = (await storedBatches()).map(({ text }) => text).join("\n");
  await session.request({ type: "collection", data: new TextEncoder().encode(lines) });
}

export function importFiles(files: File[]): Promise<void> {
  const [first = "", count] = [files[0]?.name, files.length - 1] as const;
  const name = count ? t("collection.files", { name: first, count }) : first;
  const total = (of: "size" | "lastModified") => files.reduce((sum, file) => sum + file[of], 0);
  const id = [first, count, total("size"), total("lastModified")].join();
  return start({ id, name, files }, async () => {
    const data = await bytesOf(files);
    return data && { data, files: files.map(({ name, size }) => ({ name, length: size })) };
  });
}

export function importOwnGames(): Promise<void> {
  return start({ id: "", name: t("collection.own.name"), files: [] }, async () => {
    const played = (await allRows().catch(() => [])).filter(
      (row) => isReadable(row) && row.summary.result && !row.summary.is_imported,
    );
    const games = (await Promise.all(played.map(({ key }) => loadGame(key)))).flatMap((game) =>
      game ? { record: game.record, date: new Date(game.savedAt).toLocaleDateString("sv") } : [],
    );
    if (!settings.value.me) changeSettings({ me: t("collection.own.me") });
    return { own_games: games, me: settings.value.me.split(";")[0]?.trim() };
  });
}

type Contents = Partial<ImportGames> & { data?: Uint8Array };

async function start(
  source: Pick<Run, "id" | "name" | "files">,
  load: () => Promise<Contents | null>,
) {
  if (isImporting.value) return;
  isPreparing.value = true;
  fileFault.value = "";
  askToPersist();
  await storing;
  const contents = await load();
  if (contents && page.value === "collection") {
    const skip = (source.id && unfinished.value.id === source.id && unfinished.value.read) || 0;
    const earlier = skip && run.value?.id === source.id ? run.value : null;
    run.value = {
      added: 0,
      known: 0,
      skipped: 0,
      bad: [],
      ...earlier,
      ...source,
      read: skip,
      isDone: false,
    };
    storing = Promise.resolve(true);
    await sendCollection();
    send({ type: "import", files: [], own_games: [], me: "", skip, ...contents });
  }
  isPreparing.value = false;
}

async function store({ batches, read, known, bad, is_last }: Imported): Promise<boolean> {
  const before = run.value as Run;
  const { id, name } = before;
  try {
    await addBatches(batches.map((batch) => ({ ...batch, name })));
  } catch {
    fileFault.value = t("collection.full");
    send({ type: "cancel" });
    void sendCollection(); // Python has games that were not stored.
    return false;
  }
  run.value = {
    ...before,
    read,
    added: batches.reduce((sum, { games }) => sum + games, before.added),
    known: before.known + known,
    skipped: before.skipped + bad.length,
    bad: [...before.bad, ...bad].slice(0, MOST_LISTED),
    isDone: is_last,
  };
  if (id && !is_last) noteUnfinished({ id, name, read });
  if (is_last && unfinished.value.id === id) noteUnfinished(null);
  if (run.value.added) changeSettings({ explorer: "games" });
  if (is_last) await storedBatches();
  return true;
}

function noteUnfinished(place: Unfinished | null): void {
  unfinished.value = place ?? {};
  if (place) write(UNFINISHED, JSON.stringify(place));
  else remove(UNFINISHED);
}

export async function listImports(): Promise<void> {
  await storing;
  await storedBatches();
}

/** Returns the way to bring its games back. */
export async function removeImport(name: string): Promise<() => Promise<void>> {
  const rows = (await storedBatches()).filter((row) => row.name === name);
  const { store: batches, done } = (await database()).transaction("batches", "readwrite");
  await Promise.all([...rows.map(({ key }) => batches.delete(key)), done]);
  // Going on from there could leave out games that were skipped as copies of these.
  noteUnfinished(null);
  run.value = null;
  await sendCollection();
  return () =>
    addBatches(rows).then(sendCollection, () => {
      fileFault.value = t("storage.not_saving");
    });
}
