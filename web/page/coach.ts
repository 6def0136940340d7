/** The coach's answers about one state of the page. Every verdict is the solver's. */

import type { Move, Outcome, Plan, Review, Solver } from "connect4-solver";
import { action, sideName } from "./dom.js";
import {
  guideNote,
  lessonNote,
  menuNote,
  type Note,
  note,
  plain,
  planNote,
  whyNotBest,
} from "./notes.js";
import { isComputersTurn, type State } from "./state.js";

/** What the buttons in a note can do. */
export interface Actions {
  change(changes: Partial<State>, question?: Question): void;
  letComputerMove(): void;
}

/** A question that can be put again when a setting changes. */
export type Question = (coach: Coach, signal: AbortSignal) => Note | Promise<Note>;

export const REMARK: Question = (coach, signal) => coach.remark(signal);
export const REVIEW: Question = (coach, signal) => coach.review(signal);

export class Coach {
  constructor(
    private readonly solver: Solver,
    private readonly state: State,
    private readonly actions: Actions,
    /** The results that the labels under the columns show. It is empty if they show none. */
    private readonly outcomes: Promise<(Outcome | null)[]>,
    private readonly reviewed: Promise<Review | undefined>,
  ) {}

  /** What the panel says when nothing is asked. */
  async remark(signal: AbortSignal): Promise<Note> {
    return (await this.#followed(signal)) ?? this.review(signal);
  }

  /** Explains playing `column`, or without one gives a hint. */
  async why(column: number | null, signal: AbortSignal): Promise<Note> {
    const { game, plan: following } = this.state;
    const advice = await this.solver.explain(game.board, column, { following, signal });
    const { plan } = advice;
    const offer = plan ? [action("Follow this plan", () => this.actions.change({ plan }))] : [];
    if (column !== null) return note(`Column ${advice.comparison}`, advice, [], ...offer);
    const aside = whyNotBest(advice.column, await this.outcomes);
    return note(`Play ${advice.column + 1}`, advice, [], ...aside, ...offer);
  }

  threats(): Note {
    return note("Threats", this.state.game.board.threats());
  }

  /**
   * Shows the plan that is being followed. Failing that, it looks for a plan in the position, and
   * starts to follow it.
   */
  async plan(signal: AbortSignal): Promise<Note> {
    const { board } = this.state.game;
    const followed = await this.#followed(signal);
    if (followed) return followed;
    const plan = await this.solver.plan(board, { signal });
    if (!plan) return note("No plan", await this.solver.noPlan(board, { signal }));
    this.actions.change({ plan });
    return this.#planNote(plan);
  }

  /**
   * Shows the lesson if the board is at the end of the game, or just before the lesson's mistake.
   * At any other position, it judges the move that was played next.
   */
  async review(signal: AbortSignal): Promise<Note> {
    const review = await this.reviewed;
    if (!review) return this.#guide();
    const { game } = this.state;
    const { mistake, better } = review.lesson;
    const at = review.moves.findIndex(({ number }) => number === mistake?.number);
    const next = review.moves[game.at];
    if (next && game.at !== at) return this.#verdict(next, signal);
    if (!mistake || better === null) return lessonNote(review, false, []);
    return lessonNote(review, game.at === at, [
      this.#trial(`Try ${better + 1} at move ${mistake.number}`, at, better),
      action("Show it on the board", () => this.actions.change({ game: game.goTo(at) }, REVIEW)),
    ]);
  }

  /** What the review says of the `move` that was played from the position on the board. */
  async #verdict(move: Move, signal: AbortSignal): Promise<Note> {
    const { game } = this.state;
    const advice = await this.solver.explain(game.board, move.column, { signal });
    const title = `Move ${move.number}, by ${sideName(move.side)}`;
    const remark = { ...advice, words: `Column ${advice.comparison} ${advice.words}` };
    if (isComputersTurn(this.state)) return note(title, remark, [], this.#handOver());
    if (move.better === null) return note(title, remark);
    return note(title, remark, [
      this.#trial(`Try ${move.better + 1} instead`, game.at, move.better),
    ]);
  }

  /** The note on the plan that is being followed, if the game is still on it. */
  async #followed(signal: AbortSignal): Promise<Note | null> {
    if (!this.state.plan) return null;
    try {
      const plan = await this.solver.follow(this.state.plan, this.state.game.board, { signal });
      return plan && (await this.#planNote(plan));
    } catch (error) {
      signal.throwIfAborted();
      const words = `The plan in the link cannot be followed: ${(error as Error).message}.`;
      return plain(words, this.#putAway());
    }
  }

  async #planNote(plan: Plan): Promise<Note> {
    return planNote(plan, await this.outcomes, this.#putAway());
  }

  #guide(): Note {
    const { game, you } = this.state;
    if (game.board.isOver) {
      return plain("The game is over. A board without its moves has no review.");
    }
    if (isComputersTurn(this.state) && game.board !== game.end) {
      return plain("This is an earlier turn of the computer's. Redo goes on.", this.#handOver());
    }
    if (game.end.text === "start" && you === null) return menuNote();
    return guideNote(this.state);
  }

  #trial(label: string, at: number, column: number): HTMLElement {
    const onClick = (): void =>
      this.actions.change({ game: this.state.game.goTo(at).play(column) });
    return Object.assign(action(label, onClick), { className: "primary" });
  }

  #putAway(): HTMLElement {
    return action("Put the plan away", () => this.actions.change({ plan: null }));
  }

  #handOver(): HTMLElement {
    return action("Let the computer move again", () => this.actions.letComputerMove());
  }
}
