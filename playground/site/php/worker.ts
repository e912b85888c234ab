// The worker of PHP mode.

import * as php from "../../lib/php.js";
import type {
  DiffHunk,
  FixOptions,
  FormatOptions,
  RewriteOptions,
  RewriteResult,
} from "../../lib/php-types.js";
import type { FlatTokens } from "../../lib/types.js";
import { serveRequests } from "../worker/protocol.js";
import { layOutControlFlow } from "./flow-layout.js";

function formatAndHighlight(
  source: string,
  options: FormatOptions,
): { text: string; tokens: FlatTokens } {
  const text = php.format(source, options);
  return { text, tokens: php.highlight(text, options) };
}

function rewriteAndDiff(
  source: string,
  pattern: string,
  replacement: string,
  options: RewriteOptions,
): RewriteResult<string> & { hunks: DiffHunk[] } {
  const result = php.rewrite(source, pattern, replacement, options);
  return { ...result, hunks: php.diff(source, result.text) };
}

const fixText = (source: string, options: FixOptions): string => php.fix(source, options).text;

const api = { ...php, fixText, formatAndHighlight, rewriteAndDiff, layOutControlFlow };
export type PhpApi = typeof api;

serveRequests(api, php.initPhp());
