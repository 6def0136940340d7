/** The panel with the coach's note. It scrolls separately from the page, so the board stays put. */

import type { Picture } from "connect4-solver";
import { byId } from "./dom.js";
import { type Note, plain } from "./notes.js";
import { attempt, Latest } from "./work.js";

/** How long an answer may take before the panel says that it is on its way. */
const PATIENCE_MS = 200;

export class Panel {
  readonly #element = byId("note");
  readonly #work = new Latest();
  readonly #onPicture: (picture: Picture | null) => void;

  constructor(onPicture: (picture: Picture | null) => void) {
    this.#onPicture = onPicture;
  }

  /** Shows the answer to `question`, unless another is asked first. */
  ask(question: (signal: AbortSignal) => Note | Promise<Note>): void {
    const signal = this.#work.renew();
    this.#element.ariaBusy = "true";
    const wait = setTimeout(() => signal.aborted || this.#show(plain("Thinking…")), PATIENCE_MS);
    attempt(signal, async () => {
      try {
        const answer = await question(signal);
        signal.throwIfAborted();
        this.#show(answer);
        this.#element.ariaBusy = "false";
      } finally {
        clearTimeout(wait);
      }
    });
  }

  /** Scrolls to the note. */
  reveal(): void {
    byId("panel").scrollTop = 0;
  }

  #show({ content, picture }: Note): void {
    this.#onPicture(picture);
    const focused = document.activeElement;
    // A screen reader would read the same plain words again after each move.
    const isSame = content.length === 1 && content[0]?.isEqualNode(this.#element.firstElementChild);
    if (!isSame) this.#element.replaceChildren(...content);
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) {
      this.#element.focus({ preventScroll: true });
    }
    document.querySelector(":focus-visible")?.scrollIntoView({ block: "nearest" });
  }
}
