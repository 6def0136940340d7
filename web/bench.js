// Scores the move strings on standard input without the book, as `proj2 solve --no-book` does.

import { Solver } from "connect4-solver";

const input = process.getBuiltinModule("node:fs").readFileSync(0, "utf8");
const positions = input.match(/^\S+/gm) ?? [];
const solver = await Solver.create({ book: false });
const lines = positions.map(async (moves) => `${moves} ${await solver.score(moves)}`);
console.log((await Promise.all(lines)).join("\n"));
