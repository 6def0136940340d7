// How the page arrives: late, without its book, offline, in a new build, and as a file.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";
import { host, tab } from "../browser.js";
import { answer, BOOK, discs, GAME, MOVES, press, shows, visit } from "./player.js";

const BUILT = new URL("../../site/", import.meta.url);

test("nothing jumps when the book arrives", async (t) => {
  const page = await tab(t);
  const held = new Promise((resolve) => page.route(BOOK, resolve));
  await visit(page, "?pos=226744515337");
  await shows(page, ".result.best", "wins in 9");
  await shows(page, "#book", "is loading");
  await answer(page);
  await page.locator("#book").scrollIntoViewIfNeeded();
  const places = () =>
    page.$$eval(".card, button, select", (all) => all.map((one) => one.getBoundingClientRect().y));
  const before = await places();
  await (await held).continue();
  await page.locator("#book").waitFor({ state: "hidden" });
  assert.deepEqual(await places(), before);
});

test("without its book, the page says so, does not freeze, and is right", async (t) => {
  const page = await tab(t);
  await page.route(BOOK, (route) => route.fulfill({ status: 404 }));
  await visit(page, "");
  await shows(page, "#book", "Without the opening book");
  // Each move stops a search that may take seconds.
  await page.keyboard.type("226744515337");
  await shows(page, ".result.best", "wins in 9");
});

test("after one visit the page works offline, and a new build still arrives", async (t) => {
  let folder = BUILT;
  const origin = await host(() => folder);
  const page = await visit(await tab(t, { serviceWorkers: "allow" }), origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller);

  folder = null;
  await visit(page, origin + GAME);
  await page.reload();
  await shows(page, "#note", "The lesson for Yellow");
  await page.locator("#book").waitFor({ state: "hidden" });
  await press(page, "Undo");

  const outDir = await mkdtemp(join(tmpdir(), "page-"));
  t.after(() => rm(outDir, { recursive: true }));
  await build({
    root: fileURLToPath(new URL("../../page", import.meta.url)),
    build: { outDir },
    plugins: [{ transformIndexHtml: (html) => html.replace("Every move", "Now every move") }],
  });
  folder = pathToFileURL(`${outDir}/`);
  await page.reload({ waitUntil: "commit" });
  await page.getByText("Now every move").waitFor({ state: "attached" });
  await shows(page, "main:not([inert])");
  assert.equal(await discs(page), MOVES.length - 2);
});

test("opened as a file, the page says why it does not run", async (t) => {
  const page = await tab(t);
  await page.goto(new URL("index.html", BUILT).href);
  await shows(page, "#error", "does not run this page from a file");
});
