/** The board that users hold. */

import type { Remark, Side } from "./answers.js";
import { checkOptions, columnIndex, shown } from "./arguments.js";
import * as rules from "./generated/engine.js";
import { namesOf, type Own, own, playersOf, type Reading, stated } from "./players.js";
import { type Game, readGame } from "./position.js";

/**
 * Text in any notation, such as "4453"; a `Board`; an array of the columns played, 0 to 6; or a
 * board's cells. Those are six rows from the top, the same 42 cells in one array, or seven stacks
 * from the bottom. They hold any two values, and null, undefined, 0 or "" where they are empty.
 */
export type Position<V = Side> = string | Board<V> | ArrayLike<unknown>;

/** The value of an empty cell, on a board whose sides are `V`. */
export type Empty<V> = [V] extends [Side] ? 0 : 0 | "" | null | undefined;

/** What the coach's words call the sides by default. */
const LETTERS = ["X", "O"];

/**
 * The game of each `Board`, and of its `moves`. The moves alone would read as another game if the
 * board began from cells.
 */
const games = new WeakMap<object, Game>();

/** A legal position, and the moves that led to it. It never changes. `Solver.board` makes one. */
export class Board<V = Side> {
  /** The game as text in which X began. With no options, it reads back as the same game. */
  declare readonly text: string;
  /** The position before the first of `moves`, as text. */
  declare readonly start: string;
  /** The columns played. A position that was given by its cells has none. */
  declare readonly moves: readonly number[];
  /** Six rows of seven cells, the top one first. */
  declare readonly cells: readonly (readonly (V | Empty<V>)[])[];
  declare readonly legalMoves: readonly number[];
  /** The side to move. It is null if neither the board nor the options have shown its value. */
  declare readonly toMove: V;
  declare readonly winner: V | null;
  declare readonly isOver: boolean;
  /** The names of the winner's four cells, such as "d1", or none. */
  declare readonly four: readonly string[];

  /** @internal */
  constructor(game: Game) {
    const data = JSON.parse(rules.describe(game.text), (_, value) => Object.freeze(value));
    const values = [game.empty, ...game.players];
    const ownRow = (row: number[]): unknown => Object.freeze(row.map((cell) => values[cell]));
    Object.assign(this, data, {
      cells: Object.freeze(data.cells.map(ownRow)),
      toMove: values[data.toMove],
      winner: data.winner && values[data.winner],
    });
    games.set(Object.freeze(this), game).set(this.moves, game);
  }

  /** The board after a disc in `column`. It throws if that is full, or the game is over. */
  play(column: number): Board<V> {
    if (this.toMove === null) {
      throw new TypeError("the value of the side to move is not known: give both in players");
    }
    return new Board({ ...gameOf(this, {}), text: rules.play(this.text, columnIndex(column)) });
  }

  /** The empty cells where a side would connect four. */
  threats(options: Pick<Reading, "names"> = {}): Own<Remark, V> {
    checkOptions(options, ["names"]);
    const { text, players, names } = gameOf(this, options);
    return own(JSON.parse(rules.threats(text, names)), players) as Own<Remark, V>;
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}

/** The game in `position`. @internal */
export function gameOf(position: unknown, reading: Reading<unknown>): Game {
  const known = games.get(position as object);
  const game = known ? agreed(known, reading) : { ...readGame(position, reading), names: LETTERS };
  // As null, such a side's discs would pass for empty cells, and its win for a draw.
  const unnamed = game.players.indexOf(null);
  if (unnamed >= 0 && rules.discs(game.text) > unnamed) {
    throw new TypeError(
      "both sides need a value here, but only one is given: give both in players",
    );
  }
  return reading.names === undefined ? game : { ...game, names: namesOf(reading.names) };
}

/** The `game` of a `Board`. The `reading` may give its sides new values, but not exchange them. */
function agreed(game: Game, reading: Reading<unknown>): Game {
  if (stated(reading).length === 0) return game;
  const players = playersOf([], rules.discs(game.text) % 2 === 0, reading);
  const moved = stated(reading).find((value) => game.players[1 - players.indexOf(value)] === value);
  if (moved !== undefined) {
    throw new RangeError(`on this Board ${shown(moved)} is the other side: check first or toMove`);
  }
  return stated(reading).every((value) => game.players.includes(value))
    ? game
    : { ...game, players };
}
