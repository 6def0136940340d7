/** The coach's answers, as the panel shows them. */

import type { Mark, Outcome, Picture, Plan, Review } from "connect4-solver";
import { markElement } from "./board-view.js";
import { byId, make, sideName } from "./dom.js";
import type { State } from "./state.js";

/** The new-game menu. It is the first note that the panel shows, so `index.html` contains it. */
export const MENU = byId<HTMLFormElement>("menu");

/** Words for the panel, and the marks that the board shows with them. */
export interface Note {
  content: HTMLElement[];
  picture: Picture | null;
}

/** Builds a note. The buttons in `lead` go above the words, so that a small screen shows them. */
export function note(
  title: string,
  { words, picture }: { words: string; picture: Picture | null },
  lead: HTMLElement[] = [],
  ...more: HTMLElement[]
): Note {
  const head = [make("h2", title), make("div.actions", ...lead)];
  const paragraphs = words.split("\n").map((paragraph) => make("p", paragraph));
  return { content: [...head, ...paragraphs, legend(picture?.marks ?? []), ...more], picture };
}

export function plain(words: string, ...actions: HTMLElement[]): Note {
  return { content: [make("p.small", words), ...actions], picture: null };
}

export function menuNote(): Note {
  return { content: [MENU], picture: null };
}

export function guideNote({ game, you, plan }: State): Note {
  const sentences = [
    game.parent ? "You are trying other moves, and the game is kept." : "",
    plan ? "This position is not on the plan." : "",
    you ? "Choose a column to drop your disc." : "Choose a column. You move for both sides.",
    "The label under a column explains that move.",
  ];
  return plain(sentences.join(" ").trim());
}

/** The note for `plan`. `outcomes` are the results shown under the columns, if there are any. */
export function planNote(plan: Plan, outcomes: (Outcome | null)[], stop: HTMLElement): Note {
  const side = sideName(plan.side);
  const steps = plan.steps.map((words, index) => {
    const step = make("li", words);
    if (index === plan.step) step.ariaCurrent = "step";
    return step;
  });
  const move = plan.column === null ? "" : `: play ${plan.column + 1}`;
  return note(
    `${side}'s plan to ${plan.result}${move}`,
    plan,
    whyNotBest(plan.column, outcomes),
    make("p.small", `At each of ${side}'s later turns, the first step that gives a move counts:`),
    make("ol.steps", ...steps),
    stop,
  );
}

/** Why the coach advises `column`, if the labels tag another as the best. */
export function whyNotBest(column: number | null, outcomes: (Outcome | null)[]): HTMLElement[] {
  const own = column === null ? null : outcomes[column];
  const best = outcomes.reduce((a, b) => (a && b && b.score > a.score ? b : a), own);
  if (!own || !best || best === own) return [];
  const gain = {
    win: own.result === "win" ? "wins sooner" : "wins",
    draw: "draws",
    loss: "loses later",
  };
  const words = `Column ${outcomes.indexOf(best) + 1} is tagged “best” because it ${gain[best.result]} with perfect play. The coach prefers a move that is easy to follow up.`;
  return [make("p.small", words)];
}

/**
 * The note for the lesson. With `atMistake`, the board shows the position of the mistake instead of
 * the last one, so the note leaves out how the game ended.
 */
export function lessonNote(review: Review, atMistake: boolean, actions: HTMLElement[]): Note {
  const { side, ending, turn, habit, picture } = review.lesson;
  const title = `The lesson for ${sideName(side)}`;
  const words = [atMistake ? null : ending.words, turn, habit].filter(Boolean).join("\n");
  const shown = atMistake ? picture : withAllThreats(ending.picture);
  const more = review.accuracy.map(({ words }) => make("p.small", `${words}.`));
  return note(title, { words, picture: shown }, actions, ...more);
}

/**
 * Marks every deciding threat. The solver marks only empty cells, so it leaves out a threat whose
 * cell was filled later.
 */
function withAllThreats(picture: Picture): Picture {
  const marks = picture.fours.map(({ side, threat }): Mark => {
    const meaning = `${sideName(side)}'s deciding threat`;
    return { ...threat, kind: "threat", side, number: null, meaning };
  });
  const others = picture.marks.filter(({ name }) => marks.every((mark) => mark.name !== name));
  return { ...picture, marks: [...marks, ...others] };
}

/** What each kind of mark means. A screen reader is also told its cells. */
function legend(marks: Mark[]): HTMLElement {
  const ordered = marks.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0));
  const items = ordered.flatMap((mark) => {
    const alike = ordered.filter(
      ({ kind, side }) => kind === mark.kind && (kind === "step" || side === mark.side),
    );
    if (mark !== alike[0]) return [];
    const meaning = [...new Set(alike.map(({ meaning }) => meaning))].join(", or ");
    const sample = Object.assign(make("span.hole", markElement(mark)), { ariaHidden: "true" });
    const cells = make("span.unseen", `: ${alike.map(({ name }) => name).join(", ")}`);
    return make("li", sample, meaning, cells);
  });
  return make("ul.legend", ...items);
}
