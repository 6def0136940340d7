// The coach's data is defined in Rust. This checks that its TypeScript types have the same shapes.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Solver } from "connect4-solver";

const place = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** A game for each pattern, a draw, and one that is not over. */
const GAMES = [
  "4142434",
  "4574453322",
  "4455667",
  "444542235653321",
  "66274513433442513621211",
  "344433436336646111664111577777722",
  "544447555547743333571636637122661122216217",
  "4453",
];
/** A tactic, a block, a key cell, plans with and without a move, and a threat of both sides. */
const POSITIONS = ["4455", "41414", "6426", "1664544744", "16645447446", "4344433346636624217377"];

test("real answers have exactly the keys and the types that are declared", async (t) => {
  const solver = await Solver.create();
  const each = (inputs, ask) => Promise.all(inputs.map(ask));
  const answers = {
    Review: await each(GAMES, (game) => solver.review(game)),
    Advice: await each(POSITIONS, (position) => solver.explain(position)),
    Plan: (await each(POSITIONS, (position) => solver.plan(position))).filter(Boolean),
    Remark: POSITIONS.map((position) => solver.board(position).threats()),
  };
  answers.Advice.push(await solver.explain("6426", 5));

  // The compiler refuses a literal that lacks a key, has one too many, or has a value of another type.
  const literals = Object.entries(answers).map(
    ([type, values]) =>
      `export const all${type}: import("./answers.js").${type}[] = ${JSON.stringify(values, null, 1)};`,
  );
  const folder = mkdtempSync(join(tmpdir(), "connect4-"));
  t.after(() => rmSync(folder, { recursive: true }));
  copyFileSync(place("src/answers.ts"), join(folder, "answers.ts"));
  writeFileSync(join(folder, "real.ts"), literals.join("\n"));
  const tsc = [place("node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "real.ts"];
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd: folder, encoding: "utf8" });
  assert.equal(status, 0, stdout);
});
