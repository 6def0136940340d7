// The forms of a position, and the caller's own values and names.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Solver } from "connect4-solver";

const solver = await Solver.create();

/** A game as a small program would keep it: a stack of `players` for each column. */
function stacksOf(columns, players) {
  const stacks = Array.from({ length: 7 }, () => []);
  for (const [at, column] of columns.entries()) stacks[column].push(players[at % 2]);
  return stacks;
}

const rowsOf = (stacks, empty) =>
  [5, 4, 3, 2, 1, 0].map((row) => stacks.map((stack) => stack[row] ?? empty));

const COLORS = ["red", "yellow"];
const GRID = rowsOf(stacksOf([3, 3, 4, 2], COLORS), null);
const PLAN = await solver.plan("1664544744");

/** Every call that takes a position. */
const CALLS = {
  board: async (position, options) => solver.board(position, options).cells,
  score: (position, options) => solver.score(position, options),
  scores: (position, options) => solver.scores(position, options),
  analyze: (position, options) => solver.analyze(position, options),
  opponent: solver.opponent("perfect", { seed: 1 }),
  hint: (position, options) => solver.explain(position, options),
  explain: (position, options) => solver.explain(position, 0, options),
  plan: (position, options) => solver.plan(position, options),
  noPlan: (position, options) => solver.noPlan(position, options),
  follow: (position, options) => solver.follow(PLAN, position, options),
  review: (position, options) => solver.review(position, options),
  lesson: (position, options) => solver.review(position, 1, options),
};

test("a board on which 2 is to move is answered for 2", async () => {
  const [z, r] = [Array(7).fill(0), [1, 0, 0, 2, 0, 0, 0]];
  const cells = [z, z, z, r, r, r];
  assert.deepEqual(await solver.scores(cells, { toMove: 2 }), [11, -18, -18, 18, -18, -18, -18]);
  assert.equal(await solver.opponent("perfect")(cells, { toMove: 2 }), 3);
  assert.equal(solver.board(cells, { toMove: 2 }).play(3).winner, 2);
  assert.equal(solver.board(cells).play(0).winner, 1);
});

test("every call takes the same options, and refuses any other", async () => {
  assert.equal(await solver.score("3342", { zeroBased: true }), -2);
  const signal = new AbortController().signal;
  for (const [name, call] of Object.entries(CALLS)) {
    const expected = await call("1664544744");
    assert.deepEqual(await call("0553433633", { zeroBased: true, signal }), expected, name);
    await assert.rejects(call("4453", { tomove: 2 }), /"tomove" is no option here/, name);
    await assert.rejects(call("4453", { signal: AbortSignal.abort() }), { name: "AbortError" });
  }
  await assert.rejects(solver.analyze("4453", { weak: true }), /"weak" is no option/);
  await assert.rejects(solver.score("4453", { weak: "no" }), /true or false/);
  await assert.rejects(solver.score("4453", signal), /must be an object/);
  await assert.rejects(Solver.create({ memory: 8 }), /"memory" is no option/);
  assert.throws(() => solver.opponent("easy", { toMove: 2 }), /"toMove" is no option/);
  assert.deepEqual(await Promise.all(["414141", "121212"].map(CALLS.opponent)), [3, 0]);
});

test("separated numbers in a text must say how they count", async () => {
  const text = solver.board("4453").moves.join();
  for (const list of [text, `[${text}]`, "3 3 4 2", "[3]", `{"moves": [${text}]}`]) {
    await assert.rejects(solver.score(list), /pass zeroBased/);
  }
  assert.equal(await solver.score(text, { zeroBased: true }), -2);
  assert.equal(await solver.score("4 4 5 3", { zeroBased: false }), -2);
  assert.equal(await solver.score("4453 -2"), -2);
});

