// Web storage that never throws: it may be blocked or full, and play goes on without it.

type Area = "localStorage" | "sessionStorage";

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

let isWritable = true;

export function stopWriting(): void {
  isWritable = false;
}

/** Returns whether the text was stored. */
export function write(key: string, text: string, area: Area = "localStorage"): boolean {
  if (!isWritable) return false;
  return attempt(() => {
    window[area].setItem(key, text);
    return true;
  }, false);
}

export function remove(key: string, area: Area = "localStorage"): void {
  attempt(() => window[area].removeItem(key), undefined);
}

/** The object that `text` holds, or an empty one. */
export function parseObject(text: string | null): Record<string, unknown> {
  return attempt(() => ({ ...JSON.parse(text ?? "") }), {});
}
