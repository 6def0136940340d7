// A static host for `web/`, and Chromium. CHROMIUM names it, if `chromium` is not on the PATH.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/**
 * Serves a folder at a new origin, which any other may read, as they may a CDN. `folder` gives its
 * URL for each request, or null while the host is down.
 */
export async function host(folder = () => new URL("..", import.meta.url)) {
  const server = createServer(async (request, response) => {
    if (!folder()) return response.destroy();
    const path = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const body = await readFile(new URL(`.${path}`, folder())).catch(() => null);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      "access-control-allow-origin": "*",
    });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

const executablePath = process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim();
const browser = await chromium.launch({ executablePath, timeout: 300_000 });
after(() => browser.close());

/** A tab of a phone's size for the test `t`, which fails if a script in it throws. */
export async function tab(t, options = {}) {
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    ...options,
  });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  page.setDefaultTimeout(120_000);
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  return page;
}
