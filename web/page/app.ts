/** What the page does: it changes the state, writes it to the address, and shows it. */

import type { Mark, Outcome, Picture, Review, Solver } from "connect4-solver";
import { writeQuery } from "./address.js";
import { BoardView } from "./board-view.js";
import { Coach, type Question, REMARK, REVIEW } from "./coach.js";
import { byId, refuse } from "./dom.js";
import { pushAddress, replaceAddress } from "./history.js";
import { Panel } from "./panel.js";
import { ReviewView } from "./review-view.js";
import { computerOf, isComputersTurn, type Settings, type State } from "./state.js";
import { showStatus } from "./status.js";
import { attempt, Latest } from "./work.js";

/** The least time that the computer takes, so that one sees both discs fall. */
const PAUSE_MS = 350;

export class App {
  readonly #solver: Solver;
  /** The computer has a solver of its own, so that it never waits behind the coach. */
  readonly #opponent: Solver;
  readonly #board = new BoardView(
    (column) => this.play(column),
    (column) => this.why(column),
  );
  readonly #chart = new ReviewView((moves) => this.change({ game: this.#state.game.goTo(moves) }));
  readonly #panel = new Panel((picture) => this.#draw(picture));
  /** The work on the current state. */
  readonly #work = new Latest();
  /**
   * The reviews, by `#reviewKey`. A key with the value undefined means that the review has been
   * asked for, and is not ready yet.
   */
  readonly #reviews = new Map<string, Review | undefined>();
  #state: State;
  #coach: Coach;
  #question = REMARK;
  #picture: Picture | null = null;

  constructor(solver: Solver, opponent: Solver, state: State) {
    [this.#solver, this.#opponent, this.#state] = [solver, opponent, state];
    this.#coach = this.#render();
    this.ask(REMARK);
  }

  get state(): State {
    return this.#state;
  }

  get #reviewKey(): string {
    return `${this.#state.you} ${this.#state.game.end.text}`;
  }

  /** Shows another game, whose address is already the page's. */
  restore(state: State, question = REMARK): void {
    this.#reviews.clear();
    this.#show(state, question);
    this.#panel.reveal();
  }

  /** Shows another game, in a new history entry, so that Back returns to the present game. */
  open(state: State, question?: Question): void {
    this.#write(pushAddress, state);
    this.restore(state, question);
  }

  /**
   * Applies `changes` to the present game. If any move is lost by that, it starts a new history
   * entry, so that the browser's Back button can restore the move.
   */
  change(changes: Partial<State>, question = REMARK): void {
    const state = { ...this.#state, ...changes };
    this.#write(state.game.includes(this.#state.game) ? replaceAddress : pushAddress, state);
    this.#show(state, question);
    this.#panel.reveal();
  }

  /** Changes settings only. The panel answers the same question again, and is not scrolled. */
  set(settings: Partial<Settings>): void {
    this.#show({ ...this.#state, ...settings }, this.#question);
    this.#write(replaceAddress, this.#state);
  }

  ask(question: Question): void {
    this.#answer(question);
    this.#panel.reveal();
  }

  play(column: number): void {
    const { game } = this.#state;
    if (isComputersTurn(this.#state) || !game.board.legalMoves.includes(column)) return;
    this.change({ game: game.play(column) });
  }

  step(direction: -1 | 1): void {
    const game = this.#state.game.step(direction, computerOf(this.#state));
    if (game) this.change({ game });
  }

  why(column: number): void {
    if (!this.#state.game.board.legalMoves.includes(column)) return;
    this.ask((coach, signal) => coach.why(column, signal));
  }

  /** Reviews the whole line, even if it is not over. */
  review(): void {
    this.#reviews.set(this.#reviewKey, this.#reviews.get(this.#reviewKey));
    this.change({ game: this.#state.game.goTo(Infinity) }, REVIEW);
  }

  letComputerMove(): void {
    const [{ game, level }, { signal }] = [this.#state, this.#work];
    attempt(signal, async () => {
      const choice = this.#opponent.opponent(level)(game.board, { signal });
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const [column] = await Promise.all([choice, pause]);
      signal.throwIfAborted();
      this.change({ game: game.play(column) });
    });
  }

  /** Writes `state` to the address, and clears any error message about the previous state. */
  #write(write: (query: string) => void, state: State): void {
    write(writeQuery(state));
    byId("error").textContent = "";
    refuse("");
  }

  #show(state: State, question: Question): void {
    this.#state = state;
    this.#coach = this.#render();
    this.#answer(question);
  }

  #answer(question: Question): void {
    this.#question = question;
    this.#panel.ask((signal) => question(this.#coach, signal));
  }

  /**
   * Draws everything except the coach's note, starts the solver's work on the state, and returns a
   * coach for that state.
   */
  #render(): Coach {
    const { game, plan } = this.#state;
    const signal = this.#work.renew();
    showStatus(this.#state);
    // Keep the plan's marks on cells that are still empty until the marks for the new position
    // arrive, so that they do not flicker.
    const marks = (this.#picture?.marks ?? []).filter(
      ({ kind, row, column }) => plan && kind === "claim" && !game.board.cells[row]?.[column],
    );
    this.#draw(null, marks);
    const isReplying = isComputersTurn(this.#state) && game.board === game.end;
    if (isReplying) this.letComputerMove();
    const [outcomes, review] = [this.#showResults(isReplying, signal), this.#showReview(signal)];
    attempt(signal, () => Promise.all([outcomes, review]));
    return new Coach(this.#solver, this.#state, this, outcomes, review);
  }

  async #showResults(isReplying: boolean, signal: AbortSignal): Promise<(Outcome | null)[]> {
    const { game, results } = this.#state;
    this.#board.showResults(game.board, results ? "pending" : "hidden");
    if (!results || isReplying) return [];
    const outcomes = await this.#solver.analyze(game.board, { signal });
    this.#board.showResults(game.board, outcomes);
    return outcomes;
  }

  async #showReview(signal: AbortSignal): Promise<Review | undefined> {
    const [{ game, you }, key] = [this.#state, this.#reviewKey];
    const isWanted = game.end.moves.length > 0 && (game.end.isOver || this.#reviews.has(key));
    this.#chart.draw(this.#reviews.get(key), game.at);
    if (isWanted && !this.#reviews.get(key)) {
      this.#reviews.set(key, await this.#solver.review(game.end, you, { signal }));
      this.#chart.draw(this.#reviews.get(key), game.at);
    }
    return this.#reviews.get(key);
  }

  #draw(picture: Picture | null, marks: Mark[] = []): void {
    const { board } = this.#state.game;
    const pictured = picture ? this.#solver.board(picture.board) : board;
    this.#picture = picture ?? { board: board.text, marks, fours: [] };
    this.#board.draw(board, !isComputersTurn(this.#state), pictured, this.#picture);
  }
}
