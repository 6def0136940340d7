// What the solver answers.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Solver } from "connect4-solver";
import { Engine, initSync, loadValueNetwork } from "../../src/generated/engine.js";

const solver = await Solver.create();
await solver.bookReady;

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const linesOf = (file) =>
  String(read(`../crates/connect4-solver/tests/${file}`))
    .split("\n")
    .filter((line) => line && !line.startsWith("#"));
const FIRST_MOVES = [-2, -1, 0, 1, 0, -1, -2];

// The package's own copy of the glue is bundled, so this one needs starting.
initSync({ module: read("src/generated/engine_bg.wasm") });

test("the first plies answer without a search, and no book means none", () => {
  const [first, none] = [new Engine(1, true), new Engine(1, false)];
  assert.deepEqual(JSON.parse(first.scores("start", false)), FIRST_MOVES);
  for (const engine of [first, none]) assert.equal(engine.score("455445462", false), "-3");
  assert.deepEqual([first.nodes() > 0, none.nodes() > 0], [false, true]);
});

test("without the value network, scores are those of an outside solver", () => {
  const engine = new Engine(8, true);
  for (const [moves, score] of linesOf("outside_scores.txt").map((line) => line.split(" "))) {
    assert.equal(engine.score(moves, false), score);
  }
});

test("SIMD visits the nodes that every other instruction set does", () => {
  loadValueNetwork(read("../crates/connect4-solver/data/value.bin"));
  const engine = new Engine(2, false);
  assert.equal(engine.instructionSet(), "SIMD128");
  for (const line of linesOf("signature.txt")) {
    if (/^\d+$/.test(line)) assert.equal(engine.nodes(), Number(line));
    else engine.score(line, false);
  }
  assert.ok(engine.nodes() > 0);
});

test("scores are those of an outside solver, with the book and without", async () => {
  const rows = linesOf("outside_scores.txt").map((line) => line.split(" "));
  for (const each of [solver, await Solver.create({ book: false })]) {
    const scores = await Promise.all(rows.map(([moves]) => each.score(moves)));
    assert.deepEqual(
      scores,
      Array.from(rows, ([, score]) => Number(score)),
    );
  }
  assert.deepEqual(await solver.scores("start"), FIRST_MOVES);
  assert.deepEqual(await solver.scores("", { weak: true }), FIRST_MOVES.map(Math.sign));
  assert.equal(await solver.score("4453", { weak: true }), -1);
  assert.equal((await solver.scores("444444"))[3], -99);
  assert.deepEqual((await solver.analyze("4455"))[2], { score: 18, result: "win", moves: 2 });
});

test("a bad argument names its cause, and the solver goes on", async () => {
  for (const [ask, cause] of [
    [() => solver.score("4444444"), /column 4 is full/],
    [() => solver.score(4453), /a position is text/],
    [() => solver.score(Array(42).fill(4)), /the board holds 4/],
    [() => solver.score([1, ...Array(41).fill(0)]), /floating/],
    [() => solver.score(" ".repeat(2 ** 21)), /at most/],
    [() => solver.explain("", 1.5), /from 0 to 6, not 1.5/],
    [() => solver.explain("444444", 3), /full/],
    [() => solver.explain("1212121"), /over/],
    [() => solver.opponent("best")(""), /a level is/],
    [() => Solver.create({ memoryMb: 0 }), /memoryMb/],
  ]) {
    await assert.rejects(ask, cause);
    assert.equal(await solver.score("4453"), -2);
  }
});

test("a plan that is followed beats the perfect level, and one that is left is gone", async () => {
  const start = solver.board("1664544744");
  const [plan, perfect] = [await solver.plan(start), solver.opponent("perfect", { seed: 1 })];
  assert.equal(await solver.follow(plan, start.play((plan.column + 1) % 7)), null);
  let board = start;
  while (!board.isOver) {
    const { column, rule } = await solver.follow(plan, board);
    assert.equal(rule, plan.rule);
    if (column !== null) {
      assert.equal((await solver.explain(board, null, { following: plan })).column, column);
    }
    board = board.play(column ?? (await perfect(board)));
  }
  assert.equal(board.winner, plan.side);
  await assert.rejects(solver.follow({ ...plan, column: 0 }, start), /does not hold/);
});

test("reasons and reviews come as data and as words", async () => {
  const advice = await solver.explain("4455", 2);
  assert.deepEqual([advice.score, advice.bestScore], [18, 18]);
  assert.match(advice.words, /open three/);
  const { moves, lesson } = await solver.review("4455667");
  assert.deepEqual([moves[3].quality, lesson.side, lesson.mistake.number], ["threw_win", 2, 4]);
  assert.equal((await solver.review("4455667", 1)).lesson.side, 1);
});

test("a book that is damaged or missing is refused, and changes no answer", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "connect4-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const place = new URL(import.meta.resolve("connect4-solver/book.bin"));
  await (await Solver.create({ book: place })).bookReady;
  const book = readFileSync(place);
  writeFileSync(join(folder, "short"), book.subarray(1));
  book[1000] ^= 1;
  writeFileSync(join(folder, "damaged"), book);
  const causes = { short: /not the opening book/, damaged: /is damaged/, missing: /cannot load/ };
  for (const [file, cause] of Object.entries(causes)) {
    const without = await Solver.create({ book: join(folder, file) });
    await assert.rejects(without.bookReady, cause);
    assert.equal(await without.score("226744515337"), 7);
  }
});
