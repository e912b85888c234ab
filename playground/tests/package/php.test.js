import assert from "node:assert/strict";
import { test } from "node:test";
import { importPackage } from "../support/consumer.js";

const phront = await importPackage();

function sliceSpan(source, { start, end }) {
  return source.slice(start, end);
}

function listLeaves(element) {
  return element.children ? element.children.flatMap(listLeaves) : [element];
}

test("check reports syntax, compile and version errors", () => {
  assert.deepEqual(phront.check("<?php\n break;"), [
    {
      severity: "error",
      code: "jump-outside-loop",
      message: "`break` is not inside a loop or `switch`",
      start: 7,
      end: 12,
      line: 2,
      column: 2,
      labels: [],
    },
  ]);
  assert.equal(phront.check("<?php f(1;")[0].message, "expected `)`, found `;`");
  assert.deepEqual(phront.check("<?php $a?->b;"), []);
  assert.match(phront.check("<?php $a?->b;", { version: "7.4" })[0].message, /PHP 8\.0/);
  assert.equal(phront.check("<? (", { shortTags: false }).length, 0);
  assert.equal(phront.check("(", { startInCode: true }).length, 1);
});

test("parse returns a lossless tree with field names", () => {
  const variable = { kind: "Variable", start: 6, end: 8, field: "name" };
  const expression = {
    kind: "VariableExpr",
    start: 6,
    end: 8,
    field: "expr",
    children: [variable],
  };
  const children = [expression, { kind: "Semicolon", start: 8, end: 9 }];
  assert.deepEqual(phront.parse("<?php $a;").tree.children, [
    { kind: "OpenTag", start: 0, end: 6, isTrivia: true },
    { kind: "ExprStmt", start: 6, end: 9, field: "statements", children },
  ]);
  assert.deepEqual(phront.parse("").tree, { kind: "SourceFile", start: 0, end: 0, children: [] });
});

test("tokens have PHP's names and the mode stack", () => {
  const { tokens } = phront.tokens('<?php "a{$b->c}";');
  assert.deepEqual(
    tokens.map(({ kind, modes }) => `${kind} ${modes.join(">")}`),
    [
      "T_OPEN_TAG Html",
      '" Code',
      "T_ENCAPSED_AND_WHITESPACE DoubleQuotes",
      "T_CURLY_OPEN DoubleQuotes",
      "T_VARIABLE DoubleQuotes>Code",
      "T_OBJECT_OPERATOR DoubleQuotes>Code",
      "T_STRING DoubleQuotes>Code>Property",
      "} DoubleQuotes>Code",
      '" DoubleQuotes',
      "; Code",
    ],
  );
});

const PREFIXES = {
  "astral characters": "<?php /* é😀中𝒳 */ ",
  "lone surrogates": "<?php /* \ud800 \udc00\ud800 */ ",
  "CRLF and CR": "<?php\r\n\r\n// é\r",
  "a byte order mark": "\ufeff<?php ",
};
for (const [name, prefix] of Object.entries(PREFIXES)) {
  test(`offsets index a string with ${name}`, () => {
    const source = `${prefix}function f($é) { return g('😀', $é, 1) . $typo; } break;`;
    const slice = (span) => sliceSpan(source, span);
    assert.equal(slice(phront.check(source)[0]), "break");
    assert.equal(slice(phront.lint(source, { only: ["undefined-variable"] })[0]), "$typo");
    assert.equal(listLeaves(phront.parse(source).tree).map(slice).join(""), source);
    assert.deepEqual(phront.tokens(source).tokens.slice(-2).map(slice), ["break", ";"]);
    const [match] = phront.search(source, "g($A, $$$B)").matches;
    assert.deepEqual([match.captures.A, match.captures.B].map(slice), ["'😀'", "$é, 1"]);
    assert.deepEqual(phront.listScopes(source)[1].bindings[0].occurrences.map(slice), ["$é", "$é"]);
  });
}

test("new text keeps a byte order mark and CRLF, and a lone surrogate is rejected", () => {
  const source = "\ufeff<?php\r\n\r\nf('😀');\r\n";
  assert.equal(phront.format(source.replace("f(", "f( ")), source);
  assert.equal(phront.rewrite(source, "f($A)", "g($A)").text, source.replace("f(", "g("));
  const expected = { code: "invalid-source", message: /lone surrogate at index 7/ };
  assert.throws(() => phront.format("<?php '\ud800';"), expected);
});

