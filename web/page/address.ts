/** The address, which holds the whole state. `docs/page.md` lists its fields. */

import type { Board, ProvenPlan, Solver } from "connect4-solver";
import { NAMES } from "./dom.js";
import { Game } from "./game.js";
import { LEVELS, type Settings, type State } from "./state.js";

/** Parses a position. The solver's answers about it will call the sides Red and Yellow. */
function readBoard(solver: Solver, text = "start"): Board {
  return solver.board(text, { names: NAMES, zeroBased: false });
}

/** The settings in the fields of an address or a form. */
export function readSettings(fields: URLSearchParams | FormData): Settings {
  const you = fields.get("you");
  return {
    you: you === "x" ? 1 : you === "o" ? 2 : null,
    level: LEVELS.find((level) => level === fields.get("level")) ?? "medium",
    results: fields.get("results") !== "off",
  };
}

/**
 * The query fields of `link`. A "+" is not decoded as a space, because in a position it joins a
 * grid to the moves after it.
 */
export function queryOf(link: URL | Location): URLSearchParams {
  return new URLSearchParams(link.search.replaceAll("+", "%2B"));
}

/** The state in `query`. A bad one throws. */
export function readQuery(solver: Solver, query = new URLSearchParams()): State {
  const next = query.get("next") ?? "";
  if (!/^[1-7]*$/.test(next)) throw new Error("next must be columns from 1 to 7");
  const shown = readBoard(solver, query.get("pos") ?? undefined);
  const main = readBoard(solver, query.get("game") ?? shown.start);
  if (main.start !== shown.start) throw new Error("pos and game must start from the same board");
  const game = [...shown.moves, ...Array.from(next, (digit) => Number(digit) - 1)].reduce(
    (game, column) => game.play(column),
    Game.of(readBoard(solver, main.start), main.moves).goTo(0),
  );
  const plan = query.get("plan");
  return {
    ...readSettings(query),
    game: game.goTo(shown.moves.length),
    plan: plan === null ? null : readPlan(plan),
  };
}

/** The state in a pasted `text`. A link loads as if it were opened here. */
export function readText(solver: Solver, text: string, settings: Settings): State {
  const link = /^\s*https?:/.test(text) && URL.canParse(text) ? new URL(text) : null;
  // Some other sites keep the position after the "#", where the solver finds it.
  if (!link || link.hash.includes("pos=")) {
    const { start, moves } = readBoard(solver, text);
    return { ...settings, game: Game.of(readBoard(solver, start), moves), plan: null };
  }
  const isOwn = link.origin === location.origin && link.pathname === location.pathname;
  if (!isOwn && !link.searchParams.has("pos")) throw new Error('the link has no "pos="');
  return readQuery(solver, queryOf(link));
}

export function writeQuery({ game, you, level, results, plan }: State): string {
  const query = new URLSearchParams();
  const next = game.end.moves.slice(game.at).map((column) => column + 1);
  if (game.board.text !== "start") query.set("pos", game.board.text);
  if (next.length > 0) query.set("next", next.join(""));
  if (game.parent) query.set("game", game.parent.end.text);
  if (you) query.set("you", you === 1 ? "x" : "o");
  if (you) query.set("level", level);
  if (!results) query.set("results", "off");
  if (plan) query.set("plan", writePlan(plan));
  // A space is written as a plus, which `queryOf` would not read back.
  return String(query).replaceAll("+", "%20");
}

/**
 * Writes a plan for the address. The solver proves the plan again when the link is opened, so a
 * link cannot bring in a false plan.
 */
function writePlan({ result, column, rule, picture }: ProvenPlan): string {
  return [result, column === null ? "" : column + 1, rule, picture.board].join("*");
}

function readPlan(text: string): ProvenPlan {
  const [, result, column, rule, board] = /^(win|draw)\*([1-7]?)\*(.+)\*(.+)$/.exec(text) ?? [];
  if (!rule || !board) throw new Error("its plan is incomplete");
  const move = column ? Number(column) - 1 : null;
  return { result: result === "win" ? "win" : "draw", column: move, rule, picture: { board } };
}
