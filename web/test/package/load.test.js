// The solver under load: aborts, many questions, and memory.

import assert from "node:assert/strict";
import { getEventListeners, once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { ref } from "@vue/reactivity";
import { Solver } from "connect4-solver";

/** The workers that start during the test `t`. */
function workersOf(t) {
  const workers = [];
  const note = (worker) => workers.push(worker);
  process.on("worker", note);
  t.after(() => process.off("worker", note));
  return workers;
}

test("a signal stops its question alone, and close stops all", async () => {
  const slow = await Solver.create({ book: false });
  await slow.score("4455");
  const stopped = slow.scores("start", { signal: AbortSignal.timeout(100) });
  const behind = slow.score("4455");
  await assert.rejects(stopped, { name: "TimeoutError" });
  assert.equal(await behind, 18);
  const open = [slow.scores("start"), slow.score("4455")];
  slow.close();
  await Promise.all(open.map((question) => assert.rejects(question, /closed/)));
  assert.equal(await slow.score("4455"), 18);
});

test("the worker starts before the first question, and answers it", async (t) => {
  const workers = workersOf(t);
  const solver = await Solver.create({ book: false });
  await sleep(0);
  assert.equal(workers.length, 1);
  assert.equal(await solver.score("4455"), 18);
  assert.equal(workers.length, 1);
});

test("a stream of aborts of waiting questions leaves the worker alone", async (t) => {
  const workers = workersOf(t);
  const solver = await Solver.create({ book: false });
  const askAndAbort = () => {
    const controller = new AbortController();
    const question = solver.scores("start", { signal: controller.signal });
    controller.abort();
    return assert.rejects(question, { name: "AbortError" });
  };
  // The first finds a worker that is only starting.
  await askAndAbort();
  const search = solver.score("444");
  const stream = setInterval(askAndAbort, 5);
  assert.equal(await search.finally(() => clearInterval(stream)), -1);
  assert.equal(workers.length, 1);
});

test("a book that comes late takes over the questions that are open", async (t) => {
  const server = createServer().listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const request = once(server, "request");
  const solver = await Solver.create({ book: `http://127.0.0.1:${server.address().port}` });
  const [, response] = await request;
  await solver.score("start");

  const workers = workersOf(t);
  const hard = ["1333367", "7616225", "7465511", "6627627"].flatMap((start) =>
    ["17", "26", "37", "47", "55", "62"].map((end) => start + end),
  );
  const answers = Promise.all(hard.map((moves) => solver.scores(moves)));
  response.end(readFileSync(new URL(import.meta.resolve("connect4-solver/book.bin"))));
  await solver.bookReady;
  assert.deepEqual(await answers, await Promise.all(hard.map((moves) => solver.scores(moves))));
  assert.equal(workers.length, 1);
});

test("40,000 questions share one listener of their signal", async () => {
  const solver = await Solver.create();
  const controller = new AbortController();
  const { signal } = controller;
  const ask = () => Array.from({ length: 40_000 }, () => solver.score("4455", { signal }));
  const answered = ask();
  assert.equal(getEventListeners(signal, "abort").length, 1);
  assert.deepEqual(new Set(await Promise.all(answered)), new Set([18]));
  assert.equal(getEventListeners(signal, "abort").length, 0);

  const aborted = Promise.allSettled(ask());
  controller.abort("enough");
  assert.ok((await aborted).every(({ reason }) => reason === "enough"));
});

test("a dropped solver answers what it was asked, and then its worker ends", async (t) => {
  setFlagsFromString("--expose-gc");
  const collecting = setInterval(runInNewContext("gc"), 20);
  t.after(() => clearInterval(collecting));
  const workers = workersOf(t);
  const create = () => Solver.create({ book: false });
  const answer = create().then((solver) => solver.score("444"));
  const [worker] = await once(process, "worker");
  const ended = once(worker, "exit", { signal: AbortSignal.timeout(300_000) });
  assert.equal(await answer, -1);
  await ended;

  // An opponent keeps its solver.
  const opponent = await create().then((solver) => solver.opponent("easy"));
  for (let turn = 0; turn < 3; turn++) assert.equal(await sleep(50, "414141").then(opponent), 3);
  assert.equal(workers.length, 2);
});

test("a solver, a board and a plan work inside a Vue ref", async () => {
  const state = ref({ solver: await Solver.create(), names: ["Red", "Yellow"] }).value;
  const { solver, names } = state;
  state.board = solver.board("166454474").play(3);
  state.plan = await solver.plan(state.board, { names });
  assert.equal((await solver.follow(state.plan, state.board)).column, state.plan.column);
  state.cells = state.board.cells.map((row) => [...row]);
  assert.equal(await solver.score(state.cells), await solver.score(state.board.moves));
  assert.equal(await solver.opponent("perfect")("414141"), 3);
  solver.close();
});

test("the largest table that is allowed can be had", async () => {
  await assert.rejects(Solver.create({ memoryMb: 2048 }), /from 1 to 2047/);
  const solver = await Solver.create({ memoryMb: 2047 });
  await solver.score("2267445153376");
  await solver.bookReady;
  assert.match((await solver.explain("226744515337")).words, /win/);
  solver.close();
});
