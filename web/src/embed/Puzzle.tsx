// A puzzle whose every try Python has judged beforehand. A point that is not listed is wrong.

import { useState } from "preact/hooks";
import { Frame, type Shown } from "./Frame";
import { follow, newNode, numbered, other, pathTo, readMoves } from "./tree";
import type { Key } from "./wording";

type Verdict = "right" | "solved" | "unknown" | "wrong";

export interface Answers {
  version: number;
  solution: string;
  /** For a try: the verdict, the moves that follow it, and for `right` the next turn. */
  turns: Array<Record<string, [Verdict, string, number?] | undefined>>;
}

interface Attempt {
  turn: number;
  moves: string[];
  /** A miss, or the rest of a win. They are shown, and not played. */
  ghosts: string[];
  verdict: Verdict | "shown" | null;
}

const START: Attempt = { turn: 0, moves: [], ghosts: [], verdict: null };

export function Puzzle(props: Shown & { answers: Answers }) {
  const { tree, keys, t, answers } = props;
  const [{ turn, moves, ghosts, verdict }, setAttempt] = useState(START);
  const color = other(tree.root.color);
  const [played, isOver] = [lineOf(moves), verdict === "solved" || verdict === "shown"];
  const stones = [...tree.setup, ...played];

  function lineOf(names: string[]) {
    return numbered(pathTo(follow(newNode(null, "", tree.root.color), names)));
  }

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
    stones,
    ghosts: isMiss ? [] : lineOf([...moves, ...ghosts]).slice(played.length),
    marks: { last: moves.at(-1), drawn: isMiss ? [cross(ghosts)] : [] },
    hover: isOver ? null : color,
    hasNumbers: true,
    onPoint: tryPoint,
  };
  return (
    <div
      class="puzzle"
      data-try={verdict === "solved" ? "right" : verdict === "shown" ? undefined : verdict}
    >
      <Frame
        {...props}
        title={`${t(`rule.${keys.get("rule") ?? "freestyle"}` as Key)} · ${task}`}
        board={board}
        said={verdict && verdict !== "shown" ? t(`embed.${verdict}`) : ""}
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

function cross(points: string[]) {
  return { kind: "cross" as const, points, text: "" };
}
