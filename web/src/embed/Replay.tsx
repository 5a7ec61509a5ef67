import { useState } from "preact/hooks";
import type { Label } from "../python/protocol";
import { Icon } from "../ui/Icon";
import { Frame, type Shown } from "./Frame";
import { endOf, numbered, pathTo, type TreeNode } from "./tree";
import type { Key } from "./wording";

/** `linked` is the last node of the link's own moves. */
export function Replay(props: Shown & { linked: TreeNode; title: string }) {
  const { tree, keys, t, linked } = props;
  const [end, setEnd] = useState(endOf(linked));
  const line = [tree.root, ...pathTo(end)];
  const [node, setNode] = useState(line[Number(keys.get("at") ?? Number.NaN)] ?? linked);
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
  const board = {
    stones: [...tree.setup, ...numbered(pathTo(node))],
    marks: { last: node.move, labels, drawn: node.marks },
    hasNumbers: true,
    onPoint: enter,
  };
  return (
    <Frame
      {...props}
      keys={keysAt(keys, end === endOf(linked) ? null : line, at)}
      board={board}
      said={[node.comment, result].filter(Boolean).join("\n")}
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

/** The link to the position shown. `line` is given if it is not the link's own. */
function keysAt(keys: URLSearchParams, line: TreeNode[] | null, at: number): URLSearchParams {
  const changed = new URLSearchParams(keys);
  // Another line of an opening rule would need its choices too.
  if (line && keys.has("opening")) return changed;
  changed.set("at", `${at}`);
  if (!line) return changed;
  changed.set("moves", line.map(({ move }) => move).join(""));
  for (const key of ["end", "winner"]) changed.delete(key);
  return changed;
}
