/** Loads the solver, opens the game in the address, and keeps the page for use offline. */

import { registerSW } from "virtual:pwa-register";
import { Solver } from "connect4-solver";
import { queryOf, readQuery } from "./address.js";
import { App } from "./app.js";
import { connectControls } from "./controls.js";
import { byId } from "./dom.js";
import { onTravel } from "./history.js";
import type { State } from "./state.js";

// Reload when the service worker of a new build takes over. That can happen before `registerSW`
// listens for it. The reload loses nothing, because the game is in the address.
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
}

Promise.all([Solver.create(), Solver.create()])
  .then(run, (error: Error) => {
    byId("status").textContent = "";
    byId("error").textContent = `The solver could not start: ${error.message}.`;
  })
  // Register last, or caching the offline copy would take bandwidth from the page's downloads.
  .then(() => registerSW({ immediate: true, onRegisteredSW: (_, kept) => lookForBuild(kept) }));

async function run([solver, opponent]: [Solver, Solver]): Promise<void> {
  const app = new App(solver, opponent, linkedState(solver));
  onTravel(() => app.restore(linkedState(solver)));
  connectControls(app, solver);
  byId("main").inert = false;

  const notice = byId("book");
  try {
    await solver.bookReady;
    // The hidden notice keeps its space, so that the layout does not shift.
    notice.style.visibility = "hidden";
  } catch (error) {
    notice.textContent = `Without the opening book, answers are the same, but early moves may be slow. The cause: ${(error as Error).message}.`;
  }
}

/**
 * Checks for a new build, because a browser may not do so at every visit. Offline, the check fails
 * and the old build stays.
 */
function lookForBuild(registration?: ServiceWorkerRegistration): void {
  registration?.update().catch(() => {});
}

/**
 * The state in the address. If the address is invalid, this gives the empty board, and copies the
 * address's position into the text field so that the user can correct it.
 */
function linkedState(solver: Solver): State {
  const query = queryOf(location);
  try {
    byId("error").textContent = "";
    return readQuery(solver, query);
  } catch (error) {
    byId<HTMLTextAreaElement>("position").value = query.get("pos") ?? "";
    byId("error").textContent = `The link holds no game: ${(error as Error).message}.`;
    return readQuery(solver);
  }
}
