/** A caller's own board, as arrays of any values. */

import { shown } from "./arguments.js";
import { isBlank, type Players, playersOf, type Reading, stated } from "./players.js";

/** Three columns hold 18 discs, so a longer list with only three different values is not moves. */
const THREE_COLUMNS = 18;

/** The items of `value`, if it is an array or a typed array that is short enough for a position. */
export function listOf(value: unknown): unknown[] | undefined {
  const list = value as ArrayLike<unknown>;
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return undefined;
  if (list.length <= 42) return Array.from(list);
  throw new RangeError(`a position has at most 42 cells or moves, not ${list.length}`);
}

/** Whether `list` is meant as the columns played. */
export function isMoves(list: unknown[]): boolean {
  const areCells = list.length > THREE_COLUMNS && new Set(list).size <= 3;
  return !areCells && list.every((item) => typeof item === "number");
}

/** The 42 cells in `list`, row by row from the top. */
export function cellsOf(list: unknown[]): unknown[] {
  const lines = list.map(listOf).filter((line) => line !== undefined);
  if (lines.length === 0 && list.length === 42) return list;
  if (lines.length < list.length) {
    throw new TypeError(`a flat board has 42 cells, not ${list.length}, and moves are numbers`);
  }
  if (lines.length === 6 && lines.every((row) => row.length === 7)) return lines.flat();
  if (lines.length === 7 && lines.every((stack) => stack.length <= 6)) {
    return [5, 4, 3, 2, 1, 0].flatMap((row) =>
      lines.map((stack) => (row < stack.length ? stack[row] : null)),
    );
  }
  const lengths = lines.map((line) => line.length).join(", ");
  throw new TypeError(`a board is 6 rows of 7 or 7 stacks of up to 6, not arrays of ${lengths}`);
}

/** `cells` as 0 for empty, 1 for the side that began and 2 for the other, and what stood for each. */
export function numbered(
  cells: unknown[],
  reading: Reading<unknown>,
): { numbers: number[]; players: Players; empty: unknown } {
  const values = [...new Set(cells)];
  const named = stated(reading);
  // 0 usually means empty. It stands for a side if the options say so, or if the board has another
  // value for empty and no other value for the second side.
  const others = new Set([...values, ...named].filter((value) => value !== 0 && !isBlank(value)));
  const isZeroASide = named.includes(0) || (values.some(isBlank) && others.size < 2);
  const isEmpty = (value: unknown): boolean => isBlank(value) || (value === 0 && !isZeroASide);

  const discs = cells.filter((cell) => !isEmpty(cell));
  const players = playersOf([...new Set(discs)], discs.length % 2 === 0, reading);
  const numbers = cells.map((cell) => (isEmpty(cell) ? 0 : players.indexOf(cell) + 1));
  const began = numbers.filter((number) => number === 1).length;
  if (began !== Math.ceil(discs.length / 2)) {
    const [one, other] = players.map((value) => (value === null ? "the other side" : shown(value)));
    const claim = reading.toMove === undefined ? `${one} began` : `${shown(named[0])} is to move`;
    const counts = `${one} has ${began} of the discs and ${other} has ${discs.length - began}`;
    throw new RangeError(`${counts}, so it cannot be that ${claim}: check first or toMove`);
  }
  return { numbers, players, empty: values.some(isEmpty) ? values.find(isEmpty) : 0 };
}
