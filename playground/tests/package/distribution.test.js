// The packed package: its size, its types, and its use in a browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { setUpBrowser } from "../support/browser.js";
import { CONSUMER_DIRECTORY } from "../support/consumer.js";

const MAX_GZIPPED_BYTES = 1_000_000;

const openPage = setUpBrowser(CONSUMER_DIRECTORY);

for (const name of ["php", "grammar"]) {
  test(`${name}.wasm is at most 1 MB gzipped`, (context) => {
    const path = createRequire(join(CONSUMER_DIRECTORY, "entry.js")).resolve(`phront/${name}.wasm`);
    const byteCount = gzipSync(readFileSync(path), { level: 9 }).length;
    context.diagnostic(`${byteCount} bytes`);
    assert.ok(byteCount <= MAX_GZIPPED_BYTES, `it has ${byteCount} bytes`);
  });
}

test("the types describe the API", () => {
  writeFileSync(
    join(CONSUMER_DIRECTORY, "types.ts"),
    `import { check, format, loadGrammar, type Diagnostic, type Grammar } from "phront";
     export const diagnostics: Diagnostic[] = check("", { version: "8.1" });
     export const text: string = format("");
     export const bytes: Uint8Array = format(new Uint8Array());
     export const grammar: Grammar = loadGrammar("");
     // @ts-expect-error
     format("", { preset: "unknown" });`,
  );
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--lib", "es2022,dom"];
  const options = { cwd: CONSUMER_DIRECTORY, encoding: "utf8" };
  const { status, stdout } = spawnSync(process.execPath, [compiler, ...flags, "types.ts"], options);
  assert.equal(status, 0, stdout);
});

test("the package works in a browser without a bundler", async (context) => {
  writeFileSync(join(CONSUMER_DIRECTORY, "index.html"), '<link rel="icon" href="data:,">');
  const page = await openPage(context);
  const results = await page.evaluate(async () => {
    const { check, init, loadGrammar } = await import("/node_modules/phront/lib/index.js");
    const earlyCode = await (async () => check(""))().catch((error) => error.code);
    await init();
    return [
      earlyCode,
      check("<?php break;")[0].code,
      loadGrammar("grammar G; s : 'a' ;").printTree("a"),
    ];
  });
  assert.deepEqual(results, ["not-initialized", "jump-outside-loop", "(s a)"]);
});
