// The notebook. A chapter is a stored game whose row names its study. Python sorts them.

import { signal } from "@preact/signals";
import { savePage } from "../../../game/exports";
import { send } from "../../../game/game";
import { showBoard } from "../../../game/navigation";
import { putOnBoard } from "../../../game/stored-games";
import { bytesOf } from "../../../game/work";
import { type CallOptions, call } from "../../../python/call";
import type { Questions } from "../../../python/protocol";
import {
  allRows,
  changesFor,
  type GameRow,
  get,
  loadGame,
  newToken,
  protectWork,
  put,
  relabel,
  save,
} from "../../../storage";
import { distinct, download } from "../../../ui";
import { t } from "../../../wording";

interface Chapter {
  name: string;
  row: GameRow;
  /** How many positions wait to be drilled. */
  due: number;
}

export interface Study {
  id: string;
  /** The stored name. `label` is the one to show, which is numbered if another study shares it. */
  name: string;
  label: string;
  chapters: Chapter[];
}

export type Start = Questions["notebook.new_chapter"]["arguments"];

export const studies = signal<Study[] | null>(null);

export async function refresh(): Promise<void> {
  const rows = (await allRows()).filter(({ summary }) => summary.is_chapter);
  const byKey = new Map(rows.map((row) => [row.key, row]));
  const noStudy = { id: "", study: "", order: 0 };
  const chapters = rows.map(({ key, chapter = noStudy }) => ({ key, ...chapter }));
  const listed = await call("notebook.list_studies", { chapters });
  const labels = distinct(listed.map(({ name }) => name || t("notebook.untitled")));
  studies.value = listed.map(({ id, name, chapters: keys, due }, place) => {
    const own = keys.flatMap((key) => byKey.get(key) ?? []);
    const numbered = (index: number) => t("notebook.numbered", { number: index + 1 });
    const names = distinct(own.map((row, at) => row.name || row.summary.title || numbered(at)));
    const chapters = own.map((row, at) => ({ row, name: names[at] ?? "", due: due[row.key] ?? 0 }));
    return { id, name, label: labels[place] ?? "", chapters };
  });
}

export function studyOf(key?: string): Study | undefined {
  return studies.value?.find(({ chapters }) => chapters.some((each) => each.row.key === key));
}

export async function createChapter(start: Start, study: Pick<Study, "id" | "name">, name: string) {
  const key = await call("notebook.new_chapter", start);
  await relabel(key, { name, chapter: { id: study.id, study: study.name, order: Date.now() } });
  protectWork();
  await refresh();
  showBoard();
}

export async function openChapter(key: string): Promise<void> {
  if (!(await putOnBoard(key))) return refresh();
  send({ type: "go", place: "study" });
  showBoard();
}

/** Gives the study this name, and its chapters the order of `keys`. */
export async function arrange(study: Study, name: string, keys = keysOf(study)): Promise<void> {
  const place = (key: string, order: number) =>
    relabel(key, { chapter: { id: study.id, study: name, order } });
  await Promise.all(keys.map(place));
  await refresh();
}

export async function moveUp(study: Study, key: string): Promise<void> {
  const keys = await call("notebook.move_up", { chapters: keysOf(study), key });
  await arrange(study, study.name, keys);
}

export function keysOf({ chapters }: Study): string[] {
  return chapters.map(({ row }) => row.key);
}

/** A chapter's record, and the file that holds the rest of its tree. */
export async function wholeChapter(key: string): Promise<{ record: string; data: Uint8Array }> {
  const saved = (await loadGame(key))?.saved;
  const source = saved?.source ? await get("sources", saved.source) : null;
  return { record: saved?.record ?? "", data: source?.data ?? new Uint8Array() };
}

async function sgfOf({ name: study, chapters }: Study, options: CallOptions): Promise<string> {
  let text = "";
  for (const { row, name } of chapters) {
    const whole = await wholeChapter(row.key);
    text += await call("notebook.write_chapter", { name, study, ...whole }, options);
  }
  return text;
}

export async function exportStudy(study: Study, options: CallOptions): Promise<void> {
  await download(await sgfOf(study, options), ".sgf", study.label);
}

export async function exportPage(study: Study, options: CallOptions): Promise<void> {
  await savePage({ title: study.label, sgf: await sgfOf(study, options) }, options);
}

export async function importStudy(file: File, options: CallOptions): Promise<void> {
  const data = await bytesOf([file]);
  const read = await call("notebook.read_study", { data }, options);
  const [id, study] = [newToken(), read.name || file.name.replace(/\.\w+$/, "")];
  const source = read.chapters.find((each) => each.source)?.source;
  const chapters = read.chapters.flatMap(({ name, ...saved }, order) => {
    const labels = { name, savedAt: Date.now(), chapter: { id, study, order } };
    return changesFor({ key: saved.id, labels, history: "", saved });
  });
  void save([...(source ? [put("sources", { key: source, data })] : []), ...chapters]);
  protectWork();
  await refresh();
}
