/** All that the page remembers. The rest of what it shows is worked out from this. */

import type { Level, ProvenPlan, Side } from "connect4-solver";
import type { Game } from "./game.js";

export const LEVELS: readonly Level[] = ["easy", "medium", "hard", "expert", "perfect"];

export interface Settings {
  /** The player's side against the computer, or null where the player moves for both. */
  you: Side | null;
  level: Level;
  /** Whether the labels under the board say where each move leads. */
  results: boolean;
}

export interface State extends Settings {
  game: Game;
  /** The plan as it was first shown. The board shows it at every position that has kept to it. */
  plan: ProvenPlan | null;
}

export function computerOf({ you }: Settings): Side | null {
  return you && (you === 1 ? 2 : 1);
}

/** Whether the next disc is the computer's, also where one looks back at an earlier move. */
export function isComputersTurn(state: State): boolean {
  const { isOver, toMove } = state.game.board;
  return !isOver && toMove === computerOf(state);
}
