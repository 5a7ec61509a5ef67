// The bots on offer, and the one in the editor.

import { signal } from "@preact/signals";
import alphaBeta from "../../../../gomoku_core/bots/examples/alpha_beta_bot.py";
import monteCarlo from "../../../../gomoku_core/bots/examples/monte_carlo_bot.py";
import random from "../../../../gomoku_core/bots/examples/random_bot.py";
import scorer from "../../../../gomoku_core/bots/examples/scorer_bot.py";
import { putBot } from "../../storage/bots";
import { isSaving } from "../../storage/current";
import { askToPersist, type BotRow, database, VERSION } from "../../storage/database";
import { newToken } from "../../storage/games";
import { parseObject, read, write } from "../../storage/local";
import { scoped } from "../../storage/profiles";
import { pack, unpack } from "../../ui/packing";
import { t } from "../../wording";

export const EXAMPLES = { random, scorer, alpha_beta: alphaBeta, monte_carlo: monteCarlo };
export type Example = keyof typeof EXAMPLES;

/** A copy of the open bot. Web storage is synchronous, so a reload loses no keystroke. */
const DRAFT = scoped("gomoku:bot");
const LONGEST_NAME = 60;

/** Its `key` is an example's name, or that of a stored bot. */
type OpenBot = Omit<BotRow, "version">;

export const stored = signal<BotRow[]>([]);
export const open = signal<OpenBot>(example("random"));
/** Gains one whenever the editor is to show another source. */
export const opened = signal(0);

/** The sources that the database had when this tab last read or wrote them, by their keys. */
const seen = new Map<string, string>();
/** Where a bot went when another tab had changed it meanwhile. */
const forks = new Map<string, string>();
let work: Promise<unknown> = restore();

export function isExample(key: string): key is Example {
  return Object.hasOwn(EXAMPLES, key);
}

export function nameOf({ key, name }: OpenBot): string {
  return isExample(key) ? t(`workshop.example.${key}`) : name || t("workshop.unnamed");
}

function example(key: Example): OpenBot {
  return { key, name: "", source: EXAMPLES[key] };
}

function isSound(bot: Partial<BotRow>): bot is BotRow {
  const texts = [bot.key, bot.name, bot.source];
  return bot.version === VERSION && texts.every((text) => typeof text === "string");
}

/** One thing at a time, and then the list as it stands. */
function inTurn(task: () => Promise<unknown>): Promise<unknown> {
  work = work
    .then(task)
    .then(refresh)
    .catch(() => {
      isSaving.value = false;
    });
  return work;
}

async function refresh(): Promise<void> {
  const rows = (await (await database()).getAll("bots")).filter(isSound);
  stored.value = rows.sort((one, other) => one.name.localeCompare(other.name));
}

async function restore(): Promise<void> {
  const { unsavedSince, ...draft } = parseObject(read(DRAFT, "sessionStorage") ?? read(DRAFT));
  if (isSound(draft)) open.value = isExample(draft.key) ? example(draft.key) : draft;
  await refresh().catch(() => {});
  const { key } = open.value;
  if (!isSound(draft) || open.value !== draft) return;
  if (unsavedSince === undefined) return choose(key);
  if (typeof unsavedSince === "string") seen.set(key, unsavedSince);
  queueMicrotask(() => save(open.value));
}

/** `unsavedSince` is the source that the database has, while it lacks this one. */
function keepDraft(unsavedSince?: string | null): void {
  const text = JSON.stringify({ ...open.value, version: VERSION, unsavedSince });
  for (const area of ["sessionStorage", "localStorage"] as const) write(DRAFT, text, area);
}

export function choose(key: string): void {
  const row = stored.value.find((each) => each.key === key);
  if (row) seen.set(key, row.source);
  forks.delete(key);
  open.value = row ?? example(isExample(key) ? key : "random");
  opened.value++;
  keepDraft();
}

function save(bot: OpenBot): Promise<unknown> {
  open.value = bot;
  keepDraft(seen.get(bot.key) ?? null);
  return inTurn(async () => {
    const wanted = forks.get(bot.key) ?? bot.key;
    const key = await putBot({ ...bot, key: wanted, version: VERSION }, seen.get(wanted) ?? null);
    seen.set(key, bot.source);
    if (key !== bot.key) forks.set(bot.key, key);
    if (open.value.key !== bot.key && open.value.key !== key) return;
    const isLatest = open.value.source === bot.source && open.value.name === bot.name;
    open.value = { ...open.value, key };
    keepDraft(isLatest ? undefined : bot.source);
  });
}

/** The first change to an example makes a bot of one's own. */
export function change(to: { name: string } | { source: string }): void {
  const bot = open.value;
  const copy = { key: newToken(), name: t("workshop.copy", { name: nameOf(bot) }) };
  if (isExample(bot.key)) askToPersist();
  void save({
    ...bot,
    ...(isExample(bot.key) && copy),
    ...to,
    isShared: bot.isShared && "name" in to,
  });
}

export function create(bot: Omit<OpenBot, "key">): Promise<unknown> {
  const saving = save({ ...bot, key: newToken() });
  opened.value++;
  return saving;
}

/** Returns the way to bring it back. */
export function remove(): () => void {
  const bot = open.value;
  void inTurn(async () => (await database()).delete("bots", bot.key));
  choose("random");
  return () => void create(bot);
}

export async function linkOf(bot: OpenBot): Promise<string> {
  return `#${new URLSearchParams({ bot: await pack(bot.source), name: nameOf(bot), view: "workshop" })}`;
}

/** Keeps and shows the bot of a link, without running it. Rejects if the link is damaged. */
export async function adopt(fragment: string): Promise<void> {
  const keys = new URLSearchParams(fragment.slice(1));
  // As the editor shows it, so that what runs is what can be read.
  const source = (await unpack(keys.get("bot") ?? "")).replace(/\r\n?/g, "\n");
  const name = [...(keys.get("name") ?? "")].slice(0, LONGEST_NAME).join("");
  await work;
  const known = stored.value.find((each) => each.source === source);
  if (known) choose(known.key);
  else await create({ name, source, isShared: true });
}
