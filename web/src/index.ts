/**
 * An exact Connect 4 solver. A column is an integer from 0 to 6. Only text counts columns from 1:
 * move strings such as "4453", and the coach's words.
 */

export type * from "./answers.js";
export type { Board, Empty, Position } from "./board.js";
export type { Own, Reading } from "./players.js";
export type * from "./solver.js";
export { Solver } from "./solver.js";
