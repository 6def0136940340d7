/** The solver that users hold. */

import type { Advice, Outcome, Plan, Remark, Review, Side } from "./answers.js";
import { checkOptions, columnIndex, flag, integer, shown } from "./arguments.js";
import { Board, gameOf, type Position } from "./board.js";
import { Channel } from "./channel.js";
import * as data from "./data.js";
import { type Own, own, type Reading } from "./players.js";
import type { Game } from "./position.js";
import type { Question } from "./worker.js";

/** What `scores` gives for a column that cannot be played. */
const UNPLAYABLE = -99;
/** WebAssembly cannot allocate 2 GB in one piece. */
const MAX_MEMORY_MB = 2047;
/** The keys of `Asking`. */
const ASKING = ["zeroBased", "first", "toMove", "players", "names", "signal"];

export type Level = "easy" | "medium" | "hard" | "expert" | "perfect";

/** The options of `Solver.create`. None of them changes an answer. */
export interface Options {
  /** `false` leaves out the opening book. An address, or in Node a path, names a `book.bin`. */
  book?: boolean | string | URL;
  /** The size of the search's table, from 1 to 2047. The default is 8. */
  memoryMb?: number;
}

export interface Stoppable {
  /** Stops the question, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** The options of every call that takes a position. */
export type Asking<V = Side> = Reading<V> & Stoppable;

/** The options of `score` and `scores`. With `weak` a score is only 1, 0 or -1, and is faster. */
export type Scoring<V = Side> = Asking<V> & { weak?: boolean };

/** The options of `explain`. The hint keeps to the plan that one is `following`. */
export type Explaining<V = Side> = Asking<V> & { following?: ProvenPlan | null };

/** The part of a `Plan` from which the solver can prove it again. */
export type ProvenPlan = Pick<Plan, "column" | "rule" | "result"> & { picture: { board: string } };

/** Ends the worker of a solver that has been dropped. */
const dropped = new FinalizationRegistry((channel: Channel) => channel.abandon());

/**
 * An exact solver, which answers its questions in turn on a thread of its own.
 *
 * A score is for the side to move. It is 0 for a draw, 22 minus the winner's final number of discs
 * for a win, and the negative of that for a loss. A bad position rejects with its cause.
 */
export class Solver {
  /**
   * Resolves when the whole book is in use, or at once if none is wanted. It rejects if the book
   * cannot be loaded or is damaged. Nothing needs to wait for it, as it changes no answer.
   */
  readonly bookReady: Promise<void>;
  // No member is #private, as that could not be reached through a proxy such as Vue's.
  private readonly channel: Channel;

  private constructor(channel: Channel, book?: Promise<Uint8Array>) {
    this.channel = channel;
    this.bookReady = Promise.resolve(book?.then((bytes) => channel.useBook(bytes)));
    this.bookReady.catch(() => {});
    dropped.register(this, channel);
  }

  /** Loads the engine, and starts to load the book. */
  static async create(options: Options = {}): Promise<Solver> {
    checkOptions(options, ["book", "memoryMb"]);
    const { book = true, memoryMb = 8 } = options;
    integer("memoryMb", memoryMb, 1, MAX_MEMORY_MB);
    const channel = new Channel();
    try {
      const [module, network] = await Promise.all([
        data.engine(),
        book ? undefined : data.network(),
      ]);
      channel.setUp({ module, memoryMb, book: Boolean(book), network });
    } catch (error) {
      channel.fail(error);
      throw error;
    }
    if (!book) return new Solver(channel);
    return new Solver(channel, book === true ? data.book() : data.bookAt(book));
  }

  /** `position` as a `Board`, at once. By default it is the empty board. */
  board<V = Side>(position: Position<V> = "start", options: Asking<V> = {}): Board<V> {
    return new Board(read(position, options));
  }

  /** The score of `position`. */
  async score<V = Side>(position: Position<V>, options: Scoring<V> = {}): Promise<number> {
    const game = read(position, options, "weak");
    return this.ask(["score", game.text, flag("weak", options.weak) ?? false], game, options);
  }

  /** The score of playing each column, or -99 where one cannot be played. */
  async scores<V = Side>(position: Position<V>, options: Scoring<V> = {}): Promise<number[]> {
    const game = read(position, options, "weak");
    const question: Question = ["scores", game.text, flag("weak", options.weak) ?? false];
    const scores: (number | null)[] = await this.ask(question, game, options);
    return scores.map((score) => score ?? UNPLAYABLE);
  }

