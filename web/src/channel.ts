/**
 * The queue of questions to a worker.
 *
 * A searching worker reads no message, and memory that it could watch needs special headers. So
 * the only way to stop a search is to end the worker. That is why the worker gets one question at
 * a time: the others wait here, where dropping one costs nothing.
 */

import { onAbort } from "./abort.js";
import { spawn, type Thread } from "./platform.js";
import type { Question, Reply, Setup } from "./worker.js";

/** How long an unwanted search may go on. Most end by then, which saves the worker's table. */
const GRACE_MS = 50;

/** A question that has no answer yet. */
interface Open {
  question: Question;
  resolve(json: string): void;
  reject(reason: unknown): void;
  isAborted: boolean;
}

export class Channel {
  #setup: Setup;
  #thread: Thread | undefined;
  /** Whether the worker has started, and can take a question. */
  #isReady = false;
  /** The question that the worker has, or that it gets as soon as it is ready. */
  #current: Open | undefined;
  readonly #waiting = new Set<Open>();
  /** The head of the queue. A new iterator each time would step over all the deleted entries. */
  readonly #head = this.#waiting.values();
  #isAbandoned = false;

  constructor(setup: Setup) {
    this.#setup = setup;
    // Vue puts no proxy around a frozen object. Private fields cannot be reached through one.
    Object.freeze(this);
  }

  /** The engine's answer, as JSON. */
  ask(question: Question, signal?: AbortSignal): Promise<string> {
    let stopListening: (() => void) | undefined;
    return new Promise<string>((resolve, reject) => {
      const open = { question, resolve, reject, isAborted: false };
      stopListening = signal && onAbort(signal, () => this.#abort(open, signal.reason));
      this.#waiting.add(open);
      if (!this.#current) this.#advance();
    }).finally(() => stopListening?.());
  }

  /** Uses `book` from now on, also for a long search that has begun without it. */
  useBook(book: Uint8Array): void {
    this.#setup = { ...this.#setup, book };
    this.#thread?.send({ book });
    this.#restartIfSlow();
  }

  /** Ends the worker, and fails every open question for this `reason`. */
  fail(reason: unknown): void {
    for (const open of [this.#current, ...this.#waiting]) open?.reject(reason);
    this.#current = undefined;
    this.#waiting.clear();
    this.#stop();
  }

  /** Ends the worker once it has answered all that it was asked. */
  abandon(): void {
    this.#isAbandoned = true;
    if (!this.#current) this.#stop();
  }

  /** Goes on to the next question that is still wanted. */
  #advance(): void {
    if (!this.#current || this.#current.isAborted) {
      this.#current = this.#waiting.size > 0 ? this.#head.next().value : undefined;
    }
    if (this.#current) {
      this.#waiting.delete(this.#current);
      if (!this.#thread) this.#start();
      else if (this.#isReady) this.#thread.send(this.#current.question);
    } else if (this.#isAbandoned) {
      this.#stop();
    }
    this.#thread?.setBusy(this.#current !== undefined);
  }

  #start(): void {
    try {
      // What an ended worker had already sent is ignored.
      const thread: Thread = spawn(
        (reply) => thread === this.#thread && this.#receive(reply),
        (error) => thread === this.#thread && this.fail(error),
      );
      this.#thread = thread;
      thread.send(this.#setup);
    } catch (error) {
      this.fail(error);
    }
  }

  #stop(): void {
    this.#thread?.stop();
    this.#thread = undefined;
    this.#isReady = false;
  }

  #receive(reply: Reply): void {
    if (reply === "ready") {
      this.#isReady = true;
    } else {
      if ("json" in reply) this.#current?.resolve(reply.json);
      else this.#current?.reject(new Error(reply.error));
      if ("isCrash" in reply && reply.isCrash) this.#stop();
      this.#current = undefined;
    }
    this.#advance();
  }

  #abort(open: Open, reason: unknown): void {
    open.isAborted = true;
    open.reject(reason);
    this.#waiting.delete(open);
    if (open === this.#current) this.#restartIfSlow();
  }

  /** Ends the worker if the search that it has begun outlasts the grace, and starts a new one. */
  #restartIfSlow(): void {
    const [thread, open] = [this.#thread, this.#current];
    if (!open || !this.#isReady) return;
    setTimeout(() => {
      if (thread !== this.#thread || open !== this.#current) return;
      this.#stop();
      this.#advance();
    }, GRACE_MS);
  }
}
