// Reads the SGF of a study link, as Python writes it. It cannot read other programs' files.

import { nameAt, upTo } from "../board/points";
import type { DrawnMark, Rule } from "../python/protocol";
import { joinNames, newNode, readSize, setUp, type Tree, type TreeNode } from "./tree";

type Properties = Record<string, string[] | undefined>;

const TOKEN = /[()]|;(?:\w+(?:\[(?:\\.|[^\\\]])*\])+)*/gs;
const PROPERTY = /(\w+)((?:\[(?:\\.|[^\\\]])*\])+)/gs;
const VALUE = /\[((?:\\.|[^\\\]])*)\]/gs;
const SHAPES = { TR: "triangle", SQ: "square", CR: "circle", MA: "cross" } as const;

export function treeOfSgf(text: string, rule: Rule): Tree {
  const [, first = "", ...tokens] = text.match(TOKEN) ?? [];
  const header = propertiesOf(first);
  const size = readSize(header.SZ?.[0], rule);
  const root = newNode(null, "", header.PL?.[0] === "W" ? "black" : "white");
  addNotes(root, header, size);
  const forks: TreeNode[] = [];
  let node = root;
  for (const token of tokens) {
    if (token === "(") forks.push(node);
    else if (token === ")") node = forks.pop() ?? root;
    else node = addNode(node, propertiesOf(token), size);
  }
  const stones = (name: string) => allPoints(header[name], size);
  const players = joinNames([header.PB?.[0], header.PW?.[0]], " – ");
  return {
    rule,
    size,
    setup: [...setUp(stones("AB"), "black"), ...setUp(stones("AW"), "white")],
    root,
    title: joinNames([header.GN?.[0], players, header.DT?.[0]], " · "),
  };
}

function propertiesOf(node: string): Properties {
  const entries = [...node.matchAll(PROPERTY)].map(([, name, values = ""]) => [
    name,
    [...values.matchAll(VALUE)].map(([, value = ""]) => value.replace(/\\(.)/gs, "$1")),
  ]);
  return Object.fromEntries(entries);
}

/** A swap or a result puts no stone down, so its notes join the move before it. */
function addNode(parent: TreeNode, properties: Properties, size: number): TreeNode {
  const move = (properties.B ?? properties.W)?.[0];
  const color = properties.B ? "black" : "white";
  const node = move === undefined ? parent : newNode(parent, points(move, size)[0] ?? "-", color);
  addNotes(node, properties, size);
  return node;
}

function addNotes(node: TreeNode, properties: Properties, size: number): void {
  node.comment = [node.comment, properties.C].filter(Boolean).join("\n");
  const add = (kind: DrawnMark["kind"], at: string[], text = "") =>
    at.length && node.marks.push({ kind, points: at, text });
  for (const [name, kind] of Object.entries(SHAPES)) {
    for (const point of allPoints(properties[name], size)) add(kind, [point]);
  }
  for (const label of properties.LB ?? []) {
    add("label", points(label.slice(0, 2), size), label.slice(3));
  }
  for (const arrow of properties.AR ?? []) add("arrow", allPoints(arrow.split(":"), size));
}

function allPoints(values: string[] | undefined, size: number): string[] {
  return (values ?? []).flatMap((value) => points(value, size));
}

/** Reads one point, or a rectangle such as `aa:cc`. */
function points(value: string, size: number): string[] {
  if (!/^[a-z]{2}(:[a-z]{2})?$/.test(value)) return [];
  const [x1 = 0, y1 = 0, , x2 = x1, y2 = y1] = [...value].map((char) => char.charCodeAt(0) - 97);
  const between = (one: number, other: number) =>
    upTo(size).filter((at) => at >= Math.min(one, other) && at <= Math.max(one, other));
  return between(x1, x2).flatMap((x) => between(y1, y2).map((y) => nameAt({ x, y }, size)));
}
