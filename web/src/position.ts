/** Reads a position in any of its forms. */

import { flag, integer } from "./arguments.js";
import { cellsOf, isMoves, listOf, numbered } from "./cells.js";
import * as rules from "./generated/engine.js";
import { fieldsOf } from "./json.js";
import { type Players, playersOf, type Reading, stated } from "./players.js";

/** The longest text that is read. A Kaggle replay is well below it. */
const MAX_TEXT = 1 << 20;

/** A legal game, and how its caller writes it. */
export interface Game {
  /** The game in the engine's own notation, in which X began. */
  text: string;
  players: Players;
  /** The value of an empty cell. */
  empty: unknown;
  names: string[];
}

/** The game in `position`, which is text or an array. */
export function readGame(position: unknown, reading: Reading<unknown>): Omit<Game, "names"> {
  const zeroBased = flag("zeroBased", reading.zeroBased);
  if (typeof position === "string") return readText(position, reading);
  const list = listOf(position);
  if (!list) {
    throw new TypeError(
      'a position is text such as "4453", a Board, or an array of cells or moves',
    );
  }
  if (isMoves(list)) {
    const least = zeroBased === false ? 1 : 0;
    const columns = list.map((move, at) => integer(`move ${at + 1}`, move, least, least + 6));
    return withPlayers(
      rules.read(columns.map((column) => column + 1 - least).join(""), false),
      reading,
    );
  }
  const { numbers, players, empty } = numbered(cellsOf(list), reading);
  // Check stacks here, because the engine's error would speak of rows.
  if (list.length === 7 && numbers.some((disc, at) => disc !== 0 && numbers[at + 7] === 0)) {
    throw new RangeError("a disc is floating: each of seven stacks starts with its bottom cell");
  }
  return { text: rules.read(numbers.join(), false), players, empty };
}

/** The game `text`, with the sides' values from `reading` alone. */
function withPlayers(text: string, reading: Reading<unknown>): Omit<Game, "names"> {
  const isEven = reading.toMove === undefined || rules.discs(text) % 2 === 0;
  return { text, players: playersOf([], isEven, reading), empty: 0 };
}

/** The game that `text` writes in any notation. */
function readText(text: string, given: Reading<unknown>): Omit<Game, "names"> {
  if (text.length > MAX_TEXT) {
    throw new RangeError(`a position has at most ${MAX_TEXT} characters, not ${text.length}`);
  }
  const fields = /^\s*\{/.test(text) ? fieldsOf(text) : { positions: [text] };
  // An object's own side to move counts for more than the order of `players`.
  const marked = stated(given).find((value) => String(value) === fields.toMove);
  const reading = given.first === undefined ? { ...given, toMove: given.toMove ?? marked } : given;
  // The symbols of a text are X, O, 1, 2 and -1. Any other value only names a side.
  const symbol = stated(reading)
    .map(String)[0]
    ?.match(/^([xo12]|-1)$/i)?.[0];
  const [first, toMove] = reading.toMove === undefined ? [symbol] : [undefined, symbol];
  const games = fields.positions.map((field) =>
    readNotation(field, reading.zeroBased, first, symbol ? toMove : fields.toMove),
  );
  const game = games.find((game) => !game.includes("/")) ?? games[0];
  if (game === undefined) throw new TypeError('the object has no key such as "board" or "moves"');
  if (games.some((other) => other !== game && rules.grid(other) !== rules.grid(game))) {
    throw new RangeError("the keys of the object hold different positions");
  }
  return withPlayers(game, reading);
}

/** The game in `text`. Programs print their columns from 0 and people from 1, so a list must say. */
function readNotation(text: string, zeroBased?: boolean, first?: string, toMove?: string): string {
  const game = rules.read(text, zeroBased ?? false, first, toMove);
  const isList = !/[a-z-]|\d\d/i.test(text) && /[[(),;]|\d\D+\d/.test(text);
  if (zeroBased !== undefined || !isList || !/^\d+$/.test(game)) return game;
  throw new TypeError(
    "separated numbers do not tell how their columns are counted: " +
      "pass zeroBased: true if they count from 0, or zeroBased: false if from 1",
  );
}
