// What a player does on the built page, and sees there. Nothing here waits for a fixed time.

import { host, tab } from "../browser.js";

export const SITE = `${await host()}/site/`;
export const BOOK = "**/book*";
/** Yellow, the player, has lost. Column 6 at move 14 would have won. */
export const MOVES = "34444434337363655";
export const GAME = `?pos=${MOVES}&you=o&level=hard`;

export const SIDEWAYS = { viewport: { width: 667, height: 375 } };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

export const shows = (page, selector, hasText) =>
  page.locator(selector, { hasText }).first().waitFor();
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const discs = (page) => page.locator("#board .disc").count();
export const isOver = async (page) => /has won|A draw/.test(await page.textContent("#status"));

/** Waits for the coach's note, and gives its words. */
export const answer = (page) => page.textContent('#note[aria-busy="false"]');

/** A field of the address. */
export const field = (page, name) =>
  page.evaluate((name) => new URLSearchParams(location.search).get(name), name);

/** Waits until the address has this `query`. */
export const arrives = (page, query) =>
  page.waitForFunction((query) => location.search === query, query);

export async function visit(page, address) {
  await page.goto(new URL(address, SITE).href);
  await shows(page, "main:not([inert])");
  return page;
}

export const open = async (t, query = "", options = {}) => visit(await tab(t, options), query);

/** Plays a column from 1 to 7, and waits for the computer's reply or the end. */
export async function move(page, column) {
  await page
    .locator(".column")
    .nth(column - 1)
    .click();
  await shows(page, "#status", /\(you\) to move|has won|A draw/);
}

export async function paste(page, text) {
  await page.fill("#position", text);
  await press(page, "Load");
}

/** Whether the whole of an element is on the screen, and not scrolled out of the panel. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right, height } = element.getBoundingClientRect();
    const ceiling = element.closest("#panel")?.getBoundingClientRect().top ?? 0;
    const fits =
      top >= ceiling - 1 && bottom <= innerHeight + 1 && left >= 0 && right <= innerWidth;
    return fits && height > 0;
  });
