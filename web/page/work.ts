/** Questions to the solver that the player may overtake. */

import { byId } from "./dom.js";

/** Work that the next of its kind makes pointless. */
export class Latest {
  #controller = new AbortController();

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  /** Aborts the earlier work, and gives the signal for the new. */
  renew(): AbortSignal {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.signal;
  }
}

/** Runs `work`, and shows why it failed, unless it was aborted. */
export function attempt(signal: AbortSignal, work: () => Promise<unknown>): void {
  work().catch((error: Error) => {
    if (!signal.aborted) byId("error").textContent = `The solver failed: ${error.message}.`;
  });
}
