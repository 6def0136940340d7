/** The caller's own values and names for the two sides. */

import type { Side } from "./answers.js";
import { shown } from "./arguments.js";

/** Options that say how to read a position. `V` is the type of your values for the two sides. */
export interface Reading<V = Side> {
  /** Whether the moves count the columns from 0. By default an array does, and text does not. */
  zeroBased?: boolean;
  /** The value of the side that began. The default is 1. */
  first?: V;
  /** The value of the side to move, in place of `first`. */
  toMove?: V;
  /** The values of both sides. The first began, unless `first` or `toMove` says otherwise. */
  players?: readonly V[];
  /** What the coach's words call the two sides, starting with the one that began. */
  names?: readonly string[];
}

/** The values of the side that began and of the other side. A value is null until it is known. */
export type Players = readonly [unknown, unknown];

/** The answer `T`, with your values `V` for the sides. */
export type Own<T, V> = [V] extends [Side]
  ? T
  : { [K in keyof T]: K extends "side" | "winner" ? V | Extract<T[K], null> : Own<T[K], V> };

/** The longest name of a side. */
const MAX_NAME = 100;

/** The number to assume for the other side, when a board shows only one side's number. */
const OTHER = new Map<unknown, Side>([
  [1, 2],
  [2, 1],
  [-1, 1],
]);

/** The sides' values that `reading` states, starting with the one that began or is to move. */
export function stated({ first, toMove, players }: Reading<unknown>): unknown[] {
  if (first !== undefined && toMove !== undefined) {
    throw new TypeError("give first or toMove, not both");
  }
  const values: unknown[] = [first, toMove].filter((value) => value !== undefined);
  if (players !== undefined) values.push(...pair("players", players));
  const empty = values.findIndex(isBlank);
  if (empty >= 0) throw new TypeError(`a side cannot be ${shown(values[empty])}`);
  return [...new Set(values)];
}

/** Whether `value` can only mean an empty cell. */
export function isBlank(value: unknown): boolean {
  return value === null || value === undefined || value === "";
}

/** Works out which value began, from the values `seen` on a board and the caller's `reading`. */
export function playersOf(seen: unknown[], isEven: boolean, reading: Reading<unknown>): Players {
  const given = stated(reading);
  const unknown = seen.find((value) => !OTHER.has(value));
  if (given.length === 0 && unknown !== undefined) {
    throw new TypeError(`the board holds ${shown(unknown)}: give toMove, first or players`);
  }
  const values = [...new Set([given[0] ?? 1, ...given, ...seen])];
  if (values.length > 2) {
    const listed = values.slice(0, 3).map(shown).join(", ");
    throw new RangeError(`a game has two sides, but the board and the options have ${listed}`);
  }
  const [one, other = OTHER.get(one) ?? null] = values;
  return reading.toMove === undefined || isEven ? [one, other] : [other, one];
}

/** A copy of `names`, if they are two that the coach can use. */
export function namesOf(names: readonly string[]): string[] {
  const isName = (name: unknown): boolean =>
    typeof name === "string" && name.trim() !== "" && name.length <= MAX_NAME;
  if (pair("names", names).every(isName)) return [...names];
  throw new TypeError(`a name must be a string of 1 to ${MAX_NAME} characters`);
}

/** The engine's `data` with the values of the `players` for its sides. */
export function own(data: unknown, players: Players): unknown {
  if (Array.isArray(data)) return data.map((item) => own(item, players));
  if (typeof data !== "object" || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([key, value]) => [
      key,
      (key === "side" || key === "winner") && value ? players[value - 1] : own(value, players),
    ]),
  );
}

/** The option `name`, if its `value` is two different things. */
function pair<T>(name: string, value: readonly T[]): readonly T[] {
  if (Array.isArray(value) && value.length === 2 && value[0] !== value[1]) return value;
  throw new TypeError(`${name} must be an array with a different value for each of the two sides`);
}
