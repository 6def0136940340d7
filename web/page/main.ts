/** Loads the solver, opens the game in the address, and keeps the page for use offline. */

import { registerSW } from "virtual:pwa-register";
import { Solver } from "connect4-solver";
import { queryOf, readQuery } from "./address.js";
import { App } from "./app.js";
import { connectControls } from "./controls.js";
import { byId } from "./dom.js";
import { onTravel } from "./history.js";
import type { State } from "./state.js";

// A new build can take over before `registerSW` listens. A reload keeps the game in the address.
if (navigator.serviceWorker?.controller) {
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
}

Promise.all([Solver.create(), Solver.create()])
  .then(run, (error: Error) => {
    byId("status").textContent = "";
    byId("error").textContent = `The solver could not start: ${error.message}.`;
  })
  // This comes last, or the offline copy would share the line with the page's own downloads.
  .then(() => registerSW({ immediate: true, onRegisteredSW: (_, kept) => lookForBuild(kept) }));

async function run([solver, opponent]: [Solver, Solver]): Promise<void> {
  const app = new App(solver, opponent, linkedState(solver));
  onTravel(() => app.restore(linkedState(solver)));
  connectControls(app, solver);
  byId("main").inert = false;

  const notice = byId("book");
  try {
    await solver.bookReady;
    // It keeps its room, so that nothing moves.
    notice.style.visibility = "hidden";
  } catch (error) {
    notice.textContent = `Without the opening book, answers are the same, but early moves may be slow. The cause: ${(error as Error).message}.`;
  }
}

/** A browser need not look at every visit by itself. Offline this fails, and the old build stays. */
function lookForBuild(registration?: ServiceWorkerRegistration): void {
  registration?.update().catch(() => {});
}

/** The state in the address. A bad one gives the empty board, and its position is kept for mending. */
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
