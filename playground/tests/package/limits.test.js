// Deep and oversized input must never trap. The expected diagnostics are those of the `phront` command.

import assert from "node:assert/strict";
import { test } from "node:test";
import { importPackage } from "../support/consumer.js";
import { NESTINGS, buildNestedSource } from "../support/nestings.js";

const phront = await importPackage();
const MAX_SOURCE_LENGTH = 256 << 20;

function listCodes(diagnostics) {
  return diagnostics.map(({ code }) => code);
}

for (const nesting of NESTINGS) {
  test(`every function handles 4,000 levels of ${nesting[1] || nesting[3]}`, () => {
    const source = buildNestedSource(nesting, 4000);
    const { tree, diagnostics } = phront.parse(source);
    assert.deepEqual([tree.end, diagnostics], [source.length, []]);
    assert.equal(phront.tokens(source).tokens.at(-1).end, source.length);
    assert.deepEqual(
      phront.lint(source).filter((it) => /^too-|syntax/.test(it.code)),
      [],
    );
    assert.deepEqual(phront.check(phront.format(source)), []);
    assert.deepEqual(phront.check(phront.rewrite(source, "1", "2").text), []);
    assert.equal(phront.listScopes(source)[0].end, source.length);
    assert.equal(phront.buildControlFlow(source, 0).blocks[0].role, "entry");
  });
}

test("nesting beyond the limit is one diagnostic", () => {
  const source = buildNestedSource(NESTINGS[0], 1_000_000);
  const diagnostics = phront.check(source);
  assert.deepEqual(
    diagnostics.map(({ code, start }) => [code, start]),
    [["too-deep", 20_010]],
  );
  assert.deepEqual(phront.parseFlat(source).diagnostics, diagnostics);
  assert.deepEqual(listCodes(phront.lint(source)), ["too-deep"]);
  assert.throws(() => phront.format(source), { code: "invalid-source", diagnostics });
  assert.throws(() => phront.rewrite(source, "1", "2"), { code: "invalid-source", diagnostics });
});

test("deep patterns match, or are rejected", () => {
  const nest = (middle, depth) => `${"f(".repeat(depth)}${middle}${")".repeat(depth)}`;
  const [source, pattern] = [`<?php g(${nest("1", 10_000)});`, `g(${nest("$A", 10_000)})`];
  assert.equal(phront.search(source, pattern).matches.length, 1);
  const { text } = phront.rewrite("<?php g(1);", "g($A)", nest("$A + 1", 500));
  assert.equal(text, `<?php ${nest("1 + 1", 500)};`);
  assert.throws(() => phront.search("", nest("1", 200_000)), { code: "invalid-pattern" });
});

test("an oversized source is one diagnostic", () => {
  assert.deepEqual(listCodes(phront.check(new Uint8Array(MAX_SOURCE_LENGTH + 1))), ["too-large"]);
});

test("a grammar's input can be deep", () => {
  const grammar = phront.loadGrammar("grammar G; s : '(' s ')' | 'x' ;");
  const nest = (depth) => `${"(".repeat(depth)}x${")".repeat(depth)}`;
  assert.deepEqual(grammar.parse(nest(50_000)).diagnostics, []);
  assert.equal(grammar.derive(nest(50_000), { stepCount: 1 }).lastStep, 50_001);
  assert.equal(grammar.profile(nest(50_000)).isComplete, true);
  assert.match(grammar.check(nest(500_000))[0].message, /nesting limit/);
});

test("a grammar can be deep", () => {
  const block = `${"(".repeat(100_000)}'a'${")".repeat(100_000)}`;
  assert.throws(() => phront.loadGrammar(`grammar G; s : ${block} ;`), {
    code: "invalid-grammar",
    message: /deep/,
  });
  const indices = [...Array(5000).keys()];
  const rules = indices.map((index) => `r${index} : x=r${index + 1} ;`).join("");
  assert.deepEqual(phront.loadGrammar(`grammar G; ${rules} r5000 : 'a' ;`).check("a"), []);
});

test("a call that is aborted leaves the package usable", () => {
  const grammar = phront.loadGrammar("grammar G; s : 'a' ;");
  const source = buildNestedSource(NESTINGS[0], 300);
  // The deepest callers have too little stack left to format `source`.
  const codes = new Set();
  function formatOnFullStack(depth = 0) {
    try {
      formatOnFullStack(depth + 1);
    } catch (error) {
      if (error.code) codes.add(error.code);
      if (depth % 200 !== 0) throw error;
      phront.format(source);
    }
  }
  formatOnFullStack();
  assert.deepEqual([...codes], ["aborted"]);
  assert.deepEqual(listCodes(phront.check("<?php break;")), ["jump-outside-loop"]);
  assert.deepEqual(grammar.check("a"), []);
});