test("boards of any values and shapes are the game that made them", () => {
  let seed = 1;
  const random = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const kinds = [
    [COLORS, null],
    [["O", "X"], ""],
    [[2, 1], 0],
    [[-1, 1], 0],
    [[true, false], undefined],
    [[0, 1], null],
    [[1, 0], null],
    [[{ id: 1 }, { id: 2 }], 0],
  ];
  for (const [players, empty] of [...kinds, ...kinds, ...kinds]) {
    for (let game = solver.board("44"); !game.isOver; ) {
      game = game.play(game.legalMoves[random(game.legalMoves.length)]);
      const stacks = stacksOf(game.moves, players);
      const [rows, toMove] = [rowsOf(stacks, empty), players[game.moves.length % 2]];
      const padded = stacks.map((stack) =>
        Array.from({ length: 6 }, (_, at) => stack[at] ?? empty),
      );
      for (const form of [rows, rows.flat(), stacks, padded]) {
        for (const options of [{ toMove }, { first: players[0] }, { players }]) {
          const board = solver.board(form, options);
          assert.deepEqual(solver.board(board.text).cells, game.cells);
          assert.deepEqual(board.cells, form === stacks ? rowsOf(stacks, null) : rows);
          assert.equal(board.toMove, toMove);
          assert.equal(board.winner, game.winner && players[game.winner - 1]);
        }
      }
    }
  }
});

test("a board follows the rules, and every form of it is one position", async () => {
  const board = solver.board("445").play(2);
  assert.deepEqual([board.text, board.moves, board.toMove], ["4453", [3, 3, 4, 2], 1]);
  assert.deepEqual(board.cells[5], [0, 0, 2, 1, 1, 0, 0]);
  const flat = board.cells.flat();
  const swapped = flat.map((cell) => [0, 2, 1][cell]);
  const steps = [0, 1, 2, 3, 4, 4].map((discs) => [
    { observation: { board: solver.board("4453".slice(0, discs)).cells.flat() } },
    { observation: {} },
  ]);
  for (const [form, options] of [
    [board],
    [board.cells],
    [Int8Array.from(flat)],
    [[4, 4, 5, 3], { zeroBased: false }],
    ["d1 d2 e1 c1"],
    [swapped.join(), { first: 2 }],
    [JSON.stringify({ moves: board, board: flat })],
    [JSON.stringify({ board: swapped, mark: 2 })],
    [JSON.stringify({ board: swapped, mark: 2 }), { players: [1, 2] }],
    ['\ufeff{"moves": "4453"}'],
    [JSON.stringify({ board: flat, mark: 2, step: 4 })],
    [JSON.stringify({ steps, configuration: { rows: 6 } }), { zeroBased: true }],
  ]) {
    assert.deepEqual(solver.board(solver.board(form, options).text).cells, board.cells);
    assert.equal(await solver.score(form, options), -2);
  }
  const won = solver.board("1212121");
  assert.deepEqual([won.winner, won.isOver, won.legalMoves], [1, true, []]);
  assert.deepEqual(won.four, ["a1", "a2", "a3", "a4"]);
});

test("the moves of a board read back as its game", () => {
  const drawn = "547125662261271266215743771576315353334444";
  for (const text of ["start", "4", "4453", "111111222222444444", drawn]) {
    assert.equal(solver.board([...solver.board(text).moves]).text, text);
  }
  const fromCells = solver.board(GRID, { toMove: "red" }).play(0);
  assert.deepEqual(solver.board(fromCells.moves).cells, fromCells.cells);
});

test("a position that leaves a doubt is refused with the cause", () => {
  const red = { toMove: "red" };
  for (const [position, options, cause] of [
    [GRID, {}, /holds "yellow": give toMove, first or players/],
    [GRID, { toMove: "Red" }, /two sides, but .* "Red", "yellow", "red"/],
    [GRID, { toMove: null }, /a side cannot be null/],
    [GRID, { toMove: "red", first: "red" }, /not both/],
    [GRID, { players: ["red", "red"] }, /a different value/],
    [GRID.toReversed(), red, /upside down/],
    [GRID[0].map((_, column) => GRID.map((row) => row[column])), red, /starts with its bottom/],
    [[...GRID, GRID[5]], red, /6 rows of 7 or 7 stacks/],
    [GRID.map((row) => row.slice(1)), red, /6 rows of 7 or 7 stacks/],
    [GRID.flat().slice(1), red, /42 cells, not 41/],
    [Array(41).fill(0), {}, /42 cells, not 41/],
    [Array(2 ** 31), {}, /at most 42/],
    [stacksOf([3], COLORS), red, /cannot be that "red" is to move/],
    [stacksOf([3], [2]), {}, /cannot be that 1 began/],
    [[4, 7], {}, /move 2 must be an integer from 0 to 6/],
    [solver.board("4453"), { toMove: 2 }, /2 is the other side/],
    ['{"moves": "44", "pos": "45"}', {}, /different positions/],
    [
      JSON.stringify({ board: solver.board("44").cells, mark: 2, toMove: 1 }),
      {},
      /different sides/,
    ],
    ['{"moves": 44534453445312121}', {}, /put them in quotes/],
    ['{"moves": "44", "inarow": 5}', {}, /another game/],
    ['{"steps": [[{"observation": {}}]]}', {}, /step 0/],
  ]) {
    assert.throws(() => solver.board(position, options), cause);
  }
});

