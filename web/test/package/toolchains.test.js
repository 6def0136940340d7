// The package as its users get it: installed from the tarball, and run through their tools.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { tab } from "../browser.js";

const web = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "connect4-"));
after(() => rmSync(folder, { recursive: true }));
const run = (command, ...args) =>
  execFileSync(command, args, { cwd: folder, encoding: "utf8", timeout: 300_000 }).trim();
const node = (...args) => run(process.execPath, ...args);
const write = (file, text) => writeFileSync(join(folder, file), text);
write("package.json", "{}");
run("npm", "install", "--silent", "--offline", "--no-audit", run("npm", "pack", "--silent", web));

const DIST = "node_modules/connect4-solver/dist";
const FIRST_MOVES = [-2, -1, 0, 1, 0, -1, -2];

/** A program that uses all three of the package's large parts, and what it prints. */
const PROGRAM = `Promise.all([Solver.create(), Solver.create({ book: false })]).then(async ([a, b]) => {
  await a.bookReady;
  console.log("scores", await a.score("4453"), await b.score("226744515337"));
});`;
const PRINTED = "scores -2 7";
write("main.mjs", `import { Solver } from "connect4-solver"; ${PROGRAM}`);
write("main.cjs", `const { Solver } = require("connect4-solver"); ${PROGRAM}`);

const writePage = (file, script) =>
  write(file, `<!doctype html><script type="module" src="${script}"></script>`);

/** Serves the folder as it is, with these `headers`, at a new origin that any other may read. */
async function host(t, headers = {}) {
  const server = await vite.preview({
    root: folder,
    build: { outDir: "." },
    preview: { host: "127.0.0.1", port: 0, cors: true, headers },
    appType: "mpa",
    logLevel: "error",
  });
  t.after(() => server.close());
  return server.resolvedUrls.local[0];
}

/** Checks that the page at `url` prints what the program should. */
async function prints(t, url) {
  const page = await tab(t);
  const printed = page.waitForEvent("console", (message) => message.text().startsWith("scores"));
  await page.goto(url);
  assert.equal((await printed).text(), PRINTED);
}

/** A tab on the `origin`, with the package as `Solver`. */
async function tabWithPackage(t, origin) {
  const page = await tab(t);
  write("blank.html", "<!doctype html>");
  await page.goto(`${origin}blank.html`);
  await page.evaluate(`import("/${DIST}/index.js").then(({ Solver }) => { self.Solver = Solver })`);
  return page;
}

test("Node runs it by import and by require, and ends when the work does", () => {
  assert.equal(node("main.mjs"), PRINTED);
  assert.equal(node("main.cjs"), PRINTED);
  assert.equal(node("--input-type=module", "-e", readFileSync(join(folder, "main.mjs"))), PRINTED);
});

test("the examples of the README and the manual run", () => {
  const examples = ["README.md", "../docs/web.md"]
    .flatMap((file) => [...readFileSync(join(web, file), "utf8").matchAll(/```js(.*?)```/gs)])
    .map(([, code]) => node("--input-type=module", "-e", code));
  assert.equal(examples.length, 3);
  // Columns 2 and 5 each make an open three.
  for (const hint of examples.slice(0, 2)) assert.match(hint, /^[0-6] [25] .*open three.*Red/s);
  assert.match(examples[2], /^1 X won/);
});

test("esbuild bundles it for Node and for a browser", async (t) => {
  const options = { absWorkingDir: folder, entryPoints: ["main.mjs"], bundle: true };
  for (const [format, outfile] of Object.entries({ cjs: "out.cjs", esm: "out.mjs" })) {
    await esbuild.build({ ...options, platform: "node", format, outfile });
    assert.equal(node(outfile), PRINTED);
  }
  await esbuild.build({ ...options, minify: true, outfile: "out.js" });
  writePage("esbuild.html", "out.js");
  await prints(t, `${await host(t)}esbuild.html`);
});

test("Vite builds it, and serves it in development", async (t) => {
  writePage("index.html", "./main.mjs");
  await vite.build({ root: folder, base: "./", logLevel: "error" });
  await prints(t, `${await host(t)}dist/index.html`);

  const server = await vite.createServer({
    root: folder,
    server: { host: "127.0.0.1", port: 0 },
    optimizeDeps: { entries: "index.html" },
    logLevel: "error",
  });
  t.after(() => server.close());
  await prints(t, (await server.listen()).resolvedUrls.local[0]);
});

test("a plain module imports it from another origin, under the manual's policy", async (t) => {
  const cdn = await host(t);
  write("plain.js", `import { Solver } from "${cdn}${DIST}/index.js"; ${PROGRAM}`);
  writePage("plain.html", "plain.js");
  const policy = `default-src 'none'; script-src 'self' ${cdn} 'wasm-unsafe-eval'`;
  const under = (policy) => host(t, { "content-security-policy": policy });
  await prints(t, `${await under(`${policy}; worker-src blob:`)}plain.html`);

  const page = await tabWithPackage(t, await under(policy));
  await assert.rejects(
    page.evaluate(async () => (await Solver.create()).score("4453")),
    /must allow worker-src blob:/,
  );
});

test("with the book held back, less than 1 MB gives the first answers", async (t) => {
  const page = await tabWithPackage(t, await host(t));
  const files = ["index.js"];
  page.on("response", (response) => files.push(...response.url().split(`${DIST}/`).slice(1)));
  await page.route("**/book.data.js", () => {});
  const scores = await page.evaluate(async () => (await Solver.create()).scores("start"));
  assert.deepEqual(scores, FIRST_MOVES);
  assert.deepEqual(files, ["index.js", "engine.data.js"]);
  const bytes = gzipSync(
    Buffer.concat(files.map((file) => readFileSync(join(folder, DIST, file)))),
  );
  assert.ok(bytes.length < 1_000_000, `${bytes.length} bytes`);
});

test("once created, a solver starts new workers without a network", async (t) => {
  const page = await tabWithPackage(t, await host(t));
  await page.evaluate(async () => {
    self.solver = await Solver.create({ book: false });
  });
  await page.context().setOffline(true);
  const scores = await page.evaluate(async () => {
    const first = await solver.score("4455");
    await solver.scores("start", { signal: AbortSignal.timeout(100) }).catch(() => {});
    return [first, await solver.score("4455")];
  });
  assert.deepEqual(scores, [18, 18]);
});

test("the types follow the caller's values", () => {
  write(
    "typed.mts",
    `import { type Board, type Review, Solver } from "connect4-solver";
    declare const grid: ("red" | "yellow" | null)[][], turn: "red" | "yellow", cells: number[][];
    const solver = await Solver.create();
    const winner: typeof turn | null = solver.board(grid, { toMove: turn }).play(3).winner;
    const side: typeof turn = (await solver.review(grid, { toMove: turn })).lesson.side;
    const board: Board = solver.board(cells, { toMove: 2 });
    const review: Review = await solver.review(board, 1, { names: ["Red", "Yellow"] });
    const column: number = await solver.opponent("hard")(board.moves);
    // @ts-expect-error
    solver.analyze(grid, { weak: true });`,
  );
  const tsc = join(web, "node_modules/.bin/tsc");
  assert.equal(run(tsc, "--strict", "--noEmit", "--module", "nodenext", "typed.mts"), "");
});
