// The package's entry point outside Node.

import { initGrammar } from "./grammar.js";
import { initPhp } from "./php.js";

export * from "./grammar.js";
export type * from "./grammar-types.js";
export * from "./php.js";
export type * from "./php-types.js";
export * from "./types.js";

/** Loads both WebAssembly modules. Node needs no such call. */
export async function init(): Promise<void> {
  await Promise.all([initPhp(), initGrammar()]);
}