test("bytes have byte offsets, and need not be UTF-8", () => {
  const source = Buffer.from("<?php f( '\xe9' ); break;", "latin1");
  assert.equal(sliceSpan(source, phront.check(source)[0]).toString(), "break");
  assert.equal(
    Buffer.from(phront.format(source)).toString("latin1"),
    "<?php\n\nf('\xe9');\nbreak;\n",
  );
  assert.equal(phront.check(Buffer.from("<?php '😀'; break;"))[0].start, 14);
});

test("rewrite adds parentheses, and skips an unsafe match with its reason", () => {
  const source = "<?php pow($a + 1, 2); pow(f(), 2);";
  const { text, replacedCount, skipped } = phront.rewrite(source, "pow($A, 2)", "$A * $A");
  assert.deepEqual([text, replacedCount], ["<?php ($a + 1) * ($a + 1); pow(f(), 2);", 1]);
  assert.deepEqual(
    skipped.map((it) => [sliceSpan(source, it), it.isOverridable]),
    [["pow(f(), 2)", true]],
  );
  assert.match(skipped[0].reason, /side effect/);
  assert.match(
    phront.rewrite(source, "pow($A, 2)", "$A * $A", { allowUnsafe: true }).text,
    /f\(\) \* f\(\)/,
  );
});

test("lint has levels, quick fixes and fix-all", () => {
  const source = "<?php /* 😀 */\nuse A\\B;\nuse A\\C;\nf();\n";
  assert.deepEqual(
    phront.lint(source).map((it) => [it.code, it.severity, it.fix]),
    [
      ["unused-import", "warning", "safe"],
      ["unused-import", "warning", "safe"],
    ],
  );
  assert.deepEqual(phront.lint(source, { levels: { "unused-import": "off" } }), []);
  const [edit] = phront.computeQuickFix(source, 1);
  assert.equal(
    source.slice(0, edit.start) + edit.text + source.slice(edit.end),
    source.replace("use A\\C;\n", ""),
  );
  assert.equal(phront.fix(source).text, "<?php /* 😀 */\nf();\n");
  assert.deepEqual(new Set(phront.lint(`${source}break;`).map((it) => it.fix)), new Set([null]));
});

test("format takes a preset and options", () => {
  assert.equal(phront.format("<?php f($a);", { preset: "wordpress" }), "<?php\nf( $a );\n");
  assert.equal(
    phront.format('<?php if(1)f("a");', { indentWidth: 2, quotes: "single" }),
    "<?php\n\nif (1) {\n  f('a');\n}\n",
  );
});

test("diff returns hunks", () => {
  const lines = [
    { change: "unchanged", text: "a\n" },
    { change: "removed", text: "b\n" },
    { change: "added", text: "c" },
  ];
  assert.deepEqual(phront.diff("a\nb\n", "a\nc"), [{ oldLine: 1, newLine: 1, lines }]);
});

test("scopes and control flow describe a function", () => {
  const source = "<?php function f($p) { if ($p) $a = g(1); return $a; }";
  const scope = phront.listScopes(source)[1];
  assert.deepEqual([scope.kind, scope.name, scope.parentIndex], ["Function", "f", 0]);
  assert.equal(scope.bindings[1].occurrences[1].definedness, "PossiblyUndefined");
  const { blocks, edges } = phront.buildControlFlow(source, 1);
  const { target } = edges.find((edge) => edge.kind === "True");
  assert.deepEqual(
    blocks[target].code.map((it) => sliceSpan(source, it)),
    ["$a = g(1);"],
  );
});

test("invalid arguments throw errors that name them", () => {
  const cases = [
    [
      () => phront.check("", { version: "9" }),
      "invalid-option",
      /`version`: unknown PHP version "9"/,
    ],
    [() => phront.check("", { verison: "8.0" }), "invalid-option", /unknown field `verison`/],
    [() => phront.lint("", { only: ["nope"] }), "invalid-option", /`only`.*nope/],
    [() => phront.buildControlFlow("", 1), "invalid-option", /`scopeIndex` must be less than 1/],
    [() => phront.search("", "f("), "invalid-pattern", /^invalid pattern: /],
    [() => phront.rewrite("", "f($A)", "$B"), "invalid-replacement", /does not capture `\$B`/],
    [() => phront.format("<?php f(;"), "invalid-source", /syntax error/],
    [() => phront.fix("<?php break;"), "invalid-source", /`break`/],
  ];
  for (const [call, code, message] of cases)
    assert.throws(call, { name: "PhrontError", code, message });
  assert.throws(
    () => phront.format("<?php f(;"),
    (error) => error.diagnostics[0].start === 8,
  );
  assert.throws(() => phront.check(undefined), TypeError);
  assert.throws(() => phront.search("", 1), TypeError);
  assert.throws(() => phront.buildControlFlow("", -1), TypeError);
});
