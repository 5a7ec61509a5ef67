declare global {
  /** Every supported browser has this much of ES2023. The type checker refuses the rest. */
  interface Array<T> {
    findLast<Found extends T>(test: (item: T) => item is Found): Found | undefined;
    findLast(test: (item: T) => unknown): T | undefined;
  }
}

/** `Array.with` is too new for Firefox 113. */
export function withItem<T>(items: T[], index: number, item: T): T[] {
  return Object.assign([...items], { [index]: item });
}
