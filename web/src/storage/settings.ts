import { signal } from "@preact/signals";
import { release } from "../python/release";
import { parseObject, read, write } from "./local";
import { scoped } from "./profiles";

const KEY = "gomoku:settings";
const VERSION = 1;
const { defaults } = release;

/** The values that each setting can take. The first is its default. */
export const CHOICES = {
  language: ["auto", ...defaults.languages],
  theme: ["auto", "light", "dark"],
  sound: [true, false],
  coordinates: [true, false],
  numbers: [false, true],
  confirmTouch: [true, false],
  faceToFace: [false, true],
  seconds: [3, 1, 5, 10, 30],
  ponder: [false, true],
  threats: [false, true],
  thinking: [false, true],
  level: [defaults.default_level, ...defaults.levels],
  lines: [3, 1, 2, 4, 5, 6, 7, 8, 9, 10],
  explorer: ["book", "games"],
  /** Milliseconds a move in a replay, or 0 for the times that were recorded. */
  pace: [1000, 500, 2000, 0],
} as const;

export type Settings = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] } & {
  /** The address of a STUN server, or empty. */
  stun: string;
  /** The player's names in the explorer's games, divided by semicolons. */
  me: string;
};

function load(): Settings {
  const stored = changedSettings();
  const entries = Object.entries(CHOICES).map(([name, choices]) => [
    name,
    choices.find((choice) => choice === stored[name]) ?? choices[0],
  ]);
  const text = (name: string) => (typeof stored[name] === "string" ? stored[name] : "");
  return { ...Object.fromEntries(entries), stun: text("stun"), me: text("me") };
}

export const settings = signal(load());

/** Only the change is written, so what another tab or a newer version stored is kept. */
export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  write(scoped(KEY), JSON.stringify({ version: VERSION, ...changedSettings(), ...change }));
}

/** As stored: only what the player has changed. */
export function changedSettings(profile?: string): Record<string, unknown> {
  return parseObject(read(scoped(KEY, profile)));
}

/** What was chosen on this device stays as it is. */
export function adoptSettings(others: object, profile: string): void {
  const merged = { version: VERSION, ...others, ...changedSettings(profile) };
  write(scoped(KEY, profile), JSON.stringify(merged));
  settings.value = load();
}
