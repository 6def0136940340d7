/** A position in a JSON object, or the game of a Kaggle replay. */

import { shown } from "./arguments.js";

/** The keys that may hold the position, and those that may hold the side to move. */
const POSITION = /^(board|grid|moves|movestring|position|pos)$/;
const LESS_SURE = /^(sequence|state|history|opening|gamestate)$/;
const MOVER = /^(mark|tomove|currentplayer)$/;
const SIZES = { rows: 6, columns: 7, inarow: 4 };

/** A step of a replay. Only its first agent sees the board. */
type Step = [{ observation: { board: number[] } }];

/** The texts that each claim to be the position in the JSON `text`, and the side to move. */
export function fieldsOf(text: string): { positions: string[]; toMove?: string } {
  const object = JSON.parse(text.trimStart());
  for (const [key, size] of Object.entries(SIZES)) {
    const given = object.configuration?.[key] ?? object[key] ?? size;
    if (given !== size) throw new RangeError(`${key} is ${shown(given)}, so this is another game`);
  }
  if (Array.isArray(object.steps)) return { positions: [replay(object.steps)] };
  const under = (keys: RegExp): string[] =>
    Object.entries(object)
      .filter(([key, value]) => value !== null && keys.test(key.toLowerCase().replace(/[ _]/g, "")))
      .map(([, value]) => (typeof value === "string" ? value : asText(value)));
  const positions = under(POSITION).length > 0 ? under(POSITION) : under(LESS_SURE);
  // In Kaggle's own observations 1 always began, and the mark is only the number of the agent.
  const isObservation = "step" in object || "remainingOverageTime" in object;
  const [toMove, another] = new Set(isObservation ? [] : under(MOVER));
  if (another === undefined) return { positions, toMove };
  throw new RangeError("the keys of the object name different sides to move");
}

/** `value` as JSON again, unless parsing has rounded it. */
function asText(value: unknown): string {
  if (typeof value !== "number" || Number.isSafeInteger(value)) return JSON.stringify(value);
  throw new RangeError("so many moves do not fit in a number: put them in quotes");
}

/** The moves of a replay. They come from its boards, as an action may have been illegal. */
function replay(steps: Step[]): string {
  const cells: number[] = Array(42).fill(0);
  let moves = "";
  for (const [index, step] of steps.entries()) {
    const board = step?.[0]?.observation?.board;
    const changed = cells.findIndex((cell, at) => cell !== board?.[at]);
    if (changed >= 0 && cells[changed] === 0 && cells[changed + 7] !== 0) {
      cells[changed] = (moves.length % 2) + 1;
      moves += (changed % 7) + 1;
    }
    if (String(cells) !== String(board)) {
      throw new RangeError(`the board of step ${index} does not follow from the one before`);
    }
  }
  // As a link, the moves count from 1 whatever the options say.
  return `?pos=${moves}`;
}
