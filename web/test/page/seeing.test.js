// What is on the screen, and the keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  answer,
  arrives,
  button,
  DESKTOP,
  discs,
  GAME,
  isInView,
  MOVES,
  open,
  press,
  SIDEWAYS,
  shows,
} from "./player.js";

async function assertFocusShows(page) {
  await answer(page);
  const ring = page.locator(":focus-visible");
  assert.equal(await ring.count(), 1);
  // A note may be longer than the panel, but then its start shows.
  const isNote = (await ring.getAttribute("id")) === "note";
  assert.ok(await isInView(isNote ? ring.locator("> *").first() : ring));
}

test("the board and its labels fit a phone held sideways, and one with large text", async (t) => {
  for (const [options, size] of [
    [SIDEWAYS, "100%"],
    [{}, "100%"],
    [{}, "200%"],
  ]) {
    const page = await open(t, "?pos=44&you=x", options);
    await page.addStyleTag({ content: `html { font-size: ${size} }` });
    await shows(page, ".result.best");
    for (const part of await page.locator(".column, .result, .tools button, #status").all()) {
      assert.ok(await isInView(part));
      assert.ok(await part.evaluate((part) => part.scrollWidth <= part.clientWidth));
    }
    assert.ok((await page.locator(".column").first().boundingBox()).width >= 40);
    assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  }
});

test("a label's reason is in view on a phone, wherever the panel was", async (t) => {
  const page = await open(t, "?pos=4455");
  await button(page, "Load").scrollIntoViewIfNeeded();
  await press(page, "Column 3 wins in 2, best: why?");
  assert.match(await answer(page), /open three/);
  assert.ok(await isInView(page.locator("#note > p").first()));
});

test("a move of the review is explained in view", async (t) => {
  for (const options of [{}, DESKTOP]) {
    const page = await open(t, GAME, options);
    await press(page, "Move 16");
    assert.match(await answer(page), /Move 16, by Yellow/);
    assert.ok(await isInView(page.locator("#note h2")));
    assert.ok(await isInView(button(page, /^Try . instead/)));
    if (options !== DESKTOP) continue;
    assert.ok(await isInView(page.locator("#note")));
    assert.ok(await isInView(page.locator("#chart")));
  }
});

test("the arrow keys undo and redo while a list has the focus", async (t) => {
  const page = await open(t, "?pos=4455&you=x&level=hard");
  await page.focus("#level");
  await page.keyboard.press("ArrowLeft");
  await arrives(page, "?pos=44&next=55&you=x&level=hard");
  await page.keyboard.press("ArrowRight");
  await arrives(page, "?pos=4455&you=x&level=hard");
  await assertFocusShows(page);
});

test("the focus stays visible when a game ends, and in the review", async (t) => {
  const page = await open(t, "?pos=445566");
  await page.locator(".result").first().focus();
  await page.keyboard.press("7");
  await shows(page, "#status", "Red has won");
  await assertFocusShows(page);
  for (const name of ["Move 4", /^Try/, "Back to the game", "Show it on the board"]) {
    await button(page, name).press("Enter");
    await assertFocusShows(page);
  }
  await page.locator("#chart").press("ArrowRight");
  await assertFocusShows(page);
});

test("the chart has move numbers, marks the position, and is one tab stop", async (t) => {
  const page = await open(t, GAME, DESKTOP);
  const here = () => page.$eval(".here", (slot) => [...slot.parentNode.children].indexOf(slot));
  await answer(page);
  assert.deepEqual(await page.locator(".bar small:not(:empty)").allTextContents(), [
    "1",
    "5",
    "10",
    "15",
  ]);
  assert.equal(await here(), MOVES.length);
  await page.locator(".bar").nth(4).click();
  assert.deepEqual([await here(), await discs(page)], [4, 4]);
  await page.keyboard.press("ArrowUp");
  assert.deepEqual([await here(), await discs(page)], [5, 5]);
  assert.match(await page.getAttribute("#chart", "aria-valuetext"), /^Move 6, Yellow in column 4/);
  await page.keyboard.press("Tab");
  assert.equal(await page.textContent(":focus"), "Move 1");
});

/** The names of the cells whose centres lie on each band of the board. */
const linked = (page) =>
  page.$$eval("#fours .band", (bands) =>
    bands.map((band) => {
      const names = [...document.querySelectorAll(".column .hole")].flatMap((hole, index) => {
        const { x, y, width } = hole.getBoundingClientRect();
        // A band ends at a centre, so look on both sides of it.
        const near = [-3, 3].flatMap((dx) =>
          document.elementsFromPoint(x + width / 2 + dx, y + width / 2),
        );
        return near.includes(band) ? "abcdefg"[Math.floor(index / 6)] + (6 - (index % 6)) : [];
      });
      return names.join(" ");
    }),
  );

const cell = (page, [letter, row]) =>
  page.locator(".column .hole").nth("abcdefg".indexOf(letter) * 6 + 6 - row);

test("the board draws the lesson's fours, its deciding threats and the better move", async (t) => {
  const page = await open(t, GAME);
  await answer(page);
  assert.deepEqual(await linked(page), ["c2 d2 e2 f2"]);
  await cell(page, "e2").locator(".threat.red").waitFor();
  await press(page, "Show it on the board");
  await cell(page, "f2").locator(".better").waitFor();
  await cell(page, "c6").locator(".played").waitFor();
  assert.deepEqual((await linked(page)).sort(), ["c2 d2 e2 f2", "d4 e3 f2 g1"]);
});

test("a move that connects four is not called a block, even where it is one too", async (t) => {
  const page = await open(t, "?pos=152637");
  for (const name of ["Hint", /^Column 4 wins/, "Plan"]) {
    await press(page, name);
    await answer(page);
    assert.doesNotMatch(await page.textContent("#note > p"), /block/i);
  }
});

test("a plan says why its move is not the one tagged best", async (t) => {
  const page = await open(t, "?pos=166454474466");
  await press(page, "Plan");
  await shows(page, "#note", "Red's plan to win: play 4");
  await button(page, "Column 3 wins in 11, best: why?").waitFor();
  await button(page, "Column 4 wins in 12: why?").waitFor();
  assert.match(await answer(page), /Column 3 is tagged “best” because it wins sooner/);
  await page.uncheck("#show");
  assert.doesNotMatch(await answer(page), /tagged/);
});

test("a pasted board of six lines can be read in its box", async (t) => {
  const page = await open(t);
  await page.fill("#position", `${"| . | . | . | . | . | . | . |\n".repeat(6)}`);
  const hidden = await page.$eval("#position", (box) => [
    box.scrollHeight - box.clientHeight,
    box.scrollWidth - box.clientWidth,
  ]);
  assert.deepEqual(hidden, [0, 0]);
});
