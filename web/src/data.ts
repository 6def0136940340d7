/** The package's three large parts. Each is loaded once, when the first solver needs it. */

import { Engine, initSync } from "./generated/engine.js";
import { type Bytes, decode, download, gunzip } from "./platform.js";

/** The compiled engine. It also starts on this thread, for the boards. */
export const engine = once("the engine", async () => {
  const bytes = await gunzip(decode((await import("./engine.data.js")).default));
  const module = await WebAssembly.compile(bytes);
  initSync({ module });
  return module;
});

/** The value network, which speeds up the openings of a solver that has no book. */
export const network = once("the value network", async () =>
  gunzip(decode((await import("./network.data.js")).default)),
);

/** The package's own copy of the book. */
export const book = once("the opening book", async () =>
  decode((await import("./book.data.js")).default),
);

/** The book at `place`. It is checked here, so that no search is stopped for a damaged one. */
export async function bookAt(place: string | URL): Promise<Bytes> {
  const bytes = await download(place).catch((cause) => refuse(String(place), cause));
  const trial = new Engine(1, false);
  try {
    trial.loadBook(bytes);
  } finally {
    trial.free();
  }
  return bytes;
}

/** A function that shares the result of `load` among its callers, and tries again after a failure. */
function once<T>(name: string, load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((cause) => {
      loading = undefined;
      return refuse(name, cause);
    });
    return loading;
  };
}

function refuse(name: string, cause: Error): never {
  throw new Error(`cannot load ${name}: ${cause.message}`, { cause });
}
