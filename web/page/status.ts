/** The line above the board, and the controls that depend on the state. */

import { discElement } from "./board-view.js";
import { byId, enable, make, sideName } from "./dom.js";
import { computerOf, type State } from "./state.js";

export function showStatus(state: State): void {
  const { game, you } = state;
  const { board, end } = game;
  const [side, last] = [board.winner ?? board.toMove, board.moves.at(-1)];
  const who = you === null ? "" : side === you ? " (you)" : " (computer)";
  const words = `${sideName(side)}${who} ${board.winner ? "has won" : "to move"}`;
  const disc = Object.assign(make("span.hole", discElement(side)), { ariaHidden: "true" });
  byId("status").replaceChildren(
    make("span.unseen", last === undefined ? "" : `Column ${last + 1} was played. `),
    ...(board.isOver && !board.winner ? ["A draw"] : [disc, words]),
  );
  byId("side-line").hidden = !game.parent;
  enable(byId("undo"), game.step(-1, computerOf(state)) !== null);
  enable(byId("redo"), game.step(1, computerOf(state)) !== null);
  enable(byId("ask-review"), end.moves.length > 0);
  for (const id of ["hint", "threats", "plan"]) enable(byId(id), !board.isOver);
  byId<HTMLSelectElement>("you").selectedIndex = you ?? 0;
  Object.assign(byId("level"), { value: state.level, disabled: you === null });
  byId<HTMLInputElement>("show").checked = state.results;
}
