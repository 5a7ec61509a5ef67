// The winning row and the forbidden points. The embedded board has no Python, so this repeats
// a part of `gomoku_core.rules`. Both must pass tests/formats/link_cases.json.

import { nameAt, type Place, placeOf, upTo } from "../board/points";
import type { Color, FoulKind, Rule, Stone } from "../python/protocol";

const DIRECTIONS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: -1 },
  { x: 1, y: 1 },
];

function step(from: Place, direction: Place, distance: number): Place {
  return { x: from.x + direction.x * distance, y: from.y + direction.y * distance };
}

export class Position {
  private readonly colors: Map<string, Color>;

  constructor(
    private readonly rule: Rule,
    private readonly size: number,
    private readonly stones: Stone[],
    /** The colour whose forbidden points are asked about. Under Renju it is always Black. */
    private readonly color: Color,
  ) {
    if (rule === "renju") this.color = "black";
    this.colors = new Map(stones.map(({ point, color }) => [point, color]));
  }

  /** The row through the stone on `point` that wins, or an empty list. */
  winningRow(point: string): string[] {
    const [color, place] = [this.colors.get(point), placeOf(point, this.size)];
    const sixWins = this.rule === "renju" ? color === "white" : /freestyle|caro6/.test(this.rule);
    for (const direction of color ? DIRECTIONS : []) {
      const { row, ends } = this.rowThrough(place, direction, color);
      const isBlocked = ends.every((end) => ![color, undefined].includes(this.colorAt(end)));
      const isFive = row.length === 5 && !(this.rule.startsWith("caro") && isBlocked);
      if (isFive || (row.length > 5 && sixWins)) return row;
    }
    return [];
  }

  forbiddenPoints(): Array<{ point: string; foul: FoulKind }> {
    const places = upTo(this.size).flatMap((x) => upTo(this.size).map((y) => ({ x, y })));
    return places.flatMap((place) => {
      const foul = this.foul(place);
      return foul ? { point: nameAt(place, this.size), foul } : [];
    });
  }

  /** Why the colour may not play on `place`, if so. */
  foul(place: Place): FoulKind | null {
    const { rule, size, color } = this;
    if (!/renju|omok/.test(rule) || !this.isEmpty(place) || this.makesFive(place)) return null;
    const stone = { point: nameAt(place, size), color, number: null };
    const after = new Position(rule, size, [...this.stones, stone], color);
    if (rule === "renju") {
      if (DIRECTIONS.some((each) => this.rowThrough(place, each).row.length > 5)) return "overline";
      if (DIRECTIONS.flatMap((each) => after.fours(place, each)).length > 1) return "double_four";
    }
    const threes = DIRECTIONS.filter((each) => after.hasRealThree(place, each));
    return threes.length > 1 ? "double_three" : null;
  }

  /** For each four through `place`, a point that makes it five. A straight four counts once. */
  private fours(place: Place, direction: Place): Place[] {
    const { row, ends } = this.rowThrough(place, direction);
    const fives = ends.filter((end) => this.isEmpty(end) && this.makes(5, end, direction));
    return row.length === 4 ? fives.slice(0, 1) : fives;
  }

  /** A three is real if a legal move, which is no five, turns it into a straight four. */
  private hasRealThree(place: Place, direction: Place): boolean {
    return this.rowThrough(place, direction).ends.some((gap) => {
      if (!this.isEmpty(gap) || !this.makes(4, gap, direction)) return false;
      const isStraight = this.rowThrough(gap, direction).ends.every(
        (end, side) =>
          this.isEmpty(end) && this.colorAt(step(end, direction, side || -1)) !== this.color,
      );
      return isStraight && !this.makesFive(gap) && !this.foul(gap);
    });
  }

  private makesFive(place: Place): boolean {
    return DIRECTIONS.some((direction) => this.makes(5, place, direction));
  }

  private makes(length: number, place: Place, direction: Place): boolean {
    return this.rowThrough(place, direction).row.length === length;
  }

  /** The unbroken row that a stone on `place` would be part of, and the place beyond each end. */
  private rowThrough(place: Place, direction: Place, color = this.color) {
    let [before, after] = [-1, 1];
    while (this.colorAt(step(place, direction, before)) === color) before--;
    while (this.colorAt(step(place, direction, after)) === color) after++;
    const places = upTo(after - before - 1).map((n) => step(place, direction, before + 1 + n));
    const ends = [step(place, direction, before), step(place, direction, after)];
    return { row: places.map((each) => nameAt(each, this.size)), ends };
  }

  private colorAt(place: Place): Color | undefined {
    return this.colors.get(nameAt(place, this.size));
  }

  private isEmpty(place: Place): boolean {
    return [place.x, place.y].every((at) => at >= 0 && at < this.size) && !this.colorAt(place);
  }
}
