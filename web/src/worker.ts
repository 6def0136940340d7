/** The worker: it gets its setup, and then answers questions in their order. */

import { Engine, initSync, loadValueNetwork } from "./generated/engine.js";

/** What makes an engine. */
export interface Setup {
  module: WebAssembly.Module;
  memoryMb: number;
  /** The whole book, or else whether to use the first plies that the module holds. */
  book: Uint8Array | boolean;
  network?: Uint8Array;
}

/** The engine's methods that answer in JSON. */
export type Method = Exclude<
  keyof Engine,
  "free" | "instructionSet" | "loadBook" | "nodes" | symbol
>;

/** A method of the engine, and its arguments. */
export type Question = { [M in Method]: [M, ...Parameters<Engine[M]>] }[Method];

export type Message = Setup | { book: Uint8Array } | { id: number; question: Question };

/** The answer as JSON, or an error. After a crash, the engine is not to be trusted. */
type Answer = { json: string } | { error: string; isCrash: boolean };

export type Reply = "ready" | ({ id: number } & Answer);

const port = globalThis.process?.getBuiltinModule?.("node:worker_threads").parentPort;
const reply = (message: Reply): void => (port ?? self).postMessage(message);
let engine: Engine;

// Node could use `addEventListener` too, but its events are far slower than plain messages.
if (port) port.on("message", receive);
else self.onmessage = ({ data }) => receive(data);

function receive(message: Message): void {
  if ("question" in message) reply({ id: message.id, ...answer(message.question) });
  else if ("module" in message) start(message);
  else engine.loadBook(message.book);
}

function start({ module, memoryMb, book, network }: Setup): void {
  initSync({ module });
  if (network) loadValueNetwork(network);
  engine = new Engine(memoryMb, book === true);
  if (typeof book !== "boolean") engine.loadBook(book);
  reply("ready");
}

function answer([method, ...args]: Question): Answer {
  try {
    return { json: Reflect.apply(engine[method], engine, args) };
  } catch (error) {
    // The engine's own refusals are plain errors. A trap or a full stack is a subclass.
    return { error: (error as Error).message, isCrash: (error as Error).name !== "Error" };
  }
}
