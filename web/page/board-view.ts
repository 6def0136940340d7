/** The board, with its marks, and the row of results under it. */

import type { Board, Cell, Four, Mark, Outcome, Picture, Side } from "connect4-solver";
import { button, byId, enable, make, sideClass, sideName } from "./dom.js";

const LETTERS = [..."abcdefg"];
const ROWS = [0, 1, 2, 3, 4, 5];
const VERBS = { win: "wins", draw: "draw", loss: "loses" };
const GLYPHS = { better: "✓", played: "▼", urgent: "!", claim: "★", key: "◆" };

/** A mark as it is drawn. Its shape and its text tell it apart without its colour. */
export function markElement({ kind, side, number }: Mark): HTMLElement {
  const owner = side ? sideName(side).charAt(0).toLowerCase() : "ry";
  const text = kind === "threat" ? owner : kind === "step" ? number : GLYPHS[kind];
  return make(`span.mark.${kind}.${sideClass(side)}`, String(text ?? "•"));
}

export function discElement(side: Side): HTMLElement {
  return make(`span.disc.${sideClass(side)}`, sideName(side).charAt(0));
}

/** A band that links the cells of a four, behind them. */
function fourElement({ side, cells }: Four): HTMLElement {
  const [from, to] = [cells[0], cells[3]] as [Cell, Cell];
  const [across, down] = [to.column - from.column, to.row - from.row];
  const band = make(`span.band.${sideClass(side)}`);
  Object.assign(band.style, {
    left: `${from.column}em`,
    top: `${from.row}em`,
    width: `${Math.hypot(across, down)}em`,
    rotate: `${Math.atan2(down, across)}rad`,
  });
  return band;
}

export class BoardView {
  readonly #columns: HTMLElement[];
  readonly #results: HTMLElement[];

  constructor(onPlay: (column: number) => void, onWhy: (column: number) => void) {
    this.#columns = LETTERS.map((letter, column) =>
      button(
        ".column",
        () => onPlay(column),
        ...ROWS.map(() => make("span.hole")),
        make("span.name", make("b", String(column + 1)), letter),
      ),
    );
    this.#results = LETTERS.map((_, column) => button(".result", () => onWhy(column)));
    byId("board").append(...this.#columns);
    byId("results").append(...this.#results);
  }

  /**
   * Draws `board` with a picture's marks and fours. `pictured` is the picture's own position. Any
   * discs that it has beyond those of `board` are drawn faint.
   */
  draw(board: Board, canPlay: boolean, pictured: Board, { marks, fours }: Picture): void {
    byId("fours").replaceChildren(...fours.map(fourElement));
    byId("board").className = `board ${sideClass(board.toMove)}`;
    this.#columns.forEach((element, column) => {
      const discs = board.cells.flatMap((cells) => cells[column] || []).map(sideName);
      const top = ROWS.length - discs.length;
      for (const row of ROWS) {
        const hole = element.children[row] as HTMLElement;
        const name = `${LETTERS[column]}${ROWS.length - row}`;
        const side = pictured.cells[row]?.[column];
        hole.classList.toggle("landing", row === top - 1);
        hole.classList.toggle("faint", Boolean(side) && row < top);
        hole.classList.toggle("last", row === top && column === board.moves.at(-1));
        hole.classList.toggle("four", board.four.includes(name));
        const marked = marks.filter((mark) => mark.name === name).map(markElement);
        const [content, badge] = side ? [discElement(side), ...marked] : marked;
        // Inserting a disc starts its falling animation, so leave an unchanged disc in place.
        if (content?.isEqualNode(hole.firstChild)) hole.children[1]?.remove();
        else hole.replaceChildren(content ?? "");
        if (badge) hole.append(badge);
      }
      const stack = discs.length > 0 ? `from the bottom ${discs.reverse().join(", ")}` : "empty";
      element.ariaLabel = `Column ${column + 1} ${LETTERS[column]}: ${stack}`;
      enable(element, canPlay && board.legalMoves.includes(column));
    });
  }

  /**
   * Labels each column with the result of its move. The labels say "why?" instead if the results
   * are "hidden", and "…" while they are "pending".
   */
  showResults(board: Board, outcomes: (Outcome | null)[] | "hidden" | "pending"): void {
    const known = Array.isArray(outcomes) ? outcomes : [];
    const best = Math.max(...known.map((outcome) => outcome?.score ?? -Infinity));
    this.#results.forEach((element, column) => {
      const [outcome, isLegal] = [known[column], board.legalMoves.includes(column)];
      const isBest = outcome?.score === best;
      const verb = outcome ? VERBS[outcome.result] : outcomes === "hidden" ? "why?" : "…";
      const moves = outcome?.moves ? `in ${outcome.moves}` : "";
      element.className = `result ${outcome?.result ?? ""} ${isBest ? "best" : ""}`;
      element.replaceChildren(make("b", verb), " ", make("span", moves));
      enable(element, isLegal);
      const words = outcome ? ` ${verb} ${moves}${isBest ? ", best" : ""}` : "";
      element.ariaLabel = `Column ${column + 1}${words}: why?`;
      element.title = element.ariaLabel;
    });
  }
}
