// The messages between the page and a worker, and the worker's side of them.

import type { PhrontError } from "../../lib/types.js";

export type Api = Record<string, (...parameters: never[]) => unknown>;

export interface Request {
  name: string;
  parameters: unknown[];
}

/** A worker responds once when it is initialized, and then once to each request. */
export type Response = { result: unknown } | { error: Partial<PhrontError> & { message: string } };

async function sendResponse(computeResult: () => unknown): Promise<void> {
  try {
    postMessage({ result: await computeResult() });
  } catch (cause) {
    const { code, message, diagnostics } = cause as PhrontError;
    postMessage({ error: { code, message, diagnostics } });
  }
}

/** Answers requests for the functions of `api`, after `initialization`. */
export function serveRequests(api: Api, initialization: Promise<void>): void {
  addEventListener("message", ({ data }: MessageEvent<Request>) => {
    void sendResponse(() => api[data.name]!(...(data.parameters as never[])));
  });
  void sendResponse(() => initialization);
}
