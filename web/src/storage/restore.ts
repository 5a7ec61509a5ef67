// Reads a backup of any version, and adds what it holds to the right profiles.

import * as v from "valibot";
import { type CallOptions, call, Refused } from "../python/call";
import { BACKUP_FORMAT, BACKUP_VERSION } from "./backup";
import { allKinds, checked, groupOf, type Kind, type RawItem, toJson } from "./kinds";
import { newToken } from "./local";
import { loadProfiles, type Profile } from "./profiles";
import {
  type Change,
  changeOf,
  changesOf,
  entriesOf,
  idOf,
  readGroup,
  readRaw,
  save,
} from "./store";
import { type Stores, upgraded } from "./upgrade";

/** Chromium cannot hold a longer string. */
const MAX_MEGABYTES = 500;
/** Few enough for Python to merge within the time that the page gives it for an answer. */
const CLASHES_PER_CALL = 20;

/** `id` is null for the first profile of a backup before version 6. */
export interface Person {
  id: string | null;
  name: string;
  stores: Stores;
}

/** How many things of each kind were added or repaired, and how many games were here already. */
export interface Restored {
  added: Partial<Record<Kind, number>>;
  knownGames: number;
  isStored: boolean;
}

const keyed = v.array(v.looseObject({ key: v.string() }));
const puzzles = v.optional(v.array(v.looseObject({ link: v.string() })), []);
const stores = v.objectWithRest({ puzzles }, keyed);
const name = v.optional(v.string(), "");

/** Before version 6 the stores stood beside the name, and the settings were one object. */
const oldPerson = v.pipe(
  v.objectWithRest(
    {
      id: v.nullish(v.string(), null),
      name,
      rows: keyed,
      settings: v.optional(v.record(v.string(), v.unknown()), {}),
      puzzles,
    },
    keyed,
  ),
  v.transform(({ id, name, settings: { version: _, ...settings }, ...lists }) => {
    const items = Object.entries(settings).map(([key, value]) => ({ key, value }));
    return { id, name, stores: { ...lists, settings: items } };
  }),
);

export async function readBackup(file: Blob): Promise<Person[]> {
  if (file.size > MAX_MEGABYTES * 1e6) {
    throw new Refused("backup.too_large", { megabytes: `${MAX_MEGABYTES}` });
  }
  const fail = (): never => {
    throw new Refused("backup.damaged");
  };
  const parsed = await new Response(file).json().catch(fail);
  const { format, version, people, profiles = [], ...first } = { ...parsed };
  if (format !== BACKUP_FORMAT) fail();
  if (version > BACKUP_VERSION) throw new Refused("backup.newer");
  const { success, output } =
    version === BACKUP_VERSION
      ? v.safeParse(v.array(v.object({ id: v.string(), name, stores })), people)
      : v.safeParse(v.array(oldPerson), [first].concat(profiles));
  return success ? (output as unknown as Person[]) : fail();
}

/**
 * Asks Python where each person goes, given the events and games that they share with each profile.
 * Returns a profile's slot, an unused slot for a new profile, or null if the player must be asked.
 */
export async function findSlots(people: Person[]) {
  const locals = await Promise.all((await loadProfiles()).map(describe));
  const backed_up = people.map(({ id, name, stores: { events = [], rows = [] } }) => {
    const summaries = (here: Map<string, RawItem>) =>
      rows.flatMap((row) => (here.has(row.key) && checked("rows", row)?.summary) || []);
    const shared = <T>(count: (here: (typeof locals)[number]) => T) =>
      Object.fromEntries(locals.map((here) => [here.id, count(here)]));
    return {
      id,
      name,
      shared_events: shared((here) =>
        (id ? [] : events).map(({ key }) => key).filter((key) => here.events.has(key)),
      ),
      shared_games: shared((here) => summaries(id ? new Map() : here.rows).slice(0, 500)),
    };
  });
  const profiles = locals.map(({ id, name, is_unused }) => ({ id, name, is_unused }));
  const found = await call("storage.match_people", { backed_up, profiles });
  const slotOf = (id: string | null) => locals.find((each) => each.id === id)?.slot ?? newToken();
  return found.map(({ to, id }) => (to === "ask" ? null : slotOf(id)));
}

export async function restorePerson({ stores }: Person, slot: string, options: CallOptions) {
  const incoming = new Map<string, Change>();
  const add = (change: Change) => incoming.set(idOf(change), change);
  for (const kind of allKinds().filter((each) => each !== "profile")) {
    for (const item of stores[kind] ?? []) add(changeOf(kind, item));
  }
  for (const change of await upgraded(stores)) {
    if (change.kind !== "events" || !incoming.has(idOf(change))) add(change);
  }
  const result: Restored = { added: {}, knownGames: 0, isStored: false };
  const changes: Change[][] = [];
  for (const kind of allKinds().filter((each) => groupOf(each)[0] === each)) {
    const own = [...incoming.values()].filter((change) => groupOf(kind).includes(change.kind));
    const { accepted, added } = await merge(kind, own, slot, options);
    changes.push(accepted);
    result.added[kind] = added;
    if (kind === "rows") result.knownGames = new Set(own.map(({ key }) => key)).size - added;
  }
  options.signal?.throwIfAborted();
  return { ...result, isStored: await save(changes.flat(), { slot }) };
}

/** Accepts the items with new keys, and asks Python about each key that holds something else. */
async function merge(kind: Kind, incoming: Change[], slot: string, options: CallOptions) {
  const stored = incoming.length ? await readGroup(kind, slot) : [];
  const storedItems = new Map(stored.map((each) => [idOf(each), each.item]));
  const storedKeys = new Set(stored.map(({ key }) => key));
  const differs = (change: Change) =>
    toJson(change.item) !== toJson(storedItems.get(idOf(change)) ?? null);
  const accepted = incoming.filter(({ key }) => !storedKeys.has(key));
  const clashing = incoming.filter((change) => storedKeys.has(change.key) && differs(change));
  const keys = [...new Set(clashing.map(({ key }) => key))];
  let added = new Set(accepted.map(({ key }) => key)).size;
  for (let done = 0; done < keys.length; done += CLASHES_PER_CALL) {
    options.onProgress?.(done / keys.length);
    const some = keys.slice(done, done + CLASHES_PER_CALL);
    const isNear = ({ key }: Change) => some.some((k) => key === k || key.startsWith(`${k}+`));
    const given = {
      incoming: [...entriesOf(incoming.filter(({ key }) => some.includes(key))).values()],
      stored: [...entriesOf([...stored.filter(isNear), ...accepted.filter(isNear)]).values()],
      is_from_backup: true,
    };
    for (const merged of await call("storage.merge", given, options)) {
      accepted.push(...changesOf(merged));
      if (merged.outcome === "stored") added++;
    }
  }
  return { accepted, added };
}

async function describe({ slot, id, name }: Profile) {
  const own = allKinds().filter((kind) => kind !== "settings" && kind !== "profile");
  const [rows, events] = [await readRaw("rows", slot), await readRaw("events", slot)];
  let isUsed = !!name || rows.size > 0 || events.size > 0;
  for (const kind of own) isUsed ||= (await readRaw(kind, slot)).size > 0;
  return { slot, id, name, rows, events, is_unused: !isUsed };
}
