// The state of the page, and its encoding in a link.

import { DEFAULT_GRAMMAR } from "./grammar/examples.js";
import phpExample from "./php/example.php";

export const DEFAULT_STATES = {
  php: {
    source: phpExample,
    /** Empty for the newest. */
    version: "",
    view: "tree",
    preset: "per-cs",
    pattern: "pow($A, 2)",
    replacement: "$A * $A",
    allowUnsafe: false,
  },
  grammar: {
    grammar: DEFAULT_GRAMMAR.grammar,
    input: DEFAULT_GRAMMAR.input,
    /** Empty for the first. */
    rule: "",
    view: "tree",
    ignoreActions: false,
  },
};

export type States = typeof DEFAULT_STATES;
export type Mode = keyof States;

/** A small link can decompress to any size. */
const MAX_STATE_BYTES = 64 << 20;

/** Returns `value` as the state of `mode`, with defaults for missing properties, or throws. */
export function validateState<M extends Mode>(mode: M, value: unknown): States[M] {
  if (typeof value !== "object" || value === null || Array.isArray(value)) {
    throw new TypeError("the state is not an object");
  }
  const entries = Object.entries(DEFAULT_STATES[mode]).map(([name, defaultValue]) => {
    const property = (value as Record<string, unknown>)[name] ?? defaultValue;
    if (typeof property !== typeof defaultValue) throw new TypeError(`\`${name}\` is invalid`);
    return [name, property];
  });
  return Object.fromEntries(entries) as States[M];
}

/** Returns the fragment `#MODE/DATA`, where DATA is zlib-compressed JSON in base64url. */
export async function encodeLink(mode: Mode, state: States[Mode]): Promise<string> {
  const json = new Blob([JSON.stringify(state)]).stream();
  const bytes = await new Response(
    json.pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (it) => String.fromCharCode(it)).join(""));
  return `#${mode}/${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The inverse of {@link encodeLink}; `#MODE` alone has no state. Throws if `fragment` is damaged. */
export async function decodeLink(fragment: string): Promise<{ mode: Mode; state?: States[Mode] }> {
  const [, name, data] = /^#(php|grammar)(?:\/([\w-]*))?$/.exec(fragment) ?? [];
  if (name === undefined) throw new SyntaxError("the fragment is not `#MODE/DATA`");
  const mode = name as Mode;
  if (data === undefined) return { mode };

  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  let byteCount = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      byteCount += chunk.length;
      if (byteCount > MAX_STATE_BYTES) throw new RangeError("the state is too large");
      controller.enqueue(chunk);
    },
  });
  // zlib's checksum detects a changed or truncated link.
  const json = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(limiter);
  return { mode, state: validateState(mode, await new Response(json).json()) };
}
