// No game is lost.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tab } from "../browser.js";
import {
  answer,
  arrives,
  button,
  discs,
  field,
  GAME,
  MOVES,
  move,
  open,
  paste,
  press,
  SITE,
  shows,
  visit,
} from "./player.js";

const BEFORE_MISTAKE = MOVES.slice(0, 13);

test("another move starts a side line, and one click returns to the game and its review", async (t) => {
  const page = await open(t, GAME);
  const lesson = await answer(page);
  await press(page, "Show it on the board");
  await move(page, 6);
  assert.match(await field(page, "pos"), new RegExp(`^${BEFORE_MISTAKE}6\\d$`));
  const sideLine = new URL(page.url()).search;
  await page.reload();
  await press(page, "Back to the game");
  await arrives(page, GAME);
  assert.equal(await answer(page), lesson);
  assert.equal(await page.locator(".bar").count(), MOVES.length);
  await page.goBack();
  await arrives(page, sideLine);
  await shows(page, "#side-line");
});

test("the lesson's first button plays the better move", async (t) => {
  const page = await open(t, GAME);
  await answer(page);
  assert.equal(await page.textContent("#note button"), "Try 6 at move 14");
  await page.click("#note button");
  assert.ok((await field(page, "pos")).startsWith(`${BEFORE_MISTAKE}6`));
  assert.equal(await field(page, "game"), MOVES);
});

test("Back restores the moves that a side line or its promotion has dropped", async (t) => {
  const page = await open(t, "?pos=44&next=55");
  await page.keyboard.type("12");
  await press(page, "Undo");
  await page.keyboard.type("3");
  await press(page, "Keep it");
  await arrives(page, "?pos=4413");
  await page.goBack();
  await arrives(page, "?pos=4413&game=4455");
  await page.goBack();
  await arrives(page, "?pos=441&next=2&game=4455");
  // The game's own next move leads back into it.
  await press(page, "Undo");
  await page.keyboard.type("5");
  await arrives(page, "?pos=445&next=5");
});

test("Back restores the game after a new one, or a loaded position", async (t) => {
  const page = await open(t, GAME);
  const leave = [
    () => press(page, "New game").then(() => press(page, "Analyse")),
    () => press(page, "New game").then(() => press(page, "Play the computer")),
    () => paste(page, "44"),
  ];
  for (const step of leave) {
    await step();
    assert.ok((await discs(page)) < 4);
    await page.goBack();
    await shows(page, "#note", "The lesson for Yellow");
    assert.equal(page.url(), SITE + GAME);
    assert.equal(await discs(page), MOVES.length);
  }
});

test("a setting changes no move", async (t) => {
  const page = await open(t, "?pos=44&next=5533&you=x&level=easy");
  await page.selectOption("#you", "o");
  await page.selectOption("#level", "hard");
  await page.uncheck("#show");
  await shows(page, "#note", "an earlier turn of the computer's");
  await page.keyboard.press("1");
  await arrives(page, "?pos=44&next=5533&you=o&level=hard&results=off");
  await press(page, "Let the computer move again");
  await shows(page, "#status", "Yellow (you) to move");
  assert.equal(await discs(page), 3);
  assert.match(page.url(), /pos=445&next=533|game=445533/);
});

test("a double tap plays no disc", async (t) => {
  const page = await open(t, GAME, { hasTouch: true, isMobile: true });
  const board = await page.locator("#board").boundingBox();
  const show = await button(page, "Show it on the board").boundingBox();
  for (const _ of [1, 2]) {
    await page.touchscreen.tap(show.x + 20, show.y + 20);
    await answer(page);
    assert.deepEqual(await page.locator("#board").boundingBox(), board);
    assert.deepEqual(await button(page, "Show it on the board").boundingBox(), show);
  }
  // Nor does one whose second half lands on a button that has just come.
  await page.hover("#note .primary");
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await arrives(page, `?pos=${BEFORE_MISTAKE}&next=3655&you=o&level=hard`);
});

test("a plan outlasts a reload, and its link cannot be falsified", async (t) => {
  const page = await open(t, "?pos=1664544744");
  await press(page, "Plan");
  await shows(page, "#note", "Red's plan to win: play 6");
  await page.keyboard.type("62");
  const words = await answer(page);
  assert.match(words, /Red's plan to win: play 2/);
  await page.reload();
  assert.equal(await answer(page), words);
  await shows(page, "#board .claim");

  await visit(page, page.url().replace("plan=win*6", "plan=win*1"));
  await shows(page, "#note", "The plan in the link cannot be followed");
  await press(page, "Put the plan away");
  await arrives(page, "?pos=166454474462");
});

test("the address ends up right under WebKit's limit of 100 writes in 30 seconds", async (t) => {
  const page = await tab(t);
  await page.addInitScript(() => {
    const [times, replace] = [[], history.replaceState.bind(history)];
    history.replaceState = (...args) => {
      times.push(performance.now());
      if (times.at(-1) - times.at(-101) < 30_000) throw new Error("too many writes");
      replace(...args);
    };
  });
  await visit(page, "?pos=44556&results=off");
  await page.evaluate(() => {
    const keys = [...Array(150).fill(["ArrowLeft", "ArrowRight"]).flat(), "ArrowLeft", "ArrowLeft"];
    for (const key of keys) {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await arrives(page, "?pos=445&next=56&results=off");
});

test("links of the first release keep their meaning", async (t) => {
  const page = await tab(t);
  const grid = `${"_______%2F".repeat(4)}___O___%2F__OXX__`;
  // A link, and then its discs, the moves to redo, the side, the level, and whether results show.
  const links = [
    ["", 0, 0, "both", "medium", true],
    ["?pos=4453", 4, 0, "both", "medium", true],
    ["?pos=4,4,5,3&results=off", 4, 0, "both", "medium", false],
    ["?next=44", 0, 2, "both", "medium", true],
    ["?pos=4453&next=21&you=x&level=hard&results=off", 4, 2, "x", "hard", false],
    ["?pos=445&you=o", 3, 0, "o", "medium", true],
    [GAME, 17, 0, "o", "hard", true],
    [`?pos=${grid}%2B1&next=2`, 5, 1, "both", "medium", true],
    [`?pos=${grid}+1`, 5, 0, "both", "medium", true],
  ];
  for (const [query, count, later, ...settings] of links) {
    await visit(page, query);
    assert.equal(await discs(page), count, query);
    const shown = [page.inputValue("#you"), page.inputValue("#level"), page.isChecked("#show")];
    assert.deepEqual(await Promise.all(shown), settings, query);
    for (const _ of [1, 2, 3]) await page.keyboard.press("ArrowRight");
    assert.equal(await discs(page), count + later, query);
  }
});
