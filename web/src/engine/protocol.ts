// Written from gomoku_core/controller/protocol.py by `python -m tools.typescript`.

export type Classic = "random" | "scorer" | "minimax" | "mcts";

export type Player = "human" | "ai";

export type Color = "black" | "white";

export type FoulKind = "overline" | "double_four" | "double_three";

export type Rule = "freestyle" | "standard" | "renju" | "caro";

export type Termination = "five" | "forbidden_move" | "full_board" | "two_passes" | "resignation" | "time" | "unstated";

export type Action = "undo" | "redo" | "pass" | "resign" | "pause" | "resume";

export type Awaiting = "person" | "ai" | "resume" | "nobody";

export type JobKind = "move" | "ponder";

export interface Seat {
  player: Player;
  name: string;
  level: number | Classic;
}

/** What a game is played under, and by whom. */
export interface Terms {
  rule: Rule;
  size: number;
  black: Seat;
  white: Seat;
}

/** `number` is null for a stone that was set up. */
export interface Stone {
  point: string;
  color: Color;
  number: number | null;
}

/** `point` is null for a pass. */
export interface LastMove {
  color: Color;
  point: string | null;
}

/** `winner` is null in a draw. `stones` are the winning line, end to end, or the foul. */
export interface Ending {
  winner: Color | null;
  termination: Termination;
  stones: Array<string>;
}

export interface ForbiddenPoint {
  point: string;
  kind: FoulKind;
  stones: Array<string>;
}

/** Something about the position that a player may find puzzling. */
export interface Remark {
  kind: "overline" | "blocked" | "must_pass";
  stones: Array<string>;
}

/** All that the page draws. `actions` are those that may be taken now. */
export interface Snapshot {
  terms: Terms;
  stones: Array<Stone>;
  moves: number;
  turn: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  forbidden: Array<ForbiddenPoint>;
  remark: Remark | null;
  actions: Array<Action>;
  has_passing: boolean;
}

/** A row in a list of games. */
export interface Summary {
  terms: Terms;
  moves: number;
  unfinished: boolean;
}

/** What the page stores. It never looks inside `record`. */
export interface Saved {
  record: string;
  paused: boolean;
  summary: Summary;
}

/** A catalogue key, its blanks, and the place of the fault, widest first. */
export interface Refusal {
  code: string;
  values: Record<string, string>;
  where: Record<string, number>;
}

/** Work in hand. The next `step` is due in `wait` ms. A `ponder` job need not be stepped. */
export interface Job {
  id: number;
  kind: JobKind;
  wait: number;
  depth: number;
}

export interface Change {
  snapshot: Snapshot;
  saved: Saved;
}

/** `change` is null when the game is as it was. */
export interface Reply {
  change: Change | null;
  refusal: Refusal | null;
  job: Job | null;
}

export interface OpenSaved {
  type: "open";
  record: string;
  paused: boolean;
}

export interface OpenLink {
  type: "link";
  fragment: string;
}

/** Without `terms`, those of the game on the board are used again. */
export interface NewGame {
  type: "new";
  terms: Terms | null;
}

export interface Play {
  type: "play";
  point: string;
}

export interface Act {
  type: Action;
}

/** `seconds` is the player's choice of thinking time, which only the top level uses. */
export interface Step {
  type: "step";
  job: number;
  seconds: number;
}

export type Command = OpenSaved | OpenLink | NewGame | Play | Act | Step;

export interface RuleChoice {
  rule: Rule;
  sizes: Array<number>;
}

/** What the page needs before Python has loaded. It is built into the page. */
export interface Defaults {
  snapshot: Snapshot;
  rules: Array<RuleChoice>;
  levels: Array<number>;
  default_level: number;
  timed_level: number;
  classics: Array<Classic>;
}
