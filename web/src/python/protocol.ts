// Written from gomoku_core/controller by `python -m tools.typescript`.

export type Color = "black" | "white";

export type Decision = "black" | "white" | "two" | "ten";

export type FoulKind = "overline" | "double_four" | "double_three";

export type Opening = "free" | "pro" | "long_pro" | "swap1" | "swap" | "swap2" | "taraguchi10" | "soosyrv8" | "yamaguchi" | "rif";

export type Rule = "freestyle" | "standard" | "renju" | "omok" | "caro6" | "caro";

export type Termination = "five" | "forbidden_move" | "full_board" | "two_passes" | "resignation" | "time" | "agreement" | "unstated";

export type Task = "place" | "decide" | "declare" | "offer" | "select";

export type Awaiting = "person" | "ai" | "friend" | "resume" | "nobody";

export type Attempt = "" | "right" | "slow" | "wrong" | "unknown";

export type TaskStatus = "trying" | "right" | "solved" | "slow" | "wrong" | "undecided";

export type PlayerKind = "human" | "ai" | "link" | "live" | "online";

export type MatchKind = "versus_ai" | "two_people" | "link" | "live" | "online" | "watch";

export type Score = "win" | "draw" | "loss";

export type Cue = "win" | "draw" | "loss" | "solved" | "streak" | "chapter";

export type RequestKind = "undo" | "draw" | "rematch";

export type Reaction = "hello" | "good_move" | "oops" | "thanks" | "good_game";

export type RelayState = "connecting" | "ready" | "unreachable" | "refused" | "clock";

/** A player. The kinds `link`, `live` and `online` stand for a friend on another device. */
export interface Seat {
  player: PlayerKind;
  name: string;
  level: number | string;
}

export interface Clock {
  seconds: number;
  increment: number;
  per_move: boolean;
}

/** The choices for a new game.

    With one person at this device, they come first in `names` and `levels`, and start with `color`.
    Otherwise Black comes first.
     */
export interface MatchSetup {
  rule: Rule;
  size: number;
  opening: Opening;
  clock: Clock | null;
  handicap: number;
  kind: MatchKind;
  color: Color;
  names: Array<string>;
  levels: Array<number | string>;
}

