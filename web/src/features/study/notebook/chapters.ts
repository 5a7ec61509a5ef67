// The notebook. A chapter is a stored game whose row names its study.

import { computed, signal } from "@preact/signals";
import { savePage } from "../../../game/exports";
import { observe, refused, send, session } from "../../../game/game";
import { showBoard } from "../../../game/navigation";
import { discardGame, putOnBoard } from "../../../game/stored-games";
import type { NewChapter, Reply, Saved } from "../../../python/protocol";
import {
  askToPersist,
  database,
  type GameRow,
  isReadable,
  VERSION,
} from "../../../storage/database";
import { allRows, amendRow, loadGame, merge, newToken, writing } from "../../../storage/games";
import { download } from "../../../ui/download";
import { t } from "../../../wording";
import { bytesOf, fileFault } from "../files";

export const chapters = signal<GameRow[] | null>(null);

/** By name, each with its chapters in order. */
export const studies = computed(() => {
  const byName = new Map<string, GameRow[]>();
  const orderOf = ({ chapter }: GameRow) => chapter?.order ?? 0;
  for (const row of [...(chapters.value ?? [])].sort((a, b) => orderOf(a) - orderOf(b))) {
    byName.set(studyName(row), [...(byName.get(studyName(row)) ?? []), row]);
  }
  return new Map([...byName].sort(([one], [other]) => one.localeCompare(other)));
});

export function studyName({ chapter }: GameRow): string {
  return `${chapter?.study || t("notebook.untitled")}`;
}

export function chapterName(row: GameRow): string {
  const number = (studies.value.get(studyName(row))?.indexOf(row) ?? 0) + 1;
  return row.name || row.summary.title || t("notebook.numbered", { number });
}

/** Does something to the database, and shows it as it then is. */
export async function change(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
    chapters.value = (await allRows()).filter((row) => isReadable(row) && row.summary.is_chapter);
  } catch {
    fileFault.value = t("storage.not_saving");
  }
}

export const refresh = () => change(async () => {});

export async function createChapter(wish: Omit<NewChapter, "type">, study: string, name: string) {
  askToPersist();
  const key = (await session.request({ type: "chapter", ...wish })).change?.saved.id;
  if (!key) return;
  showBoard();
  await change(() => amendRow(key, { name, chapter: { study, order: Date.now() } }));
}

export async function openChapter(key: string): Promise<void> {
  if (!(await putOnBoard(key))) return change(() => amendRow(key, { trouble: "stored.damaged" }));
  send({ type: "go", place: "study" });
  showBoard();
}

export function renameStudy(rows: GameRow[], study: string): Promise<void> {
  const place = (row: GameRow) => ({ chapter: { study, order: row.chapter?.order ?? 0 } });
  return change(() => Promise.all(rows.map((row) => amendRow(row.key, place(row)))));
}

export function moveUp(rows: GameRow[], index: number): Promise<void> {
  const moved = [...rows];
  moved.splice(index - 1, 0, ...moved.splice(index, 1));
  const place = (row: GameRow, order: number) =>
    amendRow(row.key, { chapter: { study: row.chapter?.study ?? "", order } });
  return change(() => Promise.all(moved.map(place)));
}

/** Returns the way to bring them back. */
export async function removeChapters(rows: GameRow[]): Promise<() => Promise<void>> {
  const ways: Array<() => Promise<unknown>> = [];
  await change(async () => {
    for (const { key } of rows) ways.push(await discardGame(key));
  });
  return () => change(() => Promise.all(ways.map((undo) => undo())));
}

/** A record, and the file that holds the rest of its tree. */
async function whole(key: string) {
  const game = await loadGame(key);
  const source = game?.source ? await (await database()).get("sources", game.source) : null;
  return { record: game?.record ?? "", data: source?.data };
}

export async function mergeChapter(key: string): Promise<void> {
  send({ type: "merge", ...(await whole(key)) });
}

/** What waits for the job in hand. One that fails or is cancelled never answers. */
let waiting: ((reply: Reply) => void) | null = null;

observe((_, reply) => (reply.chapters || reply.chapter_sgf) && waiting?.(reply));

function answerTo(...command: Parameters<typeof send>): Promise<Reply> {
  refused.value = null;
  send(...command);
  return new Promise((resolve) => {
    waiting = resolve;
  });
}

async function sgfOf(rows: GameRow[]): Promise<string> {
  let text = "";
  for (const row of rows) {
    const name = chapterName(row);
    text += (await answerTo({ type: "write_chapter", name, ...(await whole(row.key)) }))
      .chapter_sgf;
  }
  return text;
}

export async function exportStudy(rows: GameRow[]): Promise<void> {
  download(await sgfOf(rows), "application/octet-stream", ".sgf");
}

export async function exportPage(title: string, rows: GameRow[]): Promise<void> {
  await savePage({ title, sgf: await sgfOf(rows) });
}

export async function importStudy(file: File): Promise<void> {
  const data = await bytesOf([file]);
  if (!data) return;
  const { chapters: saved = [] } = await answerTo({ type: "read_chapters", data });
  const [study, now] = [file.name.replace(/\.\w+$/, ""), Date.now()];
  askToPersist();
  await change(() =>
    writing(async (tx) => {
      const source = saved.find((each) => each.source)?.source;
      if (source) await tx.objectStore("sources").put({ key: source, data });
      for (const [index, each] of saved.entries()) {
        await merge(tx, { ...asGame(each, now), chapter: { study, order: now + index } }, true);
      }
    }),
  );
}

function asGame({ id: key, record, state, summary, source }: Saved, savedAt: number) {
  const players = summary?.black.name && `${summary.black.name} – ${summary.white.name}`;
  const heading = { name: summary?.title || players || "", summary: summary as GameRow["summary"] };
  return { version: VERSION, key, ...heading, savedAt, record, state, source, history: newToken() };
}
