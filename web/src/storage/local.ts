// Web storage, which is only a cache: it is quick and synchronous, but it may be blocked or full,
// and another page on the same origin may clear it. Nothing here throws.

type Area = "localStorage" | "sessionStorage";

/** Session storage serves this tab after a reload, and local storage the next tab. */
export const BOTH_AREAS: Area[] = ["sessionStorage", "localStorage"];

export const PROFILE_LIST = "gomoku:profiles";
export const PROFILE_IN_USE = "gomoku:profile";

function attempt<T>(action: () => T, fallback: T): T {
  try {
    return action();
  } catch {
    return fallback;
  }
}

export function read(key: string, area: Area = "localStorage"): string | null {
  return attempt(() => window[area].getItem(key), null);
}

/** This tab's own value, or else the last that any tab wrote. */
export function readEither(key: string): string | null {
  return read(key, "sessionStorage") ?? read(key);
}

/** If the text does not fit, the old value goes too: an outdated copy is worse than none. */
export function write(key: string, text: string, areas: Area[] = ["localStorage"]): void {
  remove(key, areas);
  for (const area of areas) attempt(() => window[area].setItem(key, text), undefined);
}

export function remove(key: string, areas: Area[] = ["localStorage"]): void {
  for (const area of areas) attempt(() => window[area].removeItem(key), undefined);
}

/** The keys in local storage that `scoped` made for this slot. */
export function keysOf(slot: string): string[] {
  const keys = attempt(() => Object.keys(localStorage), []);
  return keys.filter((key) => key === scoped(key.split(":", 2).join(":"), slot));
}

/** The object that `text` holds, or an empty one. */
export function parseObject(text: string | null): Record<string, unknown> {
  return attempt(() => ({ ...JSON.parse(text ?? "") }), {});
}

export function newToken(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return random.toString(36).padStart(6, "0").slice(-6);
}

/**
 * A slot says where on this device a profile is stored. The first profile's is empty.
 * It changes only with a reload, so nothing of one profile can be written to another.
 */
export const slotInUse = lastSlot();

/** A tab that is restored after its profile was deleted must not bring that profile back. */
function lastSlot(): string {
  const slot = /^[a-z0-9]{1,20}$/.exec(readEither(PROFILE_IN_USE) ?? "")?.[0] ?? "";
  return (read(PROFILE_LIST)?.includes(`"${slot}"`) ?? true) ? slot : "";
}

/** A profile's own name for a storage key or a database. */
export function scoped(name: string, slot = slotInUse): string {
  return slot ? `${name}:${slot}` : name;
}
