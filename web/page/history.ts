/** The browser's history, written no faster than browsers allow. */

/**
 * WebKit throws after 100 writes in 30 seconds, and Chromium ignores a flood of writes. So each
 * write spends `COST_MS` of a credit that refills in real time, up to `CREDIT_MS`. While the credit
 * is overdrawn, `replaceAddress` waits, and then writes only the latest address.
 */
const COST_MS = 500;
const CREDIT_MS = 30 * COST_MS;

let paidUntil = 0;
let waiting: { query: string; timer: number } | null = null;

/** Changes the address of the current entry, now or within half a second. */
export function replaceAddress(query: string): void {
  cancel();
  const wait = paidUntil - CREDIT_MS - performance.now();
  if (wait > 0) waiting = { query, timer: setTimeout(write, wait, "replaceState", query) };
  else write("replaceState", query);
}

/** Starts a new entry, so that Back returns to the current one. */
export function pushAddress(query: string): void {
  if (waiting) write("replaceState", waiting.query);
  write("pushState", query);
}

/** Calls `restore` when Back or Forward has changed the address. */
export function onTravel(restore: () => void): void {
  addEventListener("popstate", () => {
    cancel();
    restore();
  });
}

function write(method: "pushState" | "replaceState", query: string): void {
  cancel();
  const address = Object.assign(new URL(location.href), { search: query });
  if (address.href === location.href) return;
  paidUntil = Math.max(paidUntil, performance.now()) + COST_MS;
  history[method](null, "", address);
}

function cancel(): void {
  clearTimeout(waiting?.timer);
  waiting = null;
}
