/** Connects the buttons, the forms and the keys of `index.html`. */

import type { Solver } from "connect4-solver";
import { readQuery, readSettings, readText } from "./address.js";
import type { App } from "./app.js";
import { byId, refuse } from "./dom.js";
import { guideNote, MENU, menuNote } from "./notes.js";

export function connectControls(app: App, solver: Solver): void {
  const clicks: Record<string, () => void> = {
    undo: () => app.step(-1),
    redo: () => app.step(1),
    hint: () => app.ask((coach, signal) => coach.why(null, signal)),
    threats: () => app.ask((coach) => coach.threats()),
    plan: () => app.ask((coach, signal) => coach.plan(signal)),
    "ask-review": () => app.review(),
    "new-game": () => (MENU.isConnected ? app.change({}) : app.ask(menuNote)),
    return: () => app.change({ game: app.state.game.parent ?? app.state.game }),
    promote: () => app.change({ game: app.state.game.promoted() }),
  };
  for (const [id, onClick] of Object.entries(clicks)) {
    byId(id).onclick = () => byId(id).getAttribute("aria-disabled") === "true" || onClick();
  }
  connectMenu(app, solver);
  connectSettings(app);
  connectPosition(app, solver);
  connectKeys(app);
}

function connectMenu(app: App, solver: Solver): void {
  MENU.onsubmit = (event) => {
    event.preventDefault();
    const blank = readQuery(solver);
    if (event.submitter?.id === "analyse") app.open(blank, () => guideNote(app.state));
    else app.open({ ...blank, ...readSettings(new FormData(MENU)), results: false });
  };
}

function connectSettings(app: App): void {
  const form = byId<HTMLFormElement>("settings");
  byId("show").onchange = () => app.set({ results: !app.state.results });
  byId("level").onchange = () => app.set({ level: readSettings(new FormData(form)).level });
  byId("you").onchange = () => {
    const { you } = readSettings(new FormData(form));
    // Taking on the computer hides the results, as it does in the menu.
    app.set({ you, results: app.state.results && app.state.you !== null });
  };
}

function connectPosition(app: App, solver: Solver): void {
  const [form, field] = [byId<HTMLFormElement>("load"), byId<HTMLTextAreaElement>("position")];
  form.onsubmit = (event) => {
    event.preventDefault();
    if (field.value.trim() === "") return refuse("Type or paste a position first, such as 4453.");
    try {
      app.open(readText(solver, field.value, app.state));
      form.reset();
      byId("note").focus({ preventScroll: true });
    } catch (error) {
      refuse(`That is no position: ${(error as Error).message}.`);
    }
  };
  field.oninput = () => refuse("");
  // The field is a textarea, because a board takes several lines. Unlike an input, a textarea does
  // not submit its form on Enter, so that is done here.
  field.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    form.requestSubmit();
  };
}

function connectKeys(app: App): void {
  document.onkeydown = (event) => {
    const isTyping = (event.target as Element).matches("textarea");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (/^[1-7]$/.test(event.key)) app.play(Number(event.key) - 1);
    else if (event.key === "ArrowLeft") app.step(-1);
    else if (event.key === "ArrowRight") app.step(1);
    else return;
    // Otherwise a focused <select> would also react to the key.
    event.preventDefault();
  };
}
