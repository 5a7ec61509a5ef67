const BLANK = /\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g;

/** `{count}` stands for that value, and `{count:move|moves}` for the word that suits it. */
export function fill(text: string, values: Record<string, string | number>): string {
  return text.replace(BLANK, (_, name, one, several) => {
    const value = `${values[name]}`;
    return one === undefined ? value : value === "1" ? one : several;
  });
}
