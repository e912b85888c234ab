import assert from "node:assert/strict";
import { test } from "node:test";
import { importPackage } from "../support/consumer.js";

const { loadGrammar } = await importPackage();

const SUMS = `grammar Sums; // 😀
  start : sum EOF ;
  sum : left=sum '*' sum # Product | sum '+' sum # Addition | WORD # Word ;
  WORD : ~[ *+]+ ;
  SPACE : ' ' -> channel(HIDDEN) ;`;

test("a grammar parses from any rule", () => {
  const grammar = loadGrammar(SUMS);
  assert.deepEqual([grammar.name, grammar.rules, grammar.warnings], ["Sums", ["start", "sum"], []]);
  assert.equal(
    grammar.printTree("a+b*c", { rule: "sum" }),
    "(sum (sum a) + (sum (sum b) * (sum c)))",
  );
  const { tree, diagnostics } = grammar.parse("😀 * é", { rule: "sum" });
  assert.deepEqual([tree.kind, tree.rule, tree.end, diagnostics], ["Product", "sum", 6, []]);
  assert.deepEqual([tree.children[0].field, tree.children[0].end], ["left", 2]);
  assert.deepEqual(
    grammar.check("😀 + *").map((it) => it.start),
    [5],
  );
  assert.deepEqual(grammar.tokens("\ud800 ").tokens, [
    { kind: "WORD", start: 0, end: 1, channel: 0 },
    { kind: "SPACE", start: 1, end: 2, channel: 1 },
  ]);
  grammar.free();
  assert.deepEqual(grammar.check("a"), []);
  assert.throws(() => grammar.parse("a", { rule: "nope" }), {
    code: "invalid-option",
    message: /`nope`/,
  });
  assert.throws(() => grammar.parse("a", { start: "sum" }), {
    code: "invalid-option",
    message: /`start`/,
  });
});

test("a grammar's errors have their file and position", () => {
  const files = {
    "L.g4": "lexer grammar L; A : 'a' ;",
    "P.g4": "parser grammar P; /* 😀 */\r\ns : A tt ; t : A ;",
  };
  assert.throws(
    () => loadGrammar(files),
    ({ code, message, diagnostics: [{ file, start, end }] }) => {
      assert.deepEqual(
        [code, file, files[file].slice(start, end)],
        ["invalid-grammar", "P.g4", "tt"],
      );
      assert.match(message, /^P\.g4:2:7: /);
      return true;
    },
  );
});

test("target code needs an option", () => {
  const text = "grammar G; s : {on}? 'a' {act();} | 'a' 'b'? ;";
  assert.throws(() => loadGrammar(text, { predicates: { on: true } }), /ignore actions/);
  assert.throws(() => loadGrammar(text, { ignoreActions: true }), /predicate `on`/);
  assert.deepEqual(
    loadGrammar(text, { ignoreActions: true, predicates: { on: false } }).check("ab"),
    [],
  );
});

test("a derivation is split at its leftmost rule", () => {
  assert.deepEqual(loadGrammar(SUMS).derive("a+b", { firstStep: 3 }), {
    lastStep: 4,
    steps: [
      { number: 3, before: "a +", leftmost: "<sum>", after: "EOF", span: { start: 2, end: 3 } },
      { number: 4, before: "a + b EOF", leftmost: "", after: "", span: null },
    ],
  });
});

test("a profile shows unbounded lookahead, and does not depend on earlier calls", () => {
  const grammar = loadGrammar("grammar G; s : 'a'* 'b' | 'a'* 'c' ;");
  const profile = grammar.profile("aaaac");
  assert.deepEqual([profile.isComplete, profile.decisions[0].maxDepth], [true, 5]);
  assert.deepEqual(grammar.profile("aaaac"), profile);
});

test("an ambiguity has its competing trees", () => {
  const grammar = loadGrammar("grammar G; s : t EOF ; t : 'i' t ('e' t)? | 'x' ;");
  const ambiguities = grammar.findAmbiguities("iixex");
  assert.deepEqual(
    ambiguities.map((it) => [it.decision.rule, it.alternatives, it.start]),
    [["t", [0, 1], 3]],
  );
  assert.deepEqual(
    grammar.parseAmbiguity("iixex", 0).map((tree) => tree.children.length),
    [2, 4],
  );
  assert.throws(() => grammar.findAmbiguities("ii"), { code: "invalid-source" });
});

test("a railroad diagram escapes the grammar's text", () => {
  const svg = loadGrammar("grammar G; s : '<b>&' t ; t : 'x' ;").drawRailroad("s");
  assert.match(svg, /^<svg/);
  assert.match(svg, /&lt;b&gt;&amp;/);
});
