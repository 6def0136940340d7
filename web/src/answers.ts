/** The solver's answers. They are plain data, and their words are plain text. */

/** 1 is X, who began, and 2 is O. */
export type Side = 1 | 2;

/** What best play gives the side that moves. */
export type Result = "win" | "draw" | "loss";

/** Where a move leads. */
export interface Outcome {
  score: number;
  result: Result;
  /** How many more discs the winner drops, unless it is a draw. */
  moves: number | null;
}

/** A cell, by its name in words, such as "e3", and its place in `Board.cells`. */
export interface Cell {
  name: string;
  column: number;
  row: number;
}

/** What a picture says of an empty cell. */
export interface Mark extends Cell {
  kind: "better" | "played" | "step" | "threat" | "urgent" | "claim" | "key";
  /** Whose it is, if that matters. */
  side: Side | null;
  /** A step's place in its line, from 1. */
  number: number | null;
  /** The mark in a few words, for a legend. */
  meaning: string;
}

/** A threat's line of four cells. Some may be empty, and the line may since have been blocked. */
export interface Four {
  side: Side;
  /** Its cells, in order along the line. */
  cells: Cell[];
  /** The one of them that completes it. */
  threat: Cell;
}

/** A position, with the cells and the fours that some words speak of. */
export interface Picture {
  board: string;
  marks: Mark[];
  fours: Four[];
}

/** Words, and the picture that goes with them. */
export interface Remark {
  words: string;
  picture: Picture;
}

/** A move, judged for a learner. */
export interface Advice {
  column: number;
  score: number;
  result: Result;
  bestScore: number;
  /** The moves that keep the position's result. */
  keepers: number[];
  /** The name of its reason, such as "wins", "blocks" or "plan". */
  kind: string;
  /** A sentence that compares it with the best move. */
  comparison: string;
  /** Its reason, and where it leads. */
  words: string;
  picture: Picture | null;
  /** The plan that it starts or goes on with. */
  plan: Plan | null;
}

/** A rule by which one side gets its result against every defence. */
export interface Plan extends Remark {
  side: Side;
  /** What that side gets at least. */
  result: "win" | "draw";
  /** The move to play now, unless it is the other side's turn. */
  column: number | null;
  /** The rule for the later moves, as text. */
  rule: string;
  /** The rows that it claims in each column, counted from 1 at the foot. */
  claims: ("even" | "odd")[];
  /** The claimed cells that are still empty. */
  claimed: Cell[];
  /** The columns, the preferred one first. */
  order: number[];
  /** The cell to take as soon as it can be played. */
  urgent: Cell | null;
  /** The rule in words. At each turn, the first step that gives a move counts. */
  steps: string[];
  /** The index of the step that gives `column`, after the plan's first move. */
  step: number | null;
}

/** A move of a game. */
export interface Turn {
  /** Its place in the game: the number of discs after it. */
  number: number;
  side: Side;
  column: number;
}

/** One move of a review. */
export interface Move extends Turn {
  quality: "best" | "slower_win" | "faster_loss" | "threw_win" | "threw_draw";
  /** The quality in words. */
  words: string;
  /** A best move, if the move played was not one. */
  better: number | null;
  /** Its score, for its side. */
  score: number;
  bestScore: number;
  /** The side that wins after it with best play. */
  winner: Side | null;
  /** The same in words: "X wins in 5 moves". */
  outlook: string;
}

/** A move that there is something to learn from. */
export interface Mistake extends Turn {
  /** The moves that avoid it. */
  better: number[];
  kind: string;
  words: string;
}

/** How often a side chose right, in the turns where its choice mattered. */
export interface Accuracy {
  side: Side;
  right: number;
  mattered: number;
  percent: number | null;
  words: string;
}

/** A way in which a game is won. */
export type Pattern =
  "unblocked" | "played_under" | "open_three" | "double_threat" | "stacked_threats" | "zugzwang";

/** What one side should learn from a game: how it was won, where it was lost, and one habit. */
export interface Lesson {
  side: Side;
  /** The whole story: the words of `ending`, `turn` and `habit`. */
  words: string;
  /** How the game was won or how it stands, and its last board with the deciding fours. */
  ending: Remark;
  pattern: Pattern | null;
  /** Where the side went wrong and what a better move does, or that it threw nothing away. */
  turn: string;
  /** The move where it went wrong. */
  mistake: Mistake | null;
  /** The better move that the words name. */
  better: number | null;
  /** The position before the mistake, in which to try the better move. */
  picture: Picture | null;
  /** A habit for the next game. A side that has lost always gets one. */
  habit: string | null;
}

/** A game, move by move. */
export interface Review {
  moves: Move[];
  accuracy: [Accuracy, Accuracy];
  /** The mistakes that one could have seen, of both sides. */
  mistakes: Mistake[];
  /** How the game was won, if it was. */
  victory: string | null;
  lesson: Lesson;
}
