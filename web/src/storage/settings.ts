import { computed, signal } from "@preact/signals";
import { release } from "../python/release";
import { parseObject, read, scoped, slotInUse, write } from "./local";
import { put, readRaw, save } from "./store";

const CACHE = "gomoku:settings";
const LINKED_BOARD = "gomoku:linked-board";
const { defaults } = release;

/** The values that each setting can take. The first is its default. */
export const CHOICES = {
  language: ["auto", ...defaults.languages],
  theme: ["auto", "light", "dark"],
  board: ["wood", "paper"],
  /** The rule of a new game when there is no earlier game to follow. */
  firstRule: defaults.rules.map(({ rule }) => rule),
  sound: [true, false],
  coordinates: [true, false],
  numbers: [false, true],
  /** With "auto", a tap is confirmed only where the cells are small. */
  confirmTouch: ["auto", true, false],
  faceToFace: [false, true],
  reactions: [true, false],
  seconds: [3, 1, 5, 10, 30],
  ponder: [false, true],
  coach: [true, false],
  threats: [false, true],
  thinking: [false, true],
  level: [defaults.default_level, ...defaults.levels],
  lines: [3, 1, 2, 4, 5, 6, 7, 8, 9, 10],
  explorer: ["book", "games"],
  /** Milliseconds a move in a replay, or 0 for the times that were recorded. */
  pace: [1000, 500, 2000, 0],
} as const;

/** The settings that can take any value of their default's type. */
const FREE = {
  /** The name last given in an online game. */
  name: "",
  /** Relays that the player has added to the site's, separated by spaces. */
  relays: "",
  /** The player's names in the explorer's games, separated by semicolons. */
  me: "",
  /** When the last backup was made, or 0. */
  backedUpAt: 0,
  /** An import that was stopped: its id, its name, and how many games it had read. */
  importId: "",
  importName: "",
  importRead: 0,
};

export type Settings = typeof FREE & {
  [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number];
};

function withDefaults(stored: Record<string, unknown>): Settings {
  // Earlier releases stored Simplified Chinese as "zh".
  const changed = stored.language === "zh" ? { ...stored, language: "zh-Hans" } : stored;
  const chosen = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === changed[name]) ?? choices[0],
  ]);
  const free = Object.entries(FREE).map(([name, usual]) => [
    name,
    typeof changed[name] === typeof usual ? changed[name] : usual,
  ]);
  return Object.fromEntries([...chosen, ...free]);
}

/** Only the settings that the player has changed. The cache gives them before the first paint. */
function cachedSettings(slot = slotInUse): Record<string, unknown> {
  const { version: _, ...changed } = parseObject(read(scoped(CACHE, slot)));
  return changed;
}

export const settings = signal(withDefaults(cachedSettings()));

/** The board that a link has asked for. It holds in this tab, until the player chooses one. */
const linkedBoard = signal(read(LINKED_BOARD, "sessionStorage"));

export const boardStyle = computed(
  () => CHOICES.board.find((board) => board === linkedBoard.value) ?? settings.value.board,
);

export function showLinkedBoard(board: string): void {
  linkedBoard.value = board;
  write(LINKED_BOARD, board, ["sessionStorage"]);
}

export function chooseBoard(board: Settings["board"]): void {
  changeSettings({ board });
  showLinkedBoard("");
}

/** Only the change is written, so what another tab or a newer version stored is kept. */
export function changeSettings(change: Partial<Settings>, slot = slotInUse): void {
  if (slot === slotInUse) settings.value = { ...settings.value, ...change };
  write(scoped(CACHE, slot), JSON.stringify({ version: 1, ...cachedSettings(slot), ...change }));
  const changes = Object.entries(change).map(([key, value]) => put("settings", { key, value }));
  void save(changes, { slot });
}

/** Adds one of the names under which the player appears in imported games. */
export function addMyName(name: string): void {
  changeSettings({ me: [settings.value.me.trim(), name.trim()].filter(Boolean).join("; ") });
}

/** The props that bind a `Select` or a `Choice` to a setting. */
export function bindSetting<Name extends keyof typeof CHOICES>(name: Name) {
  const options = [...CHOICES[name]] as Array<Settings[Name]>;
  if (typeof options[0] === "number") options.sort((one, other) => Number(one) - Number(other));
  const onChange = (value: Settings[Name]) => changeSettings({ [name]: value });
  return { name, options, value: settings.value[name], onChange };
}

/** Fills the cache from the database, and the database with whatever only the cache has. */
export async function syncSettings(slot: string): Promise<void> {
  const items = [...(await readRaw("settings", slot))];
  const stored = new Map(items.map(([key, { value }]) => [key, value]));
  const cached = cachedSettings(slot);
  const all = { ...Object.fromEntries(stored), ...cached };
  const differing = Object.entries(all).filter(
    ([key, value]) => value !== stored.get(key) || value !== cached[key],
  );
  if (differing.length === 0) return;
  changeSettings(Object.fromEntries(differing), slot);
  if (slot === slotInUse) settings.value = withDefaults(all);
}
