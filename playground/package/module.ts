// Instantiates a WebAssembly module, and converts what its functions throw.

import { PhrontError } from "./types.js";

/** The functions that wasm-bindgen generates for every module. */
interface Glue {
  default(options: { module_or_path: URL | string }): Promise<unknown>;
  initSync(options: { module: BufferSource }): unknown;
  __wbg_reset_state(): void;
}

/** In Node, `readFile` is set, and a module is instantiated on its first use. */
export const platform: { readFile?: (url: URL) => BufferSource } = {};

export class WasmModule {
  /** The number of times that the instance was replaced, which invalidates its objects. */
  resetCount = 0;
  #isReady = false;

  constructor(
    private readonly glue: Glue,
    private readonly defaultUrl: () => URL,
  ) {}

  async initialize(url?: URL | string): Promise<void> {
    if (platform.readFile && url === undefined) {
      this.#ensureReady();
    } else {
      await this.glue.default({ module_or_path: url ?? this.defaultUrl() });
      this.#isReady = true;
    }
  }

  /** Returns the result of `work`, which calls the module. */
  run<T>(work: () => T): T {
    this.#ensureReady();
    try {
      return work();
    } catch (cause) {
      if (typeof cause === "string") {
        const { code, message, diagnostics } = JSON.parse(cause) as PhrontError;
        throw new PhrontError(code, message, diagnostics);
      }
      // A `RangeError` is a stack overflow, if the caller had used most of the stack.
      if (cause instanceof WebAssembly.RuntimeError || cause instanceof RangeError) {
        this.glue.__wbg_reset_state();
        this.resetCount += 1;
        const message = `the call was aborted, probably for lack of memory: ${cause.message}`;
        throw new PhrontError("aborted", message, [], { cause });
      }
      throw cause;
    }
  }

  #ensureReady(): void {
    if (this.#isReady) return;
    if (!platform.readFile) {
      throw new PhrontError("not-initialized", "outside Node, first call `await init()`");
    }
    this.glue.initSync({ module: platform.readFile(this.defaultUrl()) });
    this.#isReady = true;
  }
}

/** Calls `work` with the module's `object`, and then frees that. */
export function useObject<O extends { free(): void }, T>(object: O, work: (object: O) => T): T {
  let result: T;
  try {
    result = work(object);
  } catch (error) {
    // After a trap, the object is still borrowed, and the whole instance is replaced.
    if (typeof error === "string") object.free();
    throw error;
  }
  object.free();
  return result;
}