/** The player who now has a colour. `number` is 1 or 2, in a game where colours may swap. */
export interface PlayerInfo {
  player: PlayerKind;
  name: string;
  level: number | string;
  is_you: boolean;
  number: number | null;
  points: number | null;
  time_left: number | null;
  deadline: number | null;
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

/** A catalogue key, its arguments, and the lines of stones that it speaks of. */
export interface Phrase {
  code: string;
  color: Color;
  point: string | null;
  moves: number;
  groups: Array<Array<string>>;
}

/** Words, a point to look at, and a line to show as ghost stones. */
export interface Advice {
  phrases: Array<Phrase>;
  point: string | null;
  line: Array<Stone>;
}

/** A point forbidden to the side to move or, with no `foul`, one that only looks so. */
export interface FoulPoint {
  point: string;
  foul: FoulKind | null;
  phrases: Array<Phrase>;
}

export interface Threat {
  kind: "three" | "four";
  color: Color;
  stones: Array<string>;
}

/** A choice under an opening rule, and what comes of it for the player who chooses. */
export interface Option {
  decision: Decision;
  effect: "moves_next" | "waits" | "two" | "ten" | "offers" | "selects";
  offers: number;
}

/** The opening rule's next step.

    `instruction` is a catalogue key. Its arguments are `side`, of the central square, `left`, for
    how many such steps come in a row, and `count`, the number of fifth moves that was declared.
     */
export interface Guide {
  task: Task;
  instruction: string;
  side: number;
  left: number;
  count: number;
  options: Array<Option>;
  most: number;
  open_points: Array<string>;
  offers: Array<string>;
}

/** A small mark on an empty point. The text of a chance is in percent. */
export interface Label {
  point: string;
  text: string;
  tone: "best" | "plain" | "chance" | "best_chance" | "score" | "lost" | "open";
}

/** One point of a heat map. `share` runs from 0 up to 1, for the highest score. */
export interface Heat {
  point: string;
  share: number;
}

/** A small board. `played` is a move to cross out. */
export interface Thumbnail {
  size: number;
  black: Array<string>;
  white: Array<string>;
  played: string | null;
}

export type Theme = "five" | "block_four" | "open_four" | "block_three" | "double_three" | "double_four" | "four_three" | "stop_fork" | "fours" | "trap" | "counter_four" | "counter_threat" | "threats" | "building" | "initiative" | "keep_four";

export interface Rating {
  value: number;
  is_provisional: boolean;
}

/** The rating now, and some of its `values` from the time `since` to the time `until`. */
export interface RatingHistory {
  rating: Rating;
  values: Array<number>;
  since: number;
  until: number;
}

/** A theme, and the number of the lesson on it. */
export interface Topic {
  theme: Theme;
  lesson: number;
}

/** `title` is a catalogue key. `done` is the number of steps done. */
export interface LessonRow {
  number: number;
  chapter: number;
  title: string;
  done: number;
  steps: number;
}

export interface SetCount {
  name: string;
  solved: number;
  total: number;
}

/** `wins` counts the player's wins against the level without help. */
export interface LadderLevel {
  level: number;
  rating: number;
  wins: number;
}

/** All that Learn shows. The one thing to do next is `next_lesson`, or else `next_set`. */
export interface Overview {
  next_lesson: LessonRow | null;
  next_set: string | null;
  puzzle_rating: RatingHistory | null;
  playing_rating: RatingHistory | null;
  weakest: Topic | null;
  lessons: Array<LessonRow>;
  current_lesson: number | null;
  is_daily_solved: boolean;
  streak: number;
  best_streak: number;
  due: number;
  scheduled: number;
  sets: Array<SetCount>;
  themes: Array<SetCount>;
  ladder: Array<LadderLevel>;
  next_level: number;
  ladder_setup: MatchSetup;
  unreadable: number;
}

/** Taking it opens the lesson on `topic`, or starts a game with `setup`. */
export interface HelpOffer {
  kind: "lesson" | "threats" | "easier" | "handicap";
  topic: Topic | null;
  setup: MatchSetup | null;
}

/** One sentence on the move with that `number`, which was on the point `played`.

    `retry_ply` is where "Try again from there" starts.
     */
export interface Recap {
  phrase: Phrase;
  number: number;
  played: string | null;
  retry_ply: number | null;
  offer: HelpOffer | null;
}

export type Classic = "random" | "scorer" | "minimax" | "mcts";

export type BoardStyle = "wood" | "paper";

export type Runs = "always" | "in_view" | "if_allowed";

export type Result = "black" | "white" | "draw";

/** A row in the list of games. It is stored, so it is part of the storage format. */
export interface Summary {
  rule: Rule;
  size: number;
  black: Seat;
  white: Seat;
  title: string;
  moves: number;
  result: Result | null;
  own_color: Color | null;
  score: Score | null;
  is_assisted: boolean;
  is_imported: boolean;
  is_chapter: boolean;
  is_blank: boolean;
}

/** The page never looks inside these. `state` is the cursor, the clock, the review and such. */
export interface Stored {
  record: string;
  state: string;
}

/** The match as it is to be stored. `summary` is null while there is nothing worth storing.

    `mode_link` reopens a puzzle or another mode that is in front of the game.
    `source` is the key of the file that holds most of a large tree.
     */
export interface Saved {
  record: string;
  state: string;
  id: string;
  summary: Summary | null;
  mode_link: string | null;
  source: string | null;
}

/** `game` is the one that was on the board, a new one, or the one that the command brought.

    `source_text` is the content of `saved.source`, when Python has just written that file itself.
     */
export interface Change {
  game: "same" | "new" | "stored";
  snapshot: Snapshot;
  saved: Saved;
  source_text: string | null;
}

/** An error: its catalogue key, the message's values, and where in a file it was found. */
export interface Refusal {
  code: string;
  values: Record<string, string>;
  where: Record<string, number>;
}

/** A running job. The next `step` is due in `wait` ms. `progress` runs from 0 to 1. */
export interface Job {
  id: number;
  kind: string;
  runs: Runs;
  wait: number;
  depth: number;
  progress: number | null;
  spare_tasks: number;
  pool_ms: number;
}

/** Until a call is done, the page resumes it. `progress` runs from 0 to 1, if it is known. */
export interface CallStatus {
  is_done: boolean;
  progress: number | null;
  answer: unknown;
}

/** `change` is null if the screen is as it was. The page sends `tick` at the time `alarm`.

    `events` are new entries of the player's log, by their keys, which the page stores unread.
     */
export interface Reply {
  change: Change | null;
  events: Record<string, string>;
  refusal: Refusal | null;
  call: CallStatus | null;
  job: Job | null;
  alarm: number | null;
}

export interface RuleChoice {
  rule: Rule;
  sizes: Array<number>;
  openings: Array<Opening>;
}

/** What a new player starts with. */
export interface FirstVisit {
  rule: Rule;
  board: BoardStyle;
}

/** What the page needs before Python has loaded. It is built into the page. */
export interface Defaults {
  snapshot: Snapshot;
  languages: Array<string>;
  first_visits: Record<string, FirstVisit>;
  rules: Array<RuleChoice>;
  levels: Array<number>;
  default_level: number;
  timed_level: number;
  classics: Array<Classic>;
  adaptive: string;
  handicaps: Array<number>;
  max_megabytes: number;
  longest_message: number;
}

/** `seconds` is the top level's thinking time, and `level` the one last played against. */
export interface Preferences {
  seconds: number;
  level: number;
  shows_threats: boolean;
  shows_thinking: boolean;
  lines: number;
  has_pool: boolean;
  board: BoardStyle;
}

export interface Prefer {
  type: "prefer";
  preferences: Preferences;
}

/** `left_at` is when the page last showed the game. */
export interface OpenStored {
  type: "open";
  stored: Stored;
  mode_link: string | null;
  left_at: number;
}

/** `stored` is the game on the board, as another tab or an earlier opening has saved it. */
export interface RecallReviews {
  type: "recall_reviews";
  stored: Stored;
}

/** `stored` is the saved game that has the link's id. */
export interface OpenLink {
  type: "link";
  fragment: string;
  stored: Stored | null;
}

/** Without `setup`, this is a rematch: the same setup, and the running score continues. */
export interface NewGame {
  type: "new";
  setup: MatchSetup | null;
}

export interface GoTo {
  type: "go";
  place: string;
}

/** Gives Python the stored event log of the profile in use, by the events' keys.

    A long log comes in parts, which count once the last has come.
     */
export interface Recall {
  type: "recall";
  events: Record<string, string>;
  has_more: boolean;
}

/** Ask one of `controller.questions`. The page chooses an `id` that it has not used. */
export interface Call {
  type: "call";
  id: number;
  name: string;
  arguments: Record<string, unknown>;
}

export interface ResumeCall {
  type: "resume_call";
  id: number;
}

export interface CancelCall {
  type: "cancel_call";
  id: number;
}

export interface Step {
  type: "step";
  job: number;
}

export interface Plain {
  type: "tick" | "disconnected";
}

/** `id` names the game to which the friend was invited. */
export interface Connected {
  type: "connected";
  id: string;
}

export interface Receive {
  type: "receive";
  text: string;
}

/** A tap on the board. In the editor, `color` is what to put there. */
export interface Play {
  type: "play";
  point: string;
  color: Color | null;
}

/** A number declares how many fifth moves are to be offered. */
export interface Decide {
  type: "decide";
  decision: Decision | number;
}

export interface SetRule {
  type: "rule";
  rule: Rule;
}

export type CallCommand = Call | ResumeCall | CancelCall;

export type LoadCommand = OpenStored | OpenLink | NewGame | Recall | RecallReviews;

export type CommonCommand = Call | ResumeCall | CancelCall | OpenStored | OpenLink | NewGame | Recall | RecallReviews | Prefer | GoTo | Step | Plain | Connected | Receive;

export type Measure = "obvious" | "odds" | "book" | "search" | "worth" | "minimax" | "visits";

export type PlayAction = "undo" | "redo" | "pass" | "resign" | "pause" | "resume" | "hint" | "draw" | "accept" | "decline" | "rematch" | "next_level" | "by_link" | "take_theirs" | "keep_ours" | "confirm_resign" | "keep_playing" | "this_seat" | "other_seat" | "claim" | "review" | "retry" | "edit" | "pause_thinking" | "resume_thinking" | "step_thinking";

export type MainAction = "review" | "resume" | "pause" | "resign" | "hint";

export type FriendStatus = "waiting" | "connected" | "away" | "offline";

export interface Request {
  kind: RequestKind;
  by: Color;
}

/** A catalogue key, and the player that it is about: by name, or else by colour. */
export interface Headline {
  code: string;
  color: Color;
  names_player: boolean;
}

/** The player on another device.

    `status` is null by link, and while the relays are being reached. `trouble` says why they cannot
    be. `link` is set while there is a move to send by hand. `claim_at` is when a win on time can
    be claimed. `reaction` is the last of the friend's `reactions`, and `own_reactions` are those
    that can be sent now.
     */
export interface Friend {
  status: FriendStatus | null;
  trouble: RelayState | null;
  refusal: string | null;
  link: string | null;
  tag: string | null;
  invitation: string | null;
  has_joined: boolean;
  is_watching: boolean;
  claim_at: number | null;
  reaction: Reaction | null;
  reactions: number;
  own_reactions: Array<Reaction>;
}

/** One stage of the AI's search. `score` belongs to the first move of `line`. */
export interface Thinking {
  measure: Measure;
  depth: number;
  line: Array<string>;
  score: string;
  heat: Array<Heat>;
  labels: Array<Label>;
  ghosts: Array<Stone>;
}

/** `news` says what the opponent chose in the opening. In `played`, a pass is null. */
export interface PlaySnapshot {
  id: string;
  place: string;
  title: string;
  setup: MatchSetup;
  players: Record<Color, PlayerInfo>;
  stones: Array<Stone>;
  moves: number;
  ply: number;
  turn: Color;
  actor: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  foul_points: Array<FoulPoint>;
  threats: Array<Threat>;
  advice: Advice | null;
  guide: Guide | null;
  opening_name: string | null;
  labels: Array<Label>;
  attempt: Attempt;
  cue: Cue | null;
  is_silent: boolean;
  link: string;
  text: string | null;
  mode: "play";
  actions: Array<PlayAction>;
  request: Request | null;
  friend: Friend | null;
  headline: Headline;
  main_action: MainAction;
  prompted: Array<PlayAction>;
  suggested: PlayAction | null;
  score: Score | null;
  news: Array<Phrase>;
  played: Array<string | null>;
  thinking: Thinking | null;
  recap: Recap | null;
}

export interface React {
  type: "react";
  reaction: Reaction;
}

export type PlayCommand = Play | Decide | React;

export type Grade = "opening" | "good" | "inaccuracy" | "mistake" | "slow_win" | "missed_win" | "losing";

export type MarkKind = "triangle" | "square" | "circle" | "cross" | "label" | "arrow";

export type Transform = "turn" | "mirror" | "left" | "right" | "up" | "down";

export type StudyAction = "undo" | "redo" | "pass" | "review" | "analyse" | "stop" | "prove" | "defences" | "balance" | "balance_pair" | "keep_proof" | "keep_line" | "play_on" | "retry" | "promote" | "delete" | "restore" | "unmerge" | "edit";

export type Tab = "moves" | "review" | "analysis" | "explore";

export type Question = "analyse" | "defences" | "balance" | "balance_pair";

/** `seek` goes to a ply of the line, and `enter` into one of the next branches. */
export interface Seek {
  type: "seek" | "enter";
  index: number;
}

/** Opening a tab starts its work. `keeps_analysis` is set where the analysis stays in view. */
export interface ChooseTab {
  type: "tab";
  tab: Tab;
  keeps_analysis: boolean;
}

export interface Jump {
  type: "jump";
  address: string;
}

/** A mark on the board. Only an arrow has two points, and only a label has text. */
export interface DrawnMark {
  kind: MarkKind;
  points: Array<string>;
  text: string;
}

/** Add the mark, or remove it if it is there already. */
export interface Draw {
  kind: MarkKind;
  points: Array<string>;
  text: string;
  type: "mark";
}

export interface AddLine {
  type: "add_line";
  points: Array<string>;
}

export interface TransformTree {
  type: "transform";
  transform: Transform;
}

/** Merge a stored `record`, whose source file is attached, or else the attached file itself. */
export interface Merge {
  type: "merge";
  record: string | null;
}

export interface StartDrill {
  type: "drill";
  color: Color;
}

/** `listed` is how many games to list, and `book` the rule whose openings to list. */
export interface ExploreQuery {
  shows: "book" | "games";
  player: string;
  color: Color | null;
  rule: Rule | null;
  since: string;
  until: string;
  listed: number;
  book: Rule | null;
}

export interface Explore {
  type: "explore";
  query: ExploreQuery;
}

export interface OpenGame {
  type: "open_game";
  id: string;
}

/** Go to one of the book's openings. */
export interface Browse {
  type: "browse";
  rule: Rule;
  points: Array<string>;
}

/** Set the comment of the node at `ply`, which the cursor may have left by now. */
export interface Comment {
  type: "comment";
  ply: number;
  text: string;
}

/** One action of the line. `text` is a point or a catalogue key. `chance` is Black's. */
export interface Row {
  number: number | null;
  color: Color;
  text: string;
  milliseconds: number | null;
  grade: Grade | null;
  chance: number | null;
}

/** `ply` is null off the line shown. `is_folded` means that some branches are hidden. */
export interface TreeMove {
  address: string;
  number: number | null;
  is_black: boolean;
  text: string;
  name: string;
  ply: number | null;
  is_folded: boolean;
}

/** A row of the tree: moves that follow each other, or the alternatives at one fork. */
export interface TreeRow {
  depth: number;
  are_alternatives: boolean;
  moves: Array<TreeMove>;
}

/** A comment on a transposition of this position, with the `moves` that reach it. */
export interface OtherComment {
  address: string;
  moves: string;
  text: string;
}

export interface Branch {
  text: string;
  label: string;
  comment: string;
  is_followed: boolean;
}

/** The review of the last move. `account` says what is proved. The chances are the mover's. */
export interface Judgement {
  grade: Grade;
  account: Array<Phrase>;
  before: number;
  after: number;
  better: Advice | null;
  punishment: Advice | null;
}

/** A move that decided much of the game. `link` opens its position as a puzzle. */
export interface KeyMoment {
  number: number;
  color: Color;
  grade: Grade;
  topic: Topic;
  link: string;
}

/** `chance` is the mover's. `moves_to_win` is given with a proof, and is negative for a loss. */
export interface Candidate {
  chance: number;
  moves_to_win: number | null;
  line: Array<Stone>;
}

export interface Analysis {
  question: Question;
  depth: number;
  candidates: Array<Candidate>;
}

/** With no `threat` there is nothing to defend against. */
export interface DefenceMap {
  threat: Array<Stone>;
  lost: Array<string>;
  open: Array<string>;
}

/** `chance` is the mover's. `name` is that of the opening which the move makes. */
export interface BookRow {
  point: string;
  chance: number;
  name: string | null;
}

/** `name` is an opening's, or `swap2`. `chance` is Black's. */
export interface BookStart {
  name: string;
  moves: Array<string>;
  chance: number;
}

/** The results after a move. `won` and `lost` are those of the player in the filter. */
export interface Counts {
  move: string;
  games: number;
  black: number;
  white: number;
  draw: number;
  won: number;
  lost: number;
}

export interface ExploredGame {
  id: string;
  players: Array<string>;
  title: string;
  date: string;
  result: string;
}

/** `names` are suggestions for the player field. `unreadable` counts damaged batches. */
export interface ExploredGames {
  stored: number;
  unreadable: number;
  names: Array<string>;
  total: Counts;
  moves: Array<Counts>;
  listed: Array<ExploredGame>;
}

/** `games` is null until the collection has been read. */
export interface Exploration {
  query: ExploreQuery;
  book: Array<BookRow>;
  starts: Array<BookStart>;
  wants_collection: boolean;
  games: ExploredGames | null;
}

export interface Drills {
  is_from_here: boolean;
  due: Record<Color, number>;
}

export interface Study {
  rows: Array<Row>;
  ply: number;
  branches: Array<Branch>;
  comment: string;
  other_comments: Array<OtherComment>;
  marks: Array<DrawnMark>;
  judgement: Judgement | null;
  analysis: Analysis | null;
  defences: DefenceMap | null;
  other_rules: Array<Rule>;
  is_whole: boolean;
  is_imported: boolean;
  is_chapter: boolean;
  has_players: boolean;
}

export interface StudySnapshot {
  id: string;
  place: string;
  title: string;
  setup: MatchSetup;
  players: Record<Color, PlayerInfo>;
  stones: Array<Stone>;
  moves: number;
  ply: number;
  turn: Color;
  actor: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  foul_points: Array<FoulPoint>;
  threats: Array<Threat>;
  advice: Advice | null;
  guide: Guide | null;
  opening_name: string | null;
  labels: Array<Label>;
  attempt: Attempt;
  cue: Cue | null;
  is_silent: boolean;
  link: string;
  text: string | null;
  mode: "study";
  actions: Array<StudyAction>;
  study: Study;
  tree: Array<TreeRow>;
  moments: Array<KeyMoment>;
  exploration: Exploration | null;
  drills: Drills | null;
  tab: Tab;
  tree_nodes: number;
}

export type TreeCommand = Play | Decide | Seek | Jump | Comment | Draw | AddLine | TransformTree | Merge;

export type StudyCommand = Play | Decide | Seek | Jump | Comment | Draw | AddLine | TransformTree | Merge | ChooseTab | SetRule | StartDrill | Explore | OpenGame | Browse;

export type ProofAction = "undo" | "next" | "keep_proof" | "leave";

export interface ProofSnapshot {
  id: string;
  place: string;
  title: string;
  setup: MatchSetup;
  players: Record<Color, PlayerInfo>;
  stones: Array<Stone>;
  moves: number;
  ply: number;
  turn: Color;
  actor: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  foul_points: Array<FoulPoint>;
  threats: Array<Threat>;
  advice: Advice | null;
  guide: Guide | null;
  opening_name: string | null;
  labels: Array<Label>;
  attempt: Attempt;
  cue: Cue | null;
  is_silent: boolean;
  link: string;
  text: string | null;
  mode: "proof";
  actions: Array<ProofAction>;
}

export type DrillAction = "hint" | "next" | "leave";

export type DrillStatus = "asking" | "right" | "wrong" | "shown" | "done";

/** `lines` counts finished lines, `clean` those with no miss, and `due` the cards left. */
export interface Drilling {
  status: DrillStatus;
  color: Color;
  comment: string;
  lines: number;
  clean: number;
  due: number;
}

export interface DrillSnapshot {
  id: string;
  place: string;
  title: string;
  setup: MatchSetup;
  players: Record<Color, PlayerInfo>;
  stones: Array<Stone>;
  moves: number;
  ply: number;
  turn: Color;
  actor: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  foul_points: Array<FoulPoint>;
  threats: Array<Threat>;
  advice: Advice | null;
  guide: Guide | null;
  opening_name: string | null;
  labels: Array<Label>;
  attempt: Attempt;
  cue: Cue | null;
  is_silent: boolean;
  link: string;
  text: string | null;
  mode: "drill";
  actions: Array<DrillAction>;
  drill: Drilling;
}

export type EditAction = "undo" | "clear" | "accept_scan" | "play_on" | "analyse" | "leave";

export interface SetTurn {
  type: "turn";
  color: Color;
}

export interface EditSnapshot {
  id: string;
  place: string;
  title: string;
  setup: MatchSetup;
  players: Record<Color, PlayerInfo>;
  stones: Array<Stone>;
  moves: number;
  ply: number;
  turn: Color;
  actor: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  foul_points: Array<FoulPoint>;
  threats: Array<Threat>;
  advice: Advice | null;
  guide: Guide | null;
  opening_name: string | null;
  labels: Array<Label>;
  attempt: Attempt;
  cue: Cue | null;
  is_silent: boolean;
  link: string;
  text: string | null;
  mode: "edit";
  actions: Array<EditAction>;
  unsure: Array<string>;
  is_grid_unsure: boolean;
  has_picture: boolean;
}

export type EditCommand = Play | SetRule | SetTurn;

export type RecordAction = "undo" | "pass" | "replace_move" | "insert_move" | "delete_move" | "deselect" | "leave";

export type DeclaredResult = "none" | "black_unstated" | "black_resignation" | "black_time" | "white_unstated" | "white_resignation" | "white_time" | "draw";

/** `point` is null for a pass. */
export interface SheetMove {
  point: string | null;
  color: Color;
}

export interface GameDetails {
  black: string;
  white: string;
  event: string;
  date: string;
}

/** A tap adds a move at the end or, if one is `selected`, replaces it or goes before it.

    `fault` says why the moves cannot be played as they stand. `declared` is null where the board
    decides the result. `results`, `rules` and `sizes` are those that can be chosen.
     */
export interface RecordSnapshot {
  id: string;
  place: string;
  title: string;
  setup: MatchSetup;
  players: Record<Color, PlayerInfo>;
  stones: Array<Stone>;
  moves: number;
  ply: number;
  turn: Color;
  actor: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  foul_points: Array<FoulPoint>;
  threats: Array<Threat>;
  advice: Advice | null;
  guide: Guide | null;
  opening_name: string | null;
  labels: Array<Label>;
  attempt: Attempt;
  cue: Cue | null;
  is_silent: boolean;
  link: string;
  text: string | null;
  mode: "record";
  actions: Array<RecordAction>;
  sheet: Array<SheetMove>;
  selected: number | null;
  is_inserting: boolean;
  fault: Refusal | null;
  details: GameDetails;
  declared: DeclaredResult | null;
  results: Array<DeclaredResult>;
  rules: Array<Rule>;
  sizes: Array<number>;
}

export interface SelectMove {
  type: "select_move";
  index: number;
}

export interface SetDetail {
  type: "detail";
  name: "black" | "white" | "event" | "date";
  text: string;
}

export interface SetResult {
  type: "result";
  result: DeclaredResult;
}

export interface SetSize {
  type: "size";
  size: number;
}

export type RecordCommand = Play | SelectMove | SetDetail | SetResult | SetRule | SetSize;

export type PuzzleAction = "undo" | "hint" | "review";

/** `rating` is the player's. `played` is their move in the game that the puzzle comes from. */
export interface Puzzle {
  link: string;
  task: string;
  color: Color;
  moves: number;
  number: number | null;
  status: TaskStatus;
  set: string;
  next_set: string;
  may_skip: boolean;
  played: string | null;
  is_hinted: boolean;
  difficulty: number | null;
  theme: Topic | null;
  rating: Rating | null;
  rating_change: number | null;
  streak: number | null;
  is_streak_over: boolean;
}

export interface PuzzleSnapshot {
  id: string;
  place: string;
  title: string;
  setup: MatchSetup;
  players: Record<Color, PlayerInfo>;
  stones: Array<Stone>;
  moves: number;
  ply: number;
  turn: Color;
  actor: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  foul_points: Array<FoulPoint>;
  threats: Array<Threat>;
  advice: Advice | null;
  guide: Guide | null;
  opening_name: string | null;
  labels: Array<Label>;
  attempt: Attempt;
  cue: Cue | null;
  is_silent: boolean;
  link: string;
  text: string | null;
  mode: "puzzle";
  actions: Array<PuzzleAction>;
  puzzle: Puzzle;
}

export type LessonAction = "undo" | "hint" | "replay" | "previous" | "next";

/** `title`, `text` and `reply` are catalogue keys. A step with no `task` is a demonstration. */
export interface LessonStep {
  number: number;
  chapter: number;
  title: string;
  step: number;
  done: Array<boolean>;
  text: string;
  task: string | null;
  color: Color;
  status: TaskStatus;
  is_last: boolean;
  reply: string | null;
  circled: Array<string>;
}

export interface LessonSnapshot {
  id: string;
  place: string;
  title: string;
  setup: MatchSetup;
  players: Record<Color, PlayerInfo>;
  stones: Array<Stone>;
  moves: number;
  ply: number;
  turn: Color;
  actor: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  foul_points: Array<FoulPoint>;
  threats: Array<Threat>;
  advice: Advice | null;
  guide: Guide | null;
  opening_name: string | null;
  labels: Array<Label>;
  attempt: Attempt;
  cue: Cue | null;
  is_silent: boolean;
  link: string;
  text: string | null;
  mode: "lesson";
  actions: Array<LessonAction>;
  lesson: LessonStep;
}

export type LessonCommand = Play | Decide;

export type WorkshopAction = "stop" | "reset" | "review";

export type Trial = "play" | "watch" | "ladder";

/** `color` is the bot's colour, and `level` is its opponent in the `watch` trial. */
export interface RunBot {
  type: "run_bot";
  trial: Trial;
  name: string;
  rule: Rule;
  color: Color;
  level: number | Classic;
}

/** `text` is JSON from the sandbox, and is not trusted. */
export interface BotAnswer {
  type: "bot_answer";
  question: number;
  text: string;
}

/** A request for the bot's move. The page stops the bot if it takes over `seconds`. */
export interface BotQuestion {
  id: number;
  link: string;
  is_new_game: boolean;
  seconds: number;
}

export interface Rung {
  level: number;
  won: number;
  drawn: number;
  lost: number;
}

/** `highest` is the last level against which the bot scored half or more, or 0. */
export interface BotLadder {
  rungs: Array<Rung>;
  progress: number;
  highest: number;
}

/** `fault` is the last error that lost the bot a game. It may import only `modules`. */
export interface Workshop {
  trial: Trial | null;
  is_running: boolean;
  color: Color;
  question: BotQuestion | null;
  fault: Refusal | null;
  modules: Array<string>;
  heat: Array<Heat>;
  ladder: BotLadder | null;
}

export interface WorkshopSnapshot {
  id: string;
  place: string;
  title: string;
  setup: MatchSetup;
  players: Record<Color, PlayerInfo>;
  stones: Array<Stone>;
  moves: number;
  ply: number;
  turn: Color;
  actor: Color;
  awaiting: Awaiting;
  last: LastMove | null;
  ending: Ending | null;
  foul_points: Array<FoulPoint>;
  threats: Array<Threat>;
  advice: Advice | null;
  guide: Guide | null;
  opening_name: string | null;
  labels: Array<Label>;
  attempt: Attempt;
  cue: Cue | null;
  is_silent: boolean;
  link: string;
  text: string | null;
  mode: "workshop";
  actions: Array<WorkshopAction>;
  workshop: Workshop;
}

export type WorkshopCommand = Play | RunBot | BotAnswer;

/** How many puzzles are due, and whether to offer them beside the board. */
export interface Repeats {
  due: number;
  is_offered: boolean;
}

/** What is new since the last report. Only `read` counts from the start of the import. */
export interface ImportReport {
  batches: Array<StoredBatch>;
  read: number;
  added: number;
  known: number;
  bad: Array<BadGame>;
  is_last: boolean;
}

/** A file of several games has a `listing`. A single game is on the board, or has a `fault`. */
export interface ReadFile {
  layout: "list" | "wrapped" | null;
  listing: Listing | null;
  fault: BadRecord | null;
}

/** The first of a file's games that match a search. */
export interface Listing {
  total: number;
  matches: number;
  games: Array<ListedGame>;
}

/** `lost` is what the format cannot hold. The `text` of a .lib is in Base64. */
export interface Exported {
  text: string;
  lost: Array<"variations" | "comments" | "marks" | "players" | "details" | "opening" | "clock" | "times" | "ending" | "controls" | "drawings" | "rule">;
}

/** `names` are the commonest in the other games. `outdated` are digests with no game now.

    `is_named` says whether any game has one of the player's names.
     */
export interface PlayersGames {
  games: Array<PlayersGame>;
  is_named: boolean;
  names: Array<NameCount>;
  outdated: Array<string>;
}

/** `state` replaces the stored game's, if that has gained a review.

    `digest` is empty for a game that cannot be opened, so that it is tried only once.
     */
export interface GameReview {
  digest: string;
  state: string | null;
}

/** `thumbnails` has the position of each finding's first example, by its link.

    `waiting` is how many games have not been reviewed.
     */
export interface Insights {
  report: Report;
  waiting: number;
  thumbnails: Record<string, Thumbnail>;
}

/** `game_id` is null once the connection has no game, and the page should close it. */
export interface Outbox {
  messages: Array<string>;
  game_id: string | null;
}

export interface ReadStudy {
  name: string;
  chapters: Array<ReadChapter>;
}

export interface KeyPair {
  private: string;
  public: string;
}

/** What the Join screen shows. `setup` is from the side of whoever opens the invitation.

    `seat_key` is set if the link moves a player's own seat. `relays` is empty for the site's own.
     */
export interface InvitationTerms {
  tag: string;
  host_name: string;
  setup: MatchSetup;
  relays: Array<string>;
  seat_key: string;
}

/** `study` also holds the variations and notes. It is null if there are none, or too many. */
export interface GameLinks {
  game: string;
  study: string | null;
  has_notes: boolean;
  is_too_large: boolean;
}

export interface PosedPuzzle {
  link: string;
  task: Array<Phrase>;
}

/** With no `themes`, all are used. Another `seed` draws other puzzles. */
export interface WorksheetTerms {
  rule: Rule;
  difficulty: "easy" | "medium" | "hard";
  themes: Array<Theme>;
  count: number;
  seed: number;
}

/** `rules` and `themes` are those on offer. `puzzles` are the links of those drawn. */
export interface Worksheet {
  rules: Array<Rule>;
  themes: Array<Theme>;
  chosen: Array<Theme>;
  puzzles: Array<string>;
  html: string;
  style: string;
}

/** `corners` are the grid's, as x and y in pixels, clockwise from the top left. */
export interface FoundGrid {
  size: number;
  corners: Array<Array<number>>;
}

export interface SharedBot {
  name: string;
  source: string;
}

/** `own_color` is given where only one of the players sat at this device. */
export interface OwnGame {
  key: string;
  record: string;
  date: string;
  own_color: string | null;
}

export interface NamedFile {
  name: string;
  length: number;
}

/** Why a game did not open, and how many of its moves `salvage` would open. */
export interface BadRecord {
  refusal: Refusal;
  good_moves: number;
}

/** A row of Games. `saved_at` is in milliseconds. */
export interface GameSummary {
  key: string;
  saved_at: number;
  summary: Summary;
}

export interface BatchText {
  key: string;
  text: string;
}

/** `origin` is the key of its row or, if it has an `index`, of its batch.

    `played_at` is given for a game that was played here. Another is dated by its record.
     */
export interface PlayersGame {
  key: string;
  origin: string;
  index: number | null;
  color: Color;
  result: string;
  played_at: string | null;
}

export interface Report {
  games: number;
  themes: Array<ThemeFinding>;
  trend: Trend | null;
  colors: Array<Results>;
  openings: Array<OpeningResults>;
  needed: Needed;
}

/** `study` is the study's name, which is only a label. */
export interface ChapterPlace {
  key: string;
  id: string;
  study: string;
  order: number;
}

/** `due` gives, for each chapter's key in order, how many positions wait to be drilled. */
export interface ListedStudy {
  id: string;
  name: string;
  chapters: Array<string>;
  due: Record<string, number>;
}

/** A view that the page has decrypted, with the key that signed it. The oldest comes first. */
export interface Message {
  author: string;
  view: string;
  is_here: boolean;
}

/** `saved` is a game that is not on the board and has changed. A spectator has no `outgoing`.

    `is_here` is false while a puzzle, say, is in front of the game.
    `is_unfinished` is true while the game goes on, or our request for a rematch stands.
     */
export interface Synced {
  saved: Saved | null;
  carrier: Carrier;
  outgoing: Outgoing | null;
  players: Array<string>;
  is_on_board: boolean;
  is_here: boolean;
  is_unfinished: boolean;
  waits_for_me: boolean;
}

/** The items under one key. `health` is the result of the page's schema check. */
export interface Entry {
  key: string;
  items: Record<string, Record<string, unknown>>;
  health: "sound" | "damaged" | "newer";
}

/** Store `items` under `key`, which is a new one for a fork. `outdated` has nothing to store. */
export interface Merged {
  key: string;
  items: Record<string, Record<string, unknown>>;
  outcome: "stored" | "same" | "outdated";
}

/** Earlier releases gave the first profile no id.

    The `shared_` fields give, by local profile, what both have: the keys of events, and games.
     */
export interface BackedUpPerson {
  id: string | null;
  name: string;
  shared_events: Record<string, Array<string>>;
  shared_games: Record<string, Array<Summary>>;
}

/** `is_unused` means that it has no name and has stored nothing. */
export interface LocalProfile {
  id: string;
  name: string;
  is_unused: boolean;
}

/** Restore into the profile `id`, into a new profile, or wherever the player says. */
export interface Destination {
  to: "profile" | "new" | "ask";
  id: string | null;
}

/** Some of an import's games. The page never looks inside `text`. */
export interface StoredBatch {
  key: string;
  import_id: string;
  text: string;
  games: number;
}

export interface BadGame {
  file: string;
  refusal: Refusal;
}

export interface ListedGame {
  index: number;
  players: Array<string>;
  title: string;
  date: string;
  result: string;
}

export interface NameCount {
  name: string;
  games: number;
}

/** How many more games each part needs, at the least. It is 0 for a part that is shown. */
export interface Needed {
  themes: number;
  trend: number;
  black: number;
  white: number;
  openings: number;
}

export interface ReadChapter {
  record: string;
  state: string;
  id: string;
  summary: Summary | null;
  mode_link: string | null;
  source: string | null;
  name: string;
}

/** What the page needs in order to publish and to listen. */
export interface Carrier {
  tag: string;
  encryption_key: string;
  private_key: string;
  relays: Array<string>;
}

/** `games` is how many games had this mistake. `is_supported` says whether that is a habit. */
export interface ThemeFinding {
  theme: Theme;
  count: number;
  games: number;
  is_supported: boolean;
  trend: Trend | null;
  examples: Array<Example>;
}

/** Mistakes a game, oldest first. `direction` compares the later half with the earlier. */
export interface Trend {
  periods: Array<Period>;
  direction: "fewer" | "more" | "unclear";
}

/** A group of games with one colour. Some games have no result. */
export interface Results {
  color: Color;
  games: number;
  won: number;
  drawn: number;
  lost: number;
  mistakes_per_game: number;
  leaves_book: BookHabit | null;
  examples: Array<Example>;
}

export interface OpeningResults {
  color: Color;
  games: number;
  won: number;
  drawn: number;
  lost: number;
  mistakes_per_game: number;
  leaves_book: BookHabit | null;
  examples: Array<Example>;
  size: number;
  moves: Array<string>;
  name: string | null;
}

export interface Outgoing {
  view: string;
  revision: string;
}

export interface Example {
  game: number;
  move: number;
  link: string;
}

export interface Period {
  since: string;
  until: string;
  games: number;
  per_game: number;
}

/** In `games` games the player was first to leave the book, and `move` is the median.

    `line` is the commonest way to leave it at that move, where the book has `book_move`.
     */
export interface BookHabit {
  games: number;
  move: number;
  line: Array<string>;
  book_move: string;
}

export interface Questions {
  "coaching.recap": { arguments: object; answer: null };
  "coaching.repeats": { arguments: { may_offer: boolean }; answer: Repeats };
  "collection.load": { arguments: { data: Uint8Array }; answer: null };
  "collection.set_own_games": { arguments: { games: Array<OwnGame>; me: string; copies: Array<string> }; answer: null };
  "collection.add_to_import": { arguments: { data: Uint8Array; offset: number; total: number }; answer: null };
  "collection.start_import": { arguments: { files: Array<NamedFile> }; answer: string };
  "collection.import_more": { arguments: { skip: number }; answer: ImportReport };
  "files.read": { arguments: { data: Uint8Array; layout: "list" | "wrapped" | null }; answer: ReadFile };
  "files.search": { arguments: { text: string; most: number }; answer: Listing };
  "files.pick": { arguments: { index: number }; answer: BadRecord | null };
  "files.salvage": { arguments: object; answer: null };
  "files.join_source": { arguments: { data: Uint8Array }; answer: null };
  "files.export": { arguments: { format: string }; answer: Exported };
  "games.thumbnail": { arguments: { stored: Stored }; answer: Thumbnail | null };
  "insights.find_games": { arguments: { rows: Array<GameSummary>; batches: Array<BatchText>; me: string; digests: Array<string>; utc_offset: number }; answer: PlayersGames };
  "insights.review_stored": { arguments: { stored: Stored }; answer: GameReview };
  "insights.review_collected": { arguments: { batch: string; index: number }; answer: string };
  "insights.log_mistakes": { arguments: { stored: Stored }; answer: null };
  "insights.report": { arguments: { games: Array<PlayersGame>; digests: Record<string, string> }; answer: Insights };
  "learn.progress": { arguments: { utc_offset: number }; answer: Overview };
  "learn.thumbnails": { arguments: object; answer: Record<string, Thumbnail> };
  "learn.next_puzzle": { arguments: { set: string; after: string | null; utc_offset: number }; answer: boolean };
  "live.take_messages": { arguments: object; answer: Outbox };
  "notebook.list_studies": { arguments: { chapters: Array<ChapterPlace> }; answer: Array<ListedStudy> };
  "notebook.move_up": { arguments: { chapters: Array<string>; key: string }; answer: Array<string> };
  "notebook.new_chapter": { arguments: { holds: "nothing" | "tree" | "line"; rule: Rule }; answer: string };
  "notebook.write_chapter": { arguments: { data: Uint8Array; record: string; name: string; study: string }; answer: string };
  "notebook.read_study": { arguments: { data: Uint8Array }; answer: ReadStudy };
  "online.invite": { arguments: { setup: MatchSetup; keys: KeyPair; relays: Array<string>; site_relays: Array<string> }; answer: null };
  "online.read_invitation": { arguments: { fragment: string }; answer: InvitationTerms };
  "online.join": { arguments: { fragment: string; name: string; keys: KeyPair; site_relays: Array<string> }; answer: null };
  "online.seat_link": { arguments: object; answer: string };
  "online.sync": { arguments: { tag: string; stored: Stored | null; messages: Array<Message>; relays: RelayState; delivered: Array<string> }; answer: Synced | null };
  "pool.lend": { arguments: object; answer: string | null };
  "pool.work_on": { arguments: { task: string }; answer: string };
  "pool.hand_in": { arguments: { result: string }; answer: null };
  "sharing.links": { arguments: object; answer: GameLinks };
  "sharing.pictures": { arguments: { caption: string; of_each_move: boolean }; answer: Array<string> };
  "sharing.pose_puzzle": { arguments: { link: string | null }; answer: PosedPuzzle };
  "sharing.export_page": { arguments: { data: Uint8Array; puzzles: Array<string>; sgf: string; title: string; language: string; site: string }; answer: string };
  "storage.merge": { arguments: { incoming: Array<Entry>; stored: Array<Entry>; is_from_backup: boolean }; answer: Array<Merged> };
  "storage.upgrade": { arguments: { rows: Array<Record<string, unknown>>; batches: Array<Record<string, unknown>>; puzzles: Array<Record<string, unknown>> }; answer: Record<string, Array<Record<string, unknown>>> };
  "storage.match_people": { arguments: { backed_up: Array<BackedUpPerson>; profiles: Array<LocalProfile> }; answer: Array<Destination> };
  "worksheet.write": { arguments: { terms: WorksheetTerms; language: string; has_answers: boolean }; answer: Worksheet };
  "edit.working_size": { arguments: { width: number; height: number }; answer: Array<number> };
  "edit.read_picture": { arguments: { data: Uint8Array; width: number; corners: Array<Array<number>> | null; size: number | null }; answer: FoundGrid };
  "record.begin": { arguments: object; answer: null };
  "workshop.write_link": { arguments: { name: string; source: string }; answer: string };
  "workshop.read_link": { arguments: { fragment: string }; answer: SharedBot };
}

export type Snapshot = PlaySnapshot | StudySnapshot | ProofSnapshot | DrillSnapshot | EditSnapshot | RecordSnapshot | PuzzleSnapshot | LessonSnapshot | WorkshopSnapshot;

export type Action = PlayAction | StudyAction | ProofAction | DrillAction | EditAction | RecordAction | PuzzleAction | LessonAction | WorkshopAction;

export type ModeCommand = PlayCommand | StudyCommand | Play | EditCommand | RecordCommand | LessonCommand | WorkshopCommand;

export type Command = CommonCommand | ModeCommand | { type: Action };
