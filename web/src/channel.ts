/**
 * The queue of questions to a worker.
 *
 * A worker cannot read a message while it searches, and shared memory needs special headers. So
 * the only way to stop a search is to end the worker. That is why a question with a signal is sent
 * only to an idle worker. Until then it waits here, where dropping it costs nothing.
 */

import { onAbort } from "./abort.js";
import { spawn, type Thread } from "./platform.js";
import type { Question, Reply, Setup } from "./worker.js";

/** How long an unwanted search may go on. Most end by then, which saves the worker's table. */
const GRACE_MS = 50;

/** A question whose answer is still wanted. */
interface Open {
  question: Question;
  hasSignal: boolean;
  resolve(json: string): void;
  reject(reason: unknown): void;
}

/** A worker, and how far it has come. Questions are numbered from 1, and answered in that order. */
interface Run {
  thread: Thread;
  isReady: boolean;
  /** The next question to consider for sending, the last that was sent, and the last answered. */
  next: number;
  sent: number;
  answered: number;
}

export class Channel {
  #setup: Setup | undefined;
  #run: Run | undefined;
  readonly #open = new Map<number, Open>();
  #lastId = 0;
  #isAbandoned = false;

  /** Starts the first worker at once, so that it gets ready while the engine loads. */
  constructor() {
    this.#start();
    this.#advance();
    // Vue puts no proxy around a frozen object. Private fields cannot be reached through one.
    Object.freeze(this);
  }

  /** Gives every worker its `setup`. This comes before any question. */
  setUp(setup: Setup): void {
    this.#setup = setup;
    this.#run?.thread.send(setup);
  }

  /** The engine's answer, as JSON. */
  ask(question: Question, signal?: AbortSignal): Promise<string> {
    const id = ++this.#lastId;
    const stopListening = signal && onAbort(signal, () => this.#abort(id, signal.reason));
    const answer = new Promise<string>((resolve, reject) => {
      this.#open.set(id, { question, hasSignal: signal !== undefined, resolve, reject });
    });
    this.#advance();
    return stopListening ? answer.finally(stopListening) : answer;
  }

  /** Uses `book` from now on, also for long searches that were sent without it. */
  useBook(book: Uint8Array): void {
    this.#setup &&= { ...this.#setup, book };
    this.#run?.thread.send({ book });
    if (this.#run) this.#restartUnlessAnswered(this.#run, this.#run.sent);
  }

  /** Ends the worker, and fails every open question for this `reason`. */
  fail(reason: unknown): void {
    for (const open of this.#open.values()) open.reject(reason);
    this.#open.clear();
    this.#stop();
  }

  /** Ends the worker once it has answered all that it was asked. */
  abandon(): void {
    this.#isAbandoned = true;
    this.#advance();
  }

  /** Sends the questions that may go now, to a new worker if there is none. */
  #advance(): void {
    const isBusy = this.#open.size > 0;
    if (isBusy && !this.#run) this.#start();
    if (!isBusy && this.#isAbandoned) this.#stop();
    const run = this.#run;
    run?.thread.setBusy(isBusy);
    for (; run?.isReady && run.next <= this.#lastId; run.next++) {
      const open = this.#open.get(run.next);
      if (!open) continue;
      if (open.hasSignal && run.answered < run.sent) return;
      run.thread.send({ id: run.next, question: open.question });
      run.sent = run.next;
    }
  }

  #start(): void {
    try {
      // What an ended worker had already sent is ignored.
      const thread = spawn(
        (reply) => run === this.#run && this.#receive(run, reply),
        (error) => run === this.#run && this.fail(error),
      );
      const [next = 0] = this.#open.keys();
      const run: Run = { thread, isReady: false, next, sent: 0, answered: 0 };
      this.#run = run;
      if (this.#setup) thread.send(this.#setup);
    } catch (error) {
      this.fail(error);
    }
  }

  #stop(): void {
    this.#run?.thread.stop();
    this.#run = undefined;
  }

  #receive(run: Run, reply: Reply): void {
    if (reply === "ready") {
      run.isReady = true;
    } else {
      const open = this.#open.get(reply.id);
      this.#open.delete(reply.id);
      run.answered = reply.id;
      if ("json" in reply) open?.resolve(reply.json);
      else open?.reject(new Error(reply.error));
      if ("isCrash" in reply && reply.isCrash) this.#stop();
    }
    this.#advance();
  }

  #abort(id: number, reason: unknown): void {
    this.#open.get(id)?.reject(reason);
    this.#open.delete(id);
    if (this.#run && id <= this.#run.sent) this.#restartUnlessAnswered(this.#run, id);
    this.#advance();
  }

  /** Replaces the worker if it has not answered the question `id` within `GRACE_MS`. */
  #restartUnlessAnswered(run: Run, id: number): void {
    if (run.answered >= id) return;
    setTimeout(() => {
      if (run !== this.#run || run.answered >= id) return;
      this.#stop();
      this.#advance();
    }, GRACE_MS);
  }
}
