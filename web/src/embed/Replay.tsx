import { useState } from "preact/hooks";
import type { Label } from "../python/protocol";
import { Icon } from "../ui/Icon";
import { Frame, type Shown } from "./Frame";
import { endOf, pathTo, type TreeNode } from "./tree";
import type { Key } from "./wording";

/** `linked` is the end of the link's own moves, and `shown` is the node to start on. */
export function Replay(props: Shown & { linked: TreeNode; shown: TreeNode; title: string }) {
  const { tree, keys, t, linked, shown } = props;
  const [end, setEnd] = useState(endOf(linked));
  const line = [tree.root, ...pathTo(end)];
  const [node, setNode] = useState(shown);
  const [at, last] = [line.indexOf(node), line.length - 1];
  const seek = (index: number) => setNode(line[Math.max(0, Math.min(last, index))] ?? node);

  function enter(move: string) {
    const child = node.children.find((each) => each.move === move);
    if (!child) return;
    if (!line.includes(child)) setEnd(endOf(child));
    setNode(child);
  }

  function onKeyDown(event: KeyboardEvent) {
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: last }[event.key];
    if (index === undefined) return;
    event.preventDefault();
    seek(index);
  }

  const step = (action: "first" | "previous" | "next" | "last", index: number) => (
    <button
      type="button"
      data-action={action}
      aria-label={t(`embed.${action}`)}
      aria-disabled={index === at || !line[index]}
      onClick={() => seek(index)}
      onKeyDown={onKeyDown}
    >
      <Icon name={action} />
    </button>
  );
  const branches = node.children.length > 1 ? node.children : [];
  const labels = branches.map(
    ({ move }, index): Label => ({ point: move, text: letter(index), tone: "plain" }),
  );
  const winner = keys.get("winner") ?? "draw";
  const result = node === linked && keys.has("end") ? t(`result.${winner}` as Key) : "";
  // On a marked point, the stylesheet moves a branch's letter aside.
  const marked = node.marks.flatMap(({ points }) => points);
  const rings = marked.filter((point) => branches.some(({ move }) => move === point));
  return (
    <Frame
      {...props}
      keys={keysAt(keys, end === endOf(linked) ? null : line, at)}
      node={node}
      board={{ marks: { labels, rings, drawn: node.marks }, onPoint: enter }}
      message={[node.comment, result].filter(Boolean).join("\n")}
    >
      {step("first", 0)}
      {step("previous", at - 1)}
      <span class="count">{`${at} / ${last}`}</span>
      {step("next", at + 1)}
      {step("last", last)}
    </Frame>
  );
}

function letter(index: number): string {
  return index < 26 ? String.fromCharCode(65 + index) : "";
}

/** The keys of a link to the position shown. `line` is null if it is the link's own line. */
function keysAt(keys: URLSearchParams, line: TreeNode[] | null, at: number): URLSearchParams {
  const changed = new URLSearchParams(keys);
  // Under an opening rule, a link to another line would need that line's choices too.
  if (line && keys.has("opening")) return changed;
  changed.set("at", `${at}`);
  if (!line) return changed;
  changed.set("moves", line.map(({ move }) => move).join(""));
  for (const key of ["end", "winner"]) changed.delete(key);
  return changed;
}
