// The bots on offer, and the one in the editor.

import { signal } from "@preact/signals";
import alphaBeta from "../../../../gomoku_core/bots/examples/alpha_beta_bot.py";
import monteCarlo from "../../../../gomoku_core/bots/examples/monte_carlo_bot.py";
import random from "../../../../gomoku_core/bots/examples/random_bot.py";
import scorer from "../../../../gomoku_core/bots/examples/scorer_bot.py";
import { visit } from "../../game/navigation";
import { call } from "../../python/call";
import type { Merged } from "../../python/protocol";
import { getAll, type Item, protectWork, put, save, VERSION } from "../../storage";
import { BOTH_AREAS, newToken, parseObject, readEither, scoped, write } from "../../storage/local";
import { t } from "../../wording";

export const EXAMPLES = { random, scorer, alpha_beta: alphaBeta, monte_carlo: monteCarlo };
export type Example = keyof typeof EXAMPLES;

/** Remembers which bot is in the editor. */
const LAST_OPEN = scoped("gomoku:bot");

/** Its `key` is an example's name, or that of a stored bot. */
type Bot = Item<"bots">;

export const stored = signal<Bot[]>([]);
export const open = signal<Bot>(example("random"));
/** Goes up by one whenever the editor is to show another source. */
export const opened = signal(0);

/** Whether the bot was chosen as an opponent, so that its game is shown in place of its source. */
export const isOpponent = signal(false);

const isLoaded = refresh().then(() => {
  if (opened.value === 0) choose(`${parseObject(readEither(LAST_OPEN)).key}`);
});

export function isExample(key: string): key is Example {
  return Object.hasOwn(EXAMPLES, key);
}

export function nameOf({ key, name }: Pick<Bot, "key" | "name">): string {
  return isExample(key) ? t(`workshop.example.${key}`) : name || t("workshop.unnamed");
}

function example(key: Example): Bot {
  return { version: VERSION, key, name: "", source: EXAMPLES[key] };
}

export async function refresh(): Promise<void> {
  stored.value = (await getAll("bots")).sort((one, other) => one.name.localeCompare(other.name));
}

function show(bot: Bot): void {
  open.value = bot;
  write(LAST_OPEN, JSON.stringify({ key: bot.key }), BOTH_AREAS);
}

export function choose(key: string): void {
  show(stored.value.find((each) => each.key === key) ?? example(isExample(key) ? key : "random"));
  opened.value++;
}

export function challenge(key: string): void {
  choose(key);
  isOpponent.value = true;
  visit("workshop");
}

/** If another tab has changed the bot meanwhile, this one goes on under a new key. */
function store(bot: Bot, before?: Bot): void {
  const onMerged = ({ key }: Merged) => open.value.key === bot.key && show({ ...open.value, key });
  const seen = before ? [put("bots", before)] : [];
  show(bot);
  protectWork();
  void save([put("bots", bot)], { seen, onMerged }).then(refresh);
}

/** The first change to an example makes a bot of one's own. */
export function change(to: { name: string } | { source: string }): void {
  const bot = open.value;
  const copy = { key: newToken(), name: t("workshop.copy", { name: nameOf(bot) }) };
  const isShared = bot.isShared && "name" in to;
  store({ ...bot, ...(isExample(bot.key) && copy), ...to, isShared }, bot);
}

/** A deleted bot that is brought back keeps its key, so that a backup does not add it again. */
export function create(bot: Pick<Bot, "name" | "source" | "isShared">): void {
  store({ version: VERSION, key: newToken(), ...bot });
  opened.value++;
}

/** Deletes the bot in the editor, and returns a function that undoes it. */
export async function remove(): Promise<() => void> {
  const bot = open.value;
  void save([{ kind: "bots", key: bot.key, item: null }]);
  choose("random");
  return () => create(bot);
}

/** Keeps and shows the bot of a link, without running it. */
export async function adopt(fragment: string): Promise<void> {
  const { name, source } = await call("workshop.read_link", { fragment });
  await isLoaded.then(refresh); // The list may lag behind the last edit.
  const known = stored.value.find((each) => each.source === source);
  if (known) choose(known.key);
  else create({ name, source, isShared: true });
}
