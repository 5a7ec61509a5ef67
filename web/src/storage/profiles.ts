// The people who share this device. Each has a database and settings of their own.

import { signal } from "@preact/signals";
import { deleteDB } from "idb";
import { parseObject, read, stopWriting, write } from "./local";

const LIST = "gomoku:profiles";
const VERSION = 1;
/** In session storage for this tab, and in local storage for the next one. */
const IN_USE = "gomoku:profile";

/** The first profile's, which owns what was stored before there were profiles. */
export const FIRST = "";

export interface Profile {
  id: string;
  name: string;
}

export function isProfile(value: Partial<Profile> | null): value is Profile {
  return typeof value?.name === "string" && /^[a-z0-9]{1,20}$/.test(`${value.id ?? ""}`);
}

function load(): Profile[] {
  const { name, others } = parseObject(read(LIST));
  const first = { id: FIRST, name: typeof name === "string" ? name : "" };
  return [first, ...(Array.isArray(others) ? others.filter(isProfile) : [])];
}

export const profiles = signal(load());

const lastUsed = read(IN_USE, "sessionStorage") ?? read(IN_USE);
/** It changes only with a reload, so nothing of one profile can be written to another. */
export const profileId = profiles.value.find(({ id }) => id === lastUsed)?.id ?? FIRST;
write(IN_USE, profileId, "sessionStorage");

export function profileName(): string {
  return profiles.value.find(({ id }) => id === profileId)?.name ?? "";
}

/** A profile's own name for a storage key or a database. */
export function scoped(name: string, id = profileId): string {
  return id === FIRST ? name : `${name}:${id}`;
}

/** Returns whether the list was stored. */
export function changeProfiles(change: (stored: Profile[]) => Profile[]): boolean {
  const [first, ...others] = change(load());
  const isStored = write(LIST, JSON.stringify({ version: VERSION, name: first?.name, others }));
  profiles.value = load();
  return isStored;
}

export function switchProfile(id: string): void {
  for (const area of ["sessionStorage", "localStorage"] as const) write(IN_USE, id, area);
  location.reload();
}

export function eraseStorageOf(id: string): void {
  for (const area of [localStorage, sessionStorage]) {
    const own = Object.keys(area).filter((key) => key === scoped(key.split(":", 2).join(":"), id));
    for (const key of own) area.removeItem(key);
  }
  void deleteDB(scoped("gomoku", id));
}

addEventListener("storage", ({ key }) => {
  if (key !== LIST) return;
  profiles.value = load();
  if (profiles.value.some(({ id }) => id === profileId)) return;
  // Deleted, unless the list is damaged or newer. This tab may have written to it since.
  if (parseObject(read(LIST)).version === VERSION) {
    stopWriting();
    eraseStorageOf(profileId);
  }
  location.reload();
});
