/** The review of a game: its chart, and the moves that matter. */

import type { Move, Review } from "connect4-solver";
import { button, byId, make, sideClass, sideName } from "./dom.js";

/** The score of the fastest win, which fills its half of the chart. */
const FULL_SCORE = 18;

export class ReviewView {
  readonly #chart = byId("chart");
  readonly #goTo: (moves: number) => void;
  #review: Review | undefined;

  /** `goTo` gets the number of moves before the one that is chosen. */
  constructor(goTo: (moves: number) => void) {
    this.#goTo = goTo;
    // The left and right arrows undo and redo here as everywhere. These are a slider's other keys.
    this.#chart.onkeydown = (event) => {
      const at = Number(this.#chart.ariaValueNow);
      const moves = { ArrowUp: at + 1, ArrowDown: at - 1, Home: 0, End: Infinity }[event.key];
      if (moves === undefined) return;
      event.preventDefault();
      goTo(moves);
    };
  }

  /** Shows `review` if there is one, and marks the place after `at` moves. */
  draw(review: Review | undefined, at: number): void {
    byId("review").hidden = !review;
    if (!review) return;
    if (review !== this.#review) this.#fill(review);
    const next = review.moves[at];
    this.#chart.ariaValueNow = String(at);
    this.#chart.ariaValueText = next ? verdict(next) : "The last position";
    this.#chart.querySelector(".here")?.classList.remove("here");
    this.#chart.children[at]?.classList.add("here");
  }

  #fill(review: Review): void {
    const { moves, mistakes } = review;
    this.#review = review;
    const slots = [...moves.map(bar), make("span.end")];
    slots.forEach((slot, index) => {
      slot.onclick = () => this.#goTo(index);
    });
    this.#chart.ariaValueMax = String(moves.length);
    this.#chart.replaceChildren(...slots);
    // A long game's bars are too thin for a finger, so each move that matters also has a button.
    const links = moves.flatMap((move, index) => {
      if (!threw(move) && !mistakes.some(({ number }) => number === move.number)) return [];
      const link = button(
        `.${sideClass(move.side)}`,
        () => this.#goTo(index),
        `Move ${move.number}`,
      );
      return Object.assign(link, { title: verdict(move) });
    });
    byId("mistakes").replaceChildren(...links);
  }
}

function threw({ quality }: Move): boolean {
  return quality.startsWith("threw");
}

function verdict({ number, side, column, words, outlook }: Move): string {
  return `Move ${number}, ${sideName(side)} in column ${column + 1}: ${words}. ${outlook}.`;
}

/** A bar that goes up for Red and down for Yellow, and is taller the sooner the win. */
function bar(move: Move, index: number): HTMLElement {
  const { number, winner, score } = move;
  const tick = index === 0 || (number % 5 === 0 && index > 2) ? String(number) : "";
  const element = make(`span.bar.${sideClass(winner)}`, make("i"), make("small", tick));
  element.classList.toggle("threw", threw(move));
  element.style.setProperty("--size", String(Math.abs(score) / FULL_SCORE));
  element.title = verdict(move);
  return element;
}
