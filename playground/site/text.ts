// Formats text for display.

import type { Span } from "../lib/types.js";

/** The width of a character in the diagrams' font, in pixels. */
const CHARACTER_WIDTH = 7.3;

export function formatCount(count: number, singular: string, plural = `${singular}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? singular : plural}`;
}

export function formatSpan({ start, end }: Span): string {
  return `${start}..${end}`;
}

/** Returns at most `maxLength` code units of `text`, without splitting a surrogate pair. */
export function truncateText(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  return `${text.slice(0, maxLength - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

/** Returns the start of `span` in `source`, on one line. */
export function excerptCode(source: string, { start, end }: Span, maxLength: number): string {
  const prefix = truncateText(source.slice(start, end), 8 * maxLength);
  return truncateText(prefix.replace(/\s+/g, " "), maxLength);
}

/** Returns the start of `span` in `source` in quotes, with visible escapes. */
export function quoteCode(source: string, { start, end }: Span, maxLength = 80): string {
  return JSON.stringify(truncateText(source.slice(start, end), maxLength));
}

/** Estimates the width of `text` in a diagram. A worker has no document to measure it in. */
export function estimateWidth(text: string): number {
  const wideCount = text.match(/[\u1100-\u115f\u2e80-\ud7a3\uf900-\uff60]/g)?.length ?? 0;
  return (text.length + wideCount) * CHARACTER_WIDTH;
}

/** Converts a variant's name, such as `PossiblyUndefined`, to lower-case words. */
export function formatVariant(name: string): string {
  return name.replace(/(?<=.)[A-Z]/g, " $&").toLowerCase();
}

/** Returns the index of the first of the sorted `values` that is greater than `limit`. */
export function findFirstAbove(values: ArrayLike<number>, limit: number): number {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle]! > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}
