// Times `check` and `parse` beside npm's php-parser, on the PHP files of each directory argument.
// The tools take turns in one process, with the files in memory as strings.

import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { Engine } from "php-parser";
import { check, parse } from "../lib/node.js";

const ROUND_COUNT = 8;

const engine = new Engine({ parser: { version: "8.4" } });

/** @type {Record<string, (source: string) => unknown>} */
const TOOLS = {
  "php-parser": (source) => engine.parseCode(source, ""),
  check,
  parse,
};

/**
 * @param {string} source
 * @returns {boolean}
 */
function isAcceptedByPeer(source) {
  try {
    engine.parseCode(source, "");
    return true;
  } catch {
    return false;
  }
}

/**
 * Returns the CPU seconds that `run` takes for `sources`.
 *
 * @param {(source: string) => unknown} run
 * @param {string[]} sources
 * @returns {number}
 */
function measureSeconds(run, sources) {
  const start = process.cpuUsage();
  for (const source of sources) run(source);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const directories = process.argv.slice(2);
if (directories.length === 0) {
  console.error("usage: node scripts/benchmark.js DIRECTORY...");
  process.exit(2);
}
for (const directory of directories) {
  const all = readdirSync(directory, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(".php"))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
  // php-parser stops at an error, so it would read less of such a file than Phront.
  const sources = all.filter(isAcceptedByPeer);
  const megabytes = sources.reduce((sum, source) => sum + Buffer.byteLength(source), 0) / 1e6;
  console.log(
    `${basename(directory)}: ${sources.length} of ${all.length} files, ${megabytes.toFixed(1)} MB`,
  );

  const rows = Object.entries(TOOLS).map(([name, run]) => ({ name, run, seconds: Infinity }));
  for (let round = 0; round < ROUND_COUNT; round++) {
    for (const row of rows) row.seconds = Math.min(row.seconds, measureSeconds(row.run, sources));
  }
  for (const { name, seconds } of rows) {
    const ratio = (rows[0]?.seconds ?? NaN) / seconds;
    console.log(
      `  ${name.padEnd(10)} ${(megabytes / seconds).toFixed(1).padStart(6)} MB/s  ${ratio.toFixed(1)}x`,
    );
  }
}
