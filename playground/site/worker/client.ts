// Calls the functions of a worker, one at a time, and terminates a call that takes too long.

import { PhrontError } from "../../lib/types.js";
import type { Api, Request, Response } from "./protocol.js";

/** How long a call may continue once its result is not needed. A restart loses the worker's caches. */
const ABORTED_CALL_TIMEOUT_MS = 500;

export class TimeoutError extends Error {}

interface Call {
  request: Request;
  signal: AbortSignal;
  resolve: (result: unknown) => void;
  reject: (error: Error) => void;
}

export class WorkerClient<A extends Api> {
  #worker: Worker | undefined;
  #isReady = false;
  #queue: Call[] = [];
  #running: Call | undefined;
  #timers: number[] = [];

  constructor(
    private readonly url: string,
    public timeoutMs: number,
  ) {}

  /** Rejects with a `PhrontError` or a `TimeoutError`, or as soon as `signal` aborts. */
  call<Name extends keyof A & string>(
    signal: AbortSignal,
    name: Name,
    ...parameters: Parameters<A[Name]>
  ): Promise<Awaited<ReturnType<A[Name]>>> {
    return new Promise<unknown>((resolve, reject) => {
      signal.throwIfAborted();
      const call: Call = { request: { name, parameters }, signal, resolve, reject };
      signal.addEventListener("abort", () => {
        reject(signal.reason as Error);
        if (this.#running === call) this.#startTimer(ABORTED_CALL_TIMEOUT_MS);
      });
      this.#queue.push(call);
      this.#startNextCall();
    }) as Promise<Awaited<ReturnType<A[Name]>>>;
  }

  terminate(): void {
    this.#finishCall();
    this.#worker?.terminate();
    [this.#worker, this.#isReady] = [undefined, false];
  }

  #startNextCall(): void {
    this.#queue = this.#queue.filter((call) => !call.signal.aborted);
    if (this.#running || this.#queue.length === 0) return;
    this.#worker ??= this.#createWorker();
    if (!this.#isReady) return;
    this.#running = this.#queue.shift()!;
    this.#worker.postMessage(this.#running.request);
    this.#startTimer(this.timeoutMs);
  }

  #createWorker(): Worker {
    const worker = new Worker(new URL(this.url, import.meta.url), { type: "module" });
    worker.addEventListener("error", () => this.#rejectAllCalls("its script failed"));
    worker.addEventListener("message", ({ data }: MessageEvent<Response>) => {
      if (worker !== this.#worker) return;
      if ("result" in data) {
        this.#isReady = true;
        this.#finishCall()?.resolve(data.result);
      } else if (this.#isReady) {
        const { code = "aborted", message, diagnostics } = data.error;
        this.#finishCall()?.reject(new PhrontError(code, message, diagnostics));
      } else {
        this.#rejectAllCalls(data.error.message);
      }
      this.#startNextCall();
    });
    return worker;
  }

  #rejectAllCalls(cause: string): void {
    const error = new Error(`the worker could not run: ${cause}`);
    for (const call of [this.#running, ...this.#queue.splice(0)]) call?.reject(error);
    this.terminate();
  }

  #startTimer(delayMs: number): void {
    const cancelCall = (): void => {
      this.#running?.reject(
        new TimeoutError(`the work was cancelled after ${delayMs / 1000} seconds`),
      );
      this.terminate();
      this.#startNextCall();
    };
    this.#timers.push(setTimeout(cancelCall, delayMs));
  }

  #finishCall(): Call | undefined {
    const call = this.#running;
    this.#running = undefined;
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    return call;
  }
}
