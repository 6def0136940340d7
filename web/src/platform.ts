/** What differs between Node and a browser: bytes, files and workers. */

import type { Message, Reply } from "./worker.js";

/** Node's modules come from a call, as a browser or a bundler would trip over their import. */
const node = globalThis.process?.getBuiltinModule === undefined ? undefined : globalThis.process;

export type Bytes = Uint8Array<ArrayBuffer>;

/** A running `worker.ts`. */
export interface Thread {
  send(message: Message): void;
  /** Says whether it has work that a Node script must wait for. */
  setBusy(isBusy: boolean): void;
  stop(): void;
}

/** The bytes that `base64` stands for. */
export function decode(base64: string): Bytes {
  if (node) return node.getBuiltinModule("node:buffer").Buffer.from(base64, "base64");
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** The bytes that gzip has made into `packed`. */
export async function gunzip(packed: Bytes): Promise<Bytes> {
  if (node) return node.getBuiltinModule("node:zlib").gunzipSync(packed);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** The bytes at `place`: an address or, in Node, also a path. */
export async function download(place: URL | string): Promise<Bytes> {
  if (node && !/^https?:/.test(String(place))) {
    const file = String(place).startsWith("file:") ? new URL(place) : String(place);
    return node.getBuiltinModule("node:fs/promises").readFile(file);
  }
  const response = await fetch(place);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** The address of the worker's script in a browser. It is in memory, and so needs no network. */
let workerUrl: string | undefined;

/** Starts a worker. */
export function spawn(onReply: (reply: Reply) => void, onError: (error: Error) => void): Thread {
  const source = WORKER_SOURCE;
  if (node) {
    const threads = node.getBuiltinModule("node:worker_threads");
    // The script's own flags, such as --input-type, need not suit the worker.
    const worker = new threads.Worker(source, { eval: true, execArgv: [] });
    worker.on("message", onReply).on("error", onError);
    return {
      send: (message) => worker.postMessage(message),
      setBusy: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
      stop: () => worker.terminate(),
    };
  }
  workerUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const worker = new Worker(workerUrl);
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = ({ message = "a Content-Security-Policy must allow worker-src blob:" }) =>
    onError(new Error(`the solver's worker failed: ${message}`));
  return {
    send: (message) => worker.postMessage(message),
    setBusy: () => {},
    stop: () => worker.terminate(),
  };
}
