/** Listening to abort signals. */

/**
 * The callbacks of each signal, which share one listener. Adding a listener takes time in
 * proportion to those that there are, and Node warns at the eleventh.
 */
const callbacks = new WeakMap<AbortSignal, Set<() => void>>();

/** Calls `callback` if `signal` aborts before the returned function has been called. */
export function onAbort(signal: AbortSignal, callback: () => void): () => void {
  const all = callbacks.get(signal) ?? new Set();
  callbacks.set(signal, all.add(callback));
  if (all.size === 1) signal.addEventListener("abort", callAll);
  return () => {
    all.delete(callback);
    if (all.size === 0) signal.removeEventListener("abort", callAll);
  };
}

function callAll(this: AbortSignal): void {
  for (const callback of callbacks.get(this) ?? []) callback();
}
