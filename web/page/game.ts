/** The moves on the page: a game, perhaps a side line, and a place in them. */

import type { Board, Side } from "connect4-solver";

/** A first position, and the position after each move. */
type Line = readonly Board[];

/**
 * An immutable game. Playing a move never discards moves of the main line: a move that differs from
 * the main line starts a side line.
 */
export class Game {
  readonly #main: Line;
  readonly #side: Line | null;
  /** The number of moves up to the position that is shown. */
  readonly at: number;

  private constructor(main: Line, side: Line | null, at: number) {
    this.#main = main;
    this.#side = side;
    this.at = at;
  }

  /** The game of `columns` from `start`, at its end. */
  static of(start: Board, columns: readonly number[] = []): Game {
    return columns.reduce((game, column) => game.play(column), new Game([start], null, 0));
  }

  get #line(): Line {
    return this.#side ?? this.#main;
  }

  /** The position that is shown. */
  get board(): Board {
    return this.#line[this.at] as Board;
  }

  /** The last position of the line that is shown. */
  get end(): Board {
    return this.#line.at(-1) as Board;
  }

  /** The game itself at its end, if a side line is shown. */
  get parent(): Game | null {
    return this.#side && new Game(this.#main, null, this.#main.length - 1);
  }

  /** The line that is shown, as a game of its own. */
  promoted(): Game {
    return new Game(this.#line, null, this.at);
  }

  play(column: number): Game {
    const [board, at] = [this.board.play(column), this.at + 1];
    if (passes(this.#line, board)) return this.goTo(at);
    if (passes(this.#main, board)) return new Game(this.#main, null, at);
    const line = [...this.#line.slice(0, at), board];
    const extendsGame = this.board === this.#main.at(-1);
    return extendsGame ? new Game(line, null, at) : new Game(this.#main, line, at);
  }

  /** The same lines after this many `moves`, or at the nearest end. */
  goTo(moves: number): Game {
    return new Game(this.#main, this.#side, Math.max(0, Math.min(moves, this.#line.length - 1)));
  }

  /** Where undo (-1) or redo (1) leads, if anywhere. It passes over the turns of the `computer`. */
  step(direction: -1 | 1, computer: Side | null): Game | null {
    let moves = this.at + direction;
    const board = this.#line[moves];
    if (board?.toMove === computer && board !== this.end) moves += direction;
    return this.#line[moves] ? this.goTo(moves) : null;
  }

  /**
   * Whether nothing of `other` is lost in this game: the line that `other` shows is part of one of
   * this game's lines, and its main line is part of this main line.
   */
  includes(other: Game): boolean {
    const holdsShown = passes(this.#line, other.end) || passes(this.#main, other.end);
    return holdsShown && passes(this.#main, (other.parent ?? other).end);
  }
}

function passes(line: Line, board: Board): boolean {
  return line[board.moves.length]?.text === board.text;
}
