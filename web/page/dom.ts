/** Helpers that make elements. Strings are always inserted as text, and never as HTML. */

import type { Side } from "connect4-solver";

export type Child = Node | string;

/** A new element. `tag` may carry classes, as in "p.small". */
export function make(tag: string, ...children: Child[]): HTMLElement {
  const [name = "", ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  element.append(...children);
  return element;
}

export function button(
  tag: string,
  onClick: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLElement {
  return Object.assign(make(`button${tag}`, ...children), { type: "button", onclick: onClick });
}

/**
 * A button in a note. It ignores the second tap of a double tap, because the first tap may have
 * opened the note and put this button under the finger.
 */
export function action(label: string, onClick: () => void): HTMLElement {
  return button("", ({ detail }) => detail > 1 || onClick(), label);
}

/** The element of `index.html` with this `id`. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** Unlike `disabled`, this lets a button keep the keyboard's focus. */
export function enable(element: Element, isEnabled: boolean): void {
  element.setAttribute("aria-disabled", String(!isEnabled));
}

/** Says why the text under "Load a position" was refused. An empty string clears the message. */
export function refuse(words: string): void {
  byId("refusal").textContent = words;
  byId("position").ariaInvalid = String(words !== "");
}

/** The names of the side that begins, and of the other. */
export const NAMES = ["Red", "Yellow"] as const;

export function sideName(side: Side): string {
  return NAMES[side === 1 ? 0 : 1];
}

/** The class that gives an element the colour of `side`. */
export function sideClass(side: Side | null): string {
  return side ? sideName(side).toLowerCase() : "neither";
}