test("a side whose value nothing has shown is null, and cannot play", () => {
  const empty = stacksOf([], COLORS);
  const board = solver.board(empty, { toMove: "red" }).play(3);
  assert.deepEqual([board.cells[5][3], board.toMove], ["red", null]);
  assert.throws(() => board.play(3), /give both in players/);
  assert.equal(solver.board(empty, { players: COLORS, toMove: "yellow" }).play(3).toMove, "red");
});

test("a side that has a disc needs a value, or its win would pass for a draw", async () => {
  for (const [name, call] of Object.entries(CALLS)) {
    for (const game of ["1212121", [0, 1, 0, 1, 0, 1, 0], solver.board("1212121"), "4"]) {
      await assert.rejects(call(game, { toMove: "yellow" }), /give both in players/, name);
    }
  }
  assert.equal(solver.board("1212121", { toMove: "yellow", players: COLORS }).winner, "red");
  assert.equal(solver.board("4", { first: "red" }).cells[5][3], "red");
});

test("the side to move that an object names comes back as that one of the players", () => {
  const [z, r] = [Array(7).fill(0), [1, 0, 0, 2, 0, 0, 0]];
  const cells = [z, z, z, r, r, r];
  const board = solver.board(JSON.stringify({ board: cells, mark: 2 }), { players: [1, 2] });
  assert.deepEqual([board.cells, board.toMove, board.play(3).winner], [cells, 2, 2]);
});

test("the sides in answers are the caller's values", async () => {
  const board = solver.board("4455667", { players: COLORS });
  const { moves, lesson } = await solver.review(board);
  assert.deepEqual([moves[0].side, moves[6].winner, lesson.side], ["red", "red", "yellow"]);
  assert.equal((await solver.review(board, "red")).lesson.side, "red");
  await assert.rejects(solver.review(board, 1), /"red" or "yellow", not 1/);
  assert.equal((await solver.plan("1664544744", { first: 2 })).side, 3 - PLAN.side);
  const { marks } = solver.board("445566", { players: COLORS }).threats().picture;
  assert.equal(marks.find(({ name }) => name === "c1").side, "red");
});

test("the coach's words use the caller's names, starting with the side that began", async () => {
  const names = ["Red", "Yellow"];
  const game = solver.board("4455667", { names });
  assert.match((await solver.review(game)).moves[2].outlook, /^(Red|Yellow) wins/);
  assert.match((await solver.review(game)).victory, /Red/);
  assert.match(solver.board("44556", { names }).play(5).threats().words, /Red/);
  assert.match(solver.board("445566").threats({ names: ["Ann", "Bo"] }).words, /Ann/);

  const withoutBoards = (answer) => JSON.stringify(answer, (key, v) => (key === "board" ? "" : v));
  for (const name of ["hint", "explain", "plan", "noPlan", "follow", "review", "lesson"]) {
    const call = (options) => CALLS[name]("1664544744", options).then(withoutBoards);
    const [named, plain] = [await call({ names }), await call()];
    assert.doesNotMatch(named, /\b[XO]\b/, name);
    const letters = named.replaceAll("Red", "X").replaceAll("Yellow", "O");
    assert.equal(letters, plain, name);
  }
  for (const bad of [["Red"], ["Red", "Red"], ["Red", " "], ["Red", 2], "RY"]) {
    await assert.rejects(solver.explain("4455", { names: bad }), /name/);
  }
});
