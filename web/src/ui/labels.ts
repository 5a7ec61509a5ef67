import { isolate } from "../wording";

/** Numbers the names that repeat, so that a list tells them apart: "Ann", "Ann (2)". */
export function distinct(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let label = name;
    for (let number = 2; taken.has(label); number++) label = `${isolate(name)} (${number})`;
    taken.add(label);
    return label;
  });
}

/** Joins texts for one line, without the empty ones. Right-to-left text is isolated. */
export function joinFacts(texts: Array<string | false | null | undefined>): string {
  return texts.flatMap((text) => (text ? isolate(text) : [])).join(" · ");
}
