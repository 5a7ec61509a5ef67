// Where points are drawn. x runs from the left and y from the top, in cells.

export interface Place {
  x: number;
  y: number;
}

export function columnName(x: number): string {
  return String.fromCharCode("a".charCodeAt(0) + x);
}

export function nameAt({ x, y }: Place, size: number): string {
  return `${columnName(x)}${size - y}`;
}

export function placeOf(point: string, size: number): Place {
  return { x: point.charCodeAt(0) - "a".charCodeAt(0), y: size - Number(point.slice(1)) };
}

export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

export function starPoints(size: number): Place[] {
  const near = size < 13 ? 2 : 3;
  const far = size - 1 - near;
  const middle = (size - 1) / 2;
  const hasMiddle = size % 2 === 1;
  const lines = hasMiddle && size >= 19 ? [near, middle, far] : [near, far];
  const stars = lines.flatMap((x) => lines.map((y) => ({ x, y })));
  return hasMiddle && size < 19 ? [...stars, { x: middle, y: middle }] : stars;
}

/** Where a navigation key leads from `place`, or null for any other key. */
export function afterKey(key: string, { x, y }: Place, size: number): Place | null {
  const last = size - 1;
  const places: Record<string, Place> = {
    ArrowLeft: { x: Math.max(x - 1, 0), y },
    ArrowRight: { x: Math.min(x + 1, last), y },
    ArrowUp: { x, y: Math.max(y - 1, 0) },
    ArrowDown: { x, y: Math.min(y + 1, last) },
    Home: { x: 0, y },
    End: { x: last, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: last },
  };
  return places[key] ?? null;
}
