// What a link holds, as stones and notes. No move is checked: this board knows no rule.

import { nameAt, placeOf } from "../board/points";
import type { Color, DrawnMark, Stone } from "../python/protocol";

const PASS = "-";
const SIZES = { smallest: 5, largest: 26, usual: 15 };

export interface TreeNode {
  /** A point or `-`, and empty at the root. */
  move: string;
  color: Color;
  comment: string;
  marks: DrawnMark[];
  parent: TreeNode | null;
  children: TreeNode[];
}

export interface Tree {
  size: number;
  setup: Stone[];
  /** Its `color` is that of the side which does not move first. */
  root: TreeNode;
  title: string;
}

export function other(color: Color): Color {
  return color === "black" ? "white" : "black";
}

export function newNode(parent: TreeNode | null, move: string, color: Color): TreeNode {
  const node = { move, color, comment: "", marks: [], parent, children: [] };
  parent?.children.push(node);
  return node;
}

export function readSize(text: string | null | undefined): number {
  const size = Number(text || SIZES.usual);
  if (Number.isInteger(size) && size >= SIZES.smallest && size <= SIZES.largest) return size;
  throw new RangeError(`size ${text}`);
}

/** Joined names, such as `h8i9-g7`. */
export function readMoves(text: string | null | undefined, size: number): string[] {
  const names = text?.toLowerCase().match(/-|[a-z]\d+|[^\s,]+/g) ?? [];
  for (const name of names.filter((each) => each !== PASS)) {
    const place = placeOf(name, size);
    const isOnBoard = [place.x, place.y].every((at) => at >= 0 && at < size);
    if (!isOnBoard || nameAt(place, size) !== name) throw new RangeError(`point ${name}`);
  }
  return names;
}

/** The set-up and the players. The moves are added by `follow`. */
export function treeOfKeys(keys: URLSearchParams): Tree {
  const size = readSize(keys.get("size"));
  const [black = [], white = []] = ["ab", "aw"].map((key) => readMoves(keys.get(key), size));
  const turn = keys.get("turn")?.toLowerCase() ?? (black.length > white.length ? "white" : "black");
  return {
    size,
    setup: [...setUp(black, "black"), ...setUp(white, "white")],
    root: newNode(null, "", turn === "white" ? "black" : "white"),
    title: [keys.get("pb"), keys.get("pw")].filter(Boolean).join(" – "),
  };
}

export function setUp(points: string[], color: Color): Stone[] {
  return points.map((point) => ({ point, color, number: null }));
}

/** The node that `moves` lead to. Those that the tree lacks are added. */
export function follow(from: TreeNode, moves: string[]): TreeNode {
  const step = (node: TreeNode, move: string) =>
    node.children.find((child) => child.move === move) ?? newNode(node, move, other(node.color));
  return moves.reduce(step, from);
}

/** Without the root. */
export function pathTo(node: TreeNode): TreeNode[] {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

export function endOf(node: TreeNode): TreeNode {
  let last = node;
  while (last.children[0]) last = last.children[0];
  return last;
}

export function numbered(nodes: TreeNode[]): Stone[] {
  return nodes.flatMap(({ move, color }, index) =>
    move === PASS ? [] : { point: move, color, number: index + 1 },
  );
}
