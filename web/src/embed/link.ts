// Reads a link as `gomoku_core.formats` does. Both must pass tests/formats/link_cases.json.

import { placeOf } from "../board/points";
import type { Rule } from "../python/protocol";
import { unpack } from "../ui/packing";
import { Position } from "./rules";
import { treeOfSgf } from "./sgf";
import {
  endOf,
  follow,
  other,
  pathTo,
  readMoves,
  stonesAt,
  type Tree,
  type TreeNode,
  treeOfKeys,
} from "./tree";

const GUESSED_RULES: Rule[] = ["freestyle", "standard", "caro", "caro6"];
const RULES: Rule[] = [...GUESSED_RULES, "renju", "omok"];
const RENJU_OPENINGS = /^(rif|yamaguchi|soosyrv8|taraguchi10)$/i;
const START_MARKER = /^v(=2?)?(%[23]?)?[.…]*(&|$)/i;
const END_MARKER = /&ok=1[^&]*/i;
const TRAILING_PUNCTUATION = /[.,;:!?)\]>。，；：！？）」]+$/;
const NAME_KEYS = ["pb", "pw", "name"];
const [MAX_LINK_LENGTH, MAX_NAME_LENGTH] = [1_000_000, 1000];

/** Throws for a link that is cut short, is too long, or contradicts itself. */
export function readKeys(link: string): URLSearchParams {
  const given = link.trim().replace(/^[^#]*#/, "");
  const decoded = given.includes("=") ? given : new URLSearchParams(`k=${given}`).get("k");
  const fragment = (decoded ?? "").replaceAll("&amp;", "&").replace(/^\//, "moves=");
  const hasMarkers = START_MARKER.test(fragment);
  if (hasMarkers && !END_MARKER.test(fragment)) throw new RangeError("cut short");
  if (given.length > MAX_LINK_LENGTH) throw new RangeError("too long");
  const body = hasMarkers ? fragment.replace(END_MARKER, "").replace(START_MARKER, "") : fragment;
  const pairs = [...new URLSearchParams(body)].filter(([, value]) => value);
  const keys = new URLSearchParams();
  for (const [index, [name, text]] of pairs.entries()) {
    const key = name.toLowerCase();
    const endsLink = index === pairs.length - 1 && !hasMarkers && !NAME_KEYS.includes(key);
    const value = endsLink ? text.replace(TRAILING_PUNCTUATION, "") : text;
    if ((keys.get(key) ?? value) !== value) throw new RangeError(`${key} is given twice`);
    if (NAME_KEYS.includes(key) && value.length > MAX_NAME_LENGTH)
      throw new RangeError("long name");
    keys.set(key, value);
  }
  // A puzzle that was shared before there were markers always ended with its turn.
  if (keys.has("answers") && !keys.has("turn")) throw new RangeError("cut short");
  return keys;
}

export function writeFragment(keys: URLSearchParams): string {
  return `#v=2&${keys}&ok=1`;
}

/** Reads the game under its stated rule, or else the first one under which its moves are legal. */
export async function readGame(keys: URLSearchParams) {
  const study = keys.has("study") ? await unpack(keys.get("study") ?? "") : null;
  const implied = RENJU_OPENINGS.test(keys.get("opening") ?? "") ? "renju" : null;
  const stated = keys.get("rule")?.toLowerCase() ?? implied;
  for (const rule of stated ? RULES.filter((each) => each === stated) : GUESSED_RULES) {
    const tree = study ? treeOfSgf(study, rule) : treeOfKeys(keys, rule);
    const { linked, shown } = followLink(tree, keys);
    const earlier = [tree.root, ...pathTo(linked)].slice(0, -1);
    if (!earlier.some((node) => judge(tree, node).isOver)) return { tree, linked, shown };
  }
  throw new RangeError("an unknown rule, or a move after the end of the game");
}

/** Returns the end of the link's moves, and the node that the link shows. */
function followLink(tree: Tree, keys: URLSearchParams) {
  const linked = follow(tree.root, readMoves(keys.get("moves"), tree.size));
  const points = stonesAt(tree, linked).map(({ point }) => point);
  if (new Set(points).size < points.length) throw new RangeError("two stones on a point");
  const at = keys.get("at")?.trim();
  const shown = at ? [tree.root, ...pathTo(endOf(linked))][Number(at)] : linked;
  if (!shown) throw new RangeError(`at ${at}`);
  return { linked, shown };
}

/** Finds the winning row at `node`, and whether the game has ended there. */
export function judge(tree: Tree, node: TreeNode) {
  const { rule, size } = tree;
  const stones = stonesAt(tree, node);
  const position = new Position(rule, size, stones, other(node.color));
  const newest = node.parent ? [node.move] : stones.map(({ point }) => point);
  const winning = newest.map((point) => position.winningRow(point)).find((row) => row.length) ?? [];
  const earlier = stones.filter(({ point }) => point !== node.move);
  const before = new Position(rule, size, earlier, node.color);
  const isFoul =
    node.parent &&
    (rule === "omok" || node.color === "black") &&
    before.foul(placeOf(node.move, size));
  const arePasses = node.move === "-" && node.parent?.move === "-";
  return { position, winning, isOver: Boolean(winning.length || isFoul || arePasses) };
}
