// The people who share this device. Each has a database, which says whose it is. The list in web
// storage only lets the page show the names at once.

import { effect, signal } from "@preact/signals";
import { deleteDB } from "idb";
import * as v from "valibot";
import { DATABASE, isErased } from "./database";
import * as local from "./local";
import { syncSettings } from "./settings";
import { get, put, save } from "./store";

/** `slot` says where this device stores the profile. */
export interface ListedProfile {
  slot: string;
  name: string;
}

/** `id` says who it is, on any device. */
export type Profile = ListedProfile & { id: string };

const SELF = "self";
const SLOT = /^[a-z0-9]{1,20}$/;

const cachedList = v.fallback(
  v.object({
    name: v.optional(v.string(), ""),
    others: v.array(v.object({ id: v.pipe(v.string(), v.regex(SLOT)), name: v.string() })),
  }),
  { name: "", others: [] },
);

function readCache(): ListedProfile[] {
  const { name, others } = v.parse(cachedList, local.parseObject(local.read(local.PROFILE_LIST)));
  return [{ slot: "", name }, ...others.map(({ id, name }) => ({ slot: id, name }))];
}

export const profiles = signal(readCache());

export function profileName(): string {
  return profiles.value.find(({ slot }) => slot === local.slotInUse)?.name ?? "";
}

export function isNameTaken(name: string, exceptSlot?: string): boolean {
  const isSame = (other: string) => other.toLowerCase() === name.trim().toLowerCase();
  return profiles.value.some((each) => each.slot !== exceptSlot && each.name && isSame(each.name));
}

/** Finds every profile that has a database, and gives an id to any that has none yet. */
export async function loadProfiles(): Promise<Profile[]> {
  const listed = local.read(local.PROFILE_LIST);
  const names = await Promise.resolve()
    .then(() => indexedDB.databases()) // Firefox has this only from version 126.
    .catch(() => []);
  const stored = names.flatMap(({ name = "" }) => name.match(/^gomoku:(\w+)$/)?.[1] ?? []);
  const known = [...profiles.value, ...readCache()];
  const slots = new Set([...known.map(({ slot }) => slot), ...stored, local.slotInUse]);
  const load = async (slot: string): Promise<Profile> => {
    const self = await get("profile", SELF, slot);
    if (self) return { slot, id: self.id, name: self.name };
    const name = known.find((each) => each.slot === slot)?.name ?? "";
    const profile = { slot, id: slot || local.newToken() + local.newToken(), name };
    void store(profile, []); // The empty `seen` keeps it from replacing one that was unreadable.
    return profile;
  };
  const loaded = await Promise.all([...slots].map(load));
  // If the list changed meanwhile, as by another tab, what was read would undo that change.
  return listed === local.read(local.PROFILE_LIST) ? setList(loaded) : loadProfiles();
}

/** Adds a profile, or changes the one in its slot. Resolves to whether it was stored. */
export function saveProfile(profile: Profile): Promise<boolean> {
  const list = new Map(profiles.value.map((each) => [each.slot, each]));
  setList([...list.set(profile.slot, profile).values()]);
  return store(profile);
}

/** The id is read afresh, since a restore in another tab may have changed it. */
export async function renameProfile(slot: string, name: string): Promise<void> {
  const profile = (await loadProfiles()).find((each) => each.slot === slot);
  if (profile) await saveProfile({ ...profile, name });
}

export function switchProfile(slot: string): void {
  local.write(local.PROFILE_IN_USE, slot, local.BOTH_AREAS);
  location.reload();
}

export function eraseProfile(slot: string): void {
  setList(profiles.value.filter((each) => each.slot !== slot));
  for (const key of local.keysOf(slot)) local.remove(key, local.BOTH_AREAS);
  if (local.read(local.PROFILE_IN_USE) === slot) local.remove(local.PROFILE_IN_USE);
  void deleteDB(local.scoped(DATABASE, slot));
}

export function watchProfiles(): void {
  local.write(local.PROFILE_IN_USE, local.slotInUse, ["sessionStorage"]);
  void loadProfiles().then((all) => all.map(({ slot }) => syncSettings(slot)));
  addEventListener("storage", ({ key, newValue }) => {
    if (key === local.PROFILE_LIST && newValue) profiles.value = readCache();
  });
  effect(() => {
    if (!isErased.value) return;
    // This listener runs after those that save the game on leaving.
    addEventListener("pagehide", () => eraseProfile(local.slotInUse));
    switchProfile("");
  });
}

function store({ slot, id, name }: Profile, seen?: []): Promise<boolean> {
  return save([put("profile", { key: SELF, id, name })], { slot, seen });
}

function setList<T extends ListedProfile>(list: T[]): T[] {
  const [first, ...rest] = list;
  const others = rest.map(({ slot, name }) => ({ id: slot, name }));
  const text = JSON.stringify({ version: 1, name: first?.name, others });
  if (text !== local.read(local.PROFILE_LIST)) local.write(local.PROFILE_LIST, text);
  profiles.value = list;
  return list;
}
