// The game or study that a link holds, as a tree of moves with their notes.

import { nameAt, placeOf } from "../board/points";
import type { Color, DrawnMark, Rule, Stone } from "../python/protocol";
import { isolate } from "../wording/format";

const PASS = "-";
const SIZES = { smallest: 9, largest: 20, usual: 15 };

export interface TreeNode {
  /** A point, or `-` for a pass. It is empty at the root. */
  move: string;
  color: Color;
  comment: string;
  marks: DrawnMark[];
  parent: TreeNode | null;
  children: TreeNode[];
}

export interface Tree {
  rule: Rule;
  size: number;
  setup: Stone[];
  /** The root's `color` is that of the side that moves second. */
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

export function readSize(text: string | null | undefined, rule: Rule): number {
  const size = Number(text || SIZES.usual);
  const fits = rule === "renju" ? size === 15 : size >= SIZES.smallest && size <= SIZES.largest;
  if (fits && Number.isInteger(size)) return size;
  throw new RangeError(`size ${text}`);
}

/** Reads joined moves, such as `h8i9-g7`. */
export function readMoves(text: string | null | undefined, size: number): string[] {
  const names = text?.toLowerCase().match(/-|[a-z]\d+|[^\s,]+/g) ?? [];
  for (const name of names.filter((each) => each !== PASS)) {
    const place = placeOf(name, size);
    const isOnBoard = [place.x, place.y].every((at) => at >= 0 && at < size);
    if (!isOnBoard || nameAt(place, size) !== name) throw new RangeError(`point ${name}`);
  }
  return names;
}

/** Reads the terms, the set-up stones and the players. `follow` adds the moves. */
export function treeOfKeys(keys: URLSearchParams, rule: Rule): Tree {
  const size = readSize(keys.get("size"), rule);
  const [black = [], white = []] = ["ab", "aw"].map((key) => readMoves(keys.get(key), size));
  const turn = keys.get("turn")?.toLowerCase() ?? (black.length > white.length ? "white" : "black");
  const isValid = ["black", "white"].includes(turn) && ![...black, ...white].includes(PASS);
  if (!isValid) throw new RangeError("set-up");
  return {
    rule,
    size,
    setup: [...setUp(black, "black"), ...setUp(white, "white")],
    root: newNode(null, "", turn === "white" ? "black" : "white"),
    title: joinNames([keys.get("pb"), keys.get("pw")], " – "),
  };
}

/** Each text is isolated, so that one written from right to left cannot reorder the others. */
export function joinNames(texts: Array<string | null | undefined>, separator: string): string {
  return texts.flatMap((text) => (text ? isolate(text) : [])).join(separator);
}

export function setUp(points: string[], color: Color): Stone[] {
  return points.map((point) => ({ point, color, number: null }));
}

/** Returns the node that `moves` lead to, adding any nodes that the tree lacks. */
export function follow(from: TreeNode, moves: string[]): TreeNode {
  const step = (node: TreeNode, move: string) =>
    node.children.find((child) => child.move === move) ?? newNode(node, move, other(node.color));
  return moves.reduce(step, from);
}

/** The nodes that lead to `node`, without the root. */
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

/** The set-up stones, then the numbered stones of the moves that lead to `node`. */
export function stonesAt(tree: Tree, node: TreeNode): Stone[] {
  const played = pathTo(node).flatMap(({ move, color }, index) =>
    move === PASS ? [] : { point: move, color, number: index + 1 },
  );
  return [...tree.setup, ...played];
}
