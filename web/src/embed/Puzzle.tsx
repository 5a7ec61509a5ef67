// A puzzle whose moves Python has all judged in advance. A point with no answer listed is wrong.

import { useState } from "preact/hooks";
import { Frame, type Shown } from "./Frame";
import { follow, other, readMoves, stonesAt } from "./tree";
import type { Key } from "./wording";

type Verdict = "right" | "solved" | "unknown" | "wrong";

export interface Answers {
  version: number;
  solution: string;
  /** For each point: its verdict, the moves that follow, and if `right` the next turn's index. */
  turns: Array<Record<string, [Verdict, string, number?] | undefined>>;
}

interface Attempt {
  turn: number;
  moves: string[];
  /** A wrong move, or the rest of a winning line. They are shown, but not played. */
  ghosts: string[];
  verdict: Verdict | "shown" | null;
}

const START: Attempt = { turn: 0, moves: [], ghosts: [], verdict: null };

export function Puzzle(props: Shown & { answers: Answers }) {
  const { tree, keys, t, answers } = props;
  const [{ turn, moves, ghosts, verdict }, setAttempt] = useState(START);
  const color = other(tree.root.color);
  const [node, isOver] = [follow(tree.root, moves), verdict === "solved" || verdict === "shown"];
  const stones = stonesAt(tree, node);

  function tryPoint(point: string) {
    if (isOver || stones.some((stone) => stone.point === point)) return;
    const [ruling, line, next = turn] = answers.turns[turn]?.[point] ?? ["wrong", ""];
    const rest = readMoves(line, tree.size);
    const after = {
      right: { moves: [...moves, point, ...rest], ghosts: [] },
      solved: { moves: [...moves, point], ghosts: rest },
    }[ruling as string] ?? { moves, ghosts: [point] };
    setAttempt({ turn: next, verdict: ruling, ...after });
  }

  const reveal = () =>
    setAttempt({ ...START, moves: readMoves(answers.solution, tree.size), verdict: "shown" });
  const [kind, length] = [keys.get("puzzle"), Number(keys.get("in"))];
  const task = t(`task.${length || kind === "defence" ? kind : "any"}` as Key, {
    color,
    moves: length,
  });
  const isMiss = verdict === "wrong" || verdict === "unknown";
  const board = {
    ghosts: isMiss ? [] : stonesAt(tree, follow(node, ghosts)).slice(stones.length),
    marks: { drawn: isMiss ? [{ kind: "cross" as const, points: ghosts, text: "" }] : [] },
    hover: isOver ? null : color,
    onPoint: tryPoint,
  };
  return (
    <div
      class="puzzle"
      data-try={verdict === "solved" ? "right" : verdict === "shown" ? undefined : verdict}
    >
      <Frame
        {...props}
        title={`${t(`rule.${tree.rule}`)} · ${task}`}
        node={node}
        board={board}
        message={verdict && verdict !== "shown" ? t(`embed.${verdict}`) : ""}
      >
        <button type="button" data-action="again" onClick={() => setAttempt(START)}>
          {t("embed.again")}
        </button>
        <button type="button" data-action="answer" onClick={reveal}>
          {t("embed.answer")}
        </button>
      </Frame>
    </div>
  );
}
