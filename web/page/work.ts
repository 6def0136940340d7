/** Cancels questions to the solver when the player moves on before the answer comes. */

import { byId } from "./dom.js";

/** Tracks work of which only the latest run matters. Starting a new run aborts the last one. */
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