  /** Where playing each column leads, or null where one cannot be played. */
  async analyze<V = Side>(
    position: Position<V>,
    options: Asking<V> = {},
  ): Promise<(Outcome | null)[]> {
    const game = read(position, options);
    return this.ask(["analyze", game.text], game, options);
  }

  /** A player at `level`. With a `seed`, its move depends on the position alone. */
  opponent(
    level: Level,
    options: { seed?: number } = {},
  ): <V = Side>(position: Position<V>, options?: Asking<V>) => Promise<number> {
    checkOptions(options, ["seed"]);
    const { seed } = options;
    if (seed !== undefined) integer("seed", seed, 0, Number.MAX_SAFE_INTEGER);
    return async (position, given = {}) => {
      // `positions.map(opponent)` passes an index.
      const asking = typeof given === "number" ? {} : given;
      const game = read(position, asking);
      const used = BigInt(seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER));
      return this.ask(["choose", game.text, String(level), used], game, asking);
    };
  }

  /**
   * The coach's advice on playing `column`, or else on the move that it advises. That move keeps the
   * result, and is the easiest to follow up. Without a column, the options may come second.
   */
  async explain<V = Side>(
    position: Position<V>,
    column?: number | null | Explaining<V>,
    options?: Explaining<V>,
  ): Promise<Own<Advice, V>> {
    const [given, asking] = optional(column, options);
    const game = read(position, asking, "following");
    const index = given === null ? null : columnIndex(given);
    const plan = asking.following && essence(asking.following);
    return this.ask(["explain", game.text, index, plan, game.names], game, asking);
  }

  /** The proven plan that either side has in `position`, or null if no simple rule is found. */
  async plan<V = Side>(
    position: Position<V>,
    options: Asking<V> = {},
  ): Promise<Own<Plan, V> | null> {
    const game = read(position, options);
    return this.ask(["plan", game.text, game.names], game, options);
  }

  /** What the coach says of a `position` for which `plan` gives null. */
  async noPlan<V = Side>(position: Position<V>, options: Asking<V> = {}): Promise<Own<Remark, V>> {
    const game = read(position, options);
    return this.ask(["noPlan", game.text, game.names], game, options);
  }

  /**
   * The same `plan` where the game in `position` now stands. It is null if the game is over, or
   * unless its moves have passed through the plan's position and kept to the plan since.
   */
  async follow<V = Side>(
    plan: ProvenPlan,
    position: Position<V>,
    options: Asking<V> = {},
  ): Promise<Own<Plan, V> | null> {
    const game = read(position, options);
    return this.ask(["follow", essence(plan), game.text, game.names], game, options);
  }

  /**
   * Grades every move of the game in `position`, and finds a lesson for `side`, or else for the
   * loser. Without a side, the options may come second.
   */
  async review<V = Side>(
    position: Position<V>,
    side?: NoInfer<V> | null | Asking<V>,
    options?: Asking<V>,
  ): Promise<Own<Review, V>> {
    const [given, asking] = optional(side, options);
    const game = read(position, asking);
    const learner = given === null ? null : game.players.indexOf(given) + 1;
    if (learner === 0) {
      throw new RangeError(
        `a side is ${game.players.map(shown).join(" or ")}, not ${shown(given)}`,
      );
    }
    return this.ask(["review", game.text, learner, game.names], game, asking);
  }

  /** Frees the worker and its memory, and rejects the open questions. A later call restarts it. */
  close(): void {
    this.channel.fail(new Error("the solver was closed"));
  }

  /** The answer to `question`, in the values of the `game` that it is about. */
  private async ask<T>(question: Question, game: Game, { signal }: Stoppable): Promise<T> {
    return own(JSON.parse(await this.channel.ask(question, signal)), game.players) as T;
  }
}

/** The game in `position`, for a call that takes the usual `options` and these `more`. */
function read(position: unknown, options: Asking<unknown>, ...more: string[]): Game {
  checkOptions(options, [...more, ...ASKING]);
  options.signal?.throwIfAborted();
  return gameOf(position, options);
}

/** Separates an optional `argument` from the `options`, which take its place if it is left out. */
function optional<O>(argument: unknown, options: O | undefined): [unknown, Partial<O>] {
  const isLeftOut = options === undefined && typeof argument === "object" && argument !== null;
  return isLeftOut ? [null, argument] : [argument ?? null, options ?? {}];
}

/** What the engine needs to prove `plan` again, as JSON. */
function essence({ picture, column, rule, result }: ProvenPlan): string {
  return JSON.stringify({ board: picture.board, column, rule, result });
}
