// Playing the computer, and loading positions.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tab } from "../browser.js";
import {
  answer,
  arrives,
  button,
  DESKTOP,
  discs,
  field,
  GAME,
  isInView,
  isOver,
  move,
  open,
  paste,
  press,
  SIDEWAYS,
  SITE,
  shows,
  visit,
} from "./player.js";

for (const [name, options] of Object.entries({ phone: {}, sideways: SIDEWAYS, desktop: DESKTOP })) {
  test(`a whole game, from the first screen to its review: ${name}`, async (t) => {
    const page = await open(t, "", options);
    await shows(page, ".result.best", "wins in 21");
    for (const offer of ["Play the computer", "Analyse"]) {
      assert.ok(await isInView(button(page, offer)), offer);
    }
    await page.selectOption("#menu [name=you]", "o");
    await page.selectOption("#menu [name=level]", "perfect");
    assert.equal(await discs(page), 0);
    await press(page, "Play the computer");
    await arrives(page, "?pos=4&you=o&level=perfect&results=off");
    while (!(await isOver(page))) {
      await move(page, await page.textContent('.column[aria-disabled="false"] b'));
    }
    await shows(page, "#status", "Red (computer) has won");
    assert.match(await answer(page), /The lesson for Yellow/);
    assert.equal(await page.locator(".bar").count(), await discs(page));
    assert.ok(await isInView(page.locator("#note h2")));
  });
}

test("against the computer, the results are hidden until they are asked for", async (t) => {
  const page = await open(t);
  await press(page, "Play the computer");
  await answer(page);
  assert.deepEqual(await page.locator(".result b").allTextContents(), Array(7).fill("why?"));
  await page.check("#show");
  await shows(page, ".result.best", "wins in 21");

  await visit(page, "?pos=44");
  await page.selectOption("#you", "x");
  await arrives(page, "?pos=44&you=x&level=medium&results=off");
});

test("the computer moves while a hint and the labels never come", async (t) => {
  const page = await tab(t);
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    // A worker that gets one of these questions searches for ever, and cannot be replaced.
    Worker.prototype.postMessage = function (message, ...rest) {
      const parts = Object.values(message).flat(2);
      this.isStuck ||= parts.includes("analyze") || parts.includes("explain");
      if (this.isStuck) window.hasStuck = true;
      else post.call(this, message, ...rest);
    };
  });
  await visit(page, "?pos=44&you=x&level=easy");
  await press(page, "Hint");
  await page.waitForFunction(() => window.hasStuck);
  await page.evaluate(() => {
    document.querySelector(".column").click();
    document.querySelector("#hint").click();
    document.querySelector("#show").click();
  });
  await shows(page, "#status", "Red (you) to move");
  assert.equal(await discs(page), 4);
});

test("the sides are called by their colours, and their discs have a letter", async (t) => {
  const page = await open(t, GAME);
  await shows(page, "#status", "Red (computer) has won");
  assert.equal(await page.textContent("#board .disc.red"), "R");
  assert.equal(await page.textContent("#board .disc.yellow"), "Y");
  for (const name of ["Review", "Show it on the board", "Undo", "Hint", "Threats", "Plan"]) {
    await press(page, name);
    await answer(page);
    assert.doesNotMatch(await page.locator("main").ariaSnapshot(), /\b[XO]\b/, name);
  }
});

test("a plan stays on the board, and wins when it is followed", async (t) => {
  const page = await open(t, "?pos=444443333637646665&you=x&level=perfect");
  await press(page, "Plan");
  await shows(page, "#board .claim");
  for (let turn = 0; !(await isOver(page)); turn++) {
    const [, column] = (await answer(page)).match(/Red's plan to win: play (\d)/);
    if (turn < 3) await shows(page, "#board .claim");
    await move(page, column);
  }
  await shows(page, "#status", "Red (you) has won");
});

test("the lesson follows the side, and outlasts the other settings", async (t) => {
  const page = await open(t, "?pos=4455667&you=x");
  await shows(page, "#note", "The lesson for Red");
  await page.selectOption("#you", "o");
  await shows(page, "#note", "The lesson for Yellow");
  await page.uncheck("#show");
  await page.selectOption("#level", "hard");
  assert.match(await answer(page), /The lesson for Yellow/);
});

test("a finished grid promises no review", async (t) => {
  const page = await open(t, `?pos=${"_______/".repeat(4)}OOO____/XXXX___`);
  await shows(page, "#note", "has no review");
});

test("any notation can be pasted, and a bad one gets its cause as text", async (t) => {
  const page = await open(t, "?pos=4444444");
  await shows(page, "#error", "column 4 is full");
  await paste(page, `${".......\n".repeat(4)}...O...\n..OXX..`);
  await page.keyboard.press("1");
  const [link, game] = [page.url(), await field(page, "pos")];
  assert.equal(game, `${"_______/".repeat(4)}___O___/__OXX__+1`);
  await paste(page, "44<img>");
  await shows(page, "#refusal", "move 3 is '<'");
  assert.equal(page.url(), link);
  await press(page, "Undo");
  assert.equal(await page.textContent("#refusal"), "");
  assert.equal(await page.getAttribute("#position", "aria-invalid"), "false");
  await paste(page, link);
  assert.equal(page.url(), link);
});

test("a pasted address loads whole, or changes nothing", async (t) => {
  const page = await open(t, "?pos=4455");
  for (const query of ["?pos=44&next=53&you=x&level=hard&results=off", "", "?next=44"]) {
    await paste(page, SITE + query);
    assert.equal(page.url(), SITE + query);
  }
  await paste(page, `${SITE}elsewhere`);
  await shows(page, "#refusal", 'the link has no "pos="');
  await paste(page, `${SITE}?pos=4444444&you=o`);
  await shows(page, "#refusal", "column 4 is full");
  assert.equal(await page.inputValue("#you"), "both");
  await paste(page, `${SITE}elsewhere#pos=4453`);
  assert.equal(await field(page, "pos"), "4453");
});
