import assert from "node:assert/strict";
import { test } from "node:test";
import {
  clickButton,
  createLink,
  getEditor,
  listTexts,
  readEditor,
  replaceText,
  selectView,
  setUpBrowser,
  waitUntilIdle,
} from "../support/browser.js";
import { NESTINGS, buildNestedSource } from "../support/nestings.js";

const openPage = setUpBrowser();
const SOURCE = "PHP source";
const SELECTED_ROW = '.row[aria-selected="true"]';
const VIEWS = ["Tokens", "Scopes", "Control flow", "Format", "Search", "Tree"];

test("the editor has highlighting, problems, quick fixes and versions", async (context) => {
  const page = await openPage(context);
  await replaceText(page, SOURCE, "<?php /* 😀 */\nuse A\\B;\nuse A\\C;\necho A::list()?->b;\n");
  assert.deepEqual(await listTexts(page, ".editors .token-keyword"), ["use", "use", "echo"]);
  assert.deepEqual(await listTexts(page, ".cm-lintRange-warning"), ["A\\B", "A\\C"]);

  await page.getByRole("button", { name: "Fix", exact: true }).first().click();
  await page.getByText("0 errors, 1 warning").waitFor();
  await page.locator(".problems .link").click();
  await page.keyboard.press("ControlOrMeta+.");
  await page.locator(".problems").getByText("none").waitFor();
  assert.equal(await readEditor(page, SOURCE), "<?php /* 😀 */\necho A::list()?->b;\n");

  await page.getByLabel("PHP version").selectOption("7.4");
  await waitUntilIdle(page);
  assert.match((await listTexts(page, ".problems li"))[0], /PHP 8\.0/);
});

test("the tree follows the cursor and the pointer, and the editor follows the tree", async (context) => {
  const page = await openPage(
    context,
    createLink("php", { source: "<?php\r\n'😀' . $left + 12;" }),
  );
  await page.locator(".editors .token-number").click();
  assert.match((await listTexts(page, SELECTED_ROW))[0], /^token: Integer "12"/);
  await page.locator(".editors .token-variable").hover();
  assert.match((await listTexts(page, ".row.hovered"))[0], /^name: Variable "\$left"/);

  const sum = page.getByRole("treeitem", { name: "right: BinaryExpr" });
  await sum.hover();
  assert.deepEqual(await listTexts(page, ".mark-hover"), ["$left + 12"]);
  await sum.click();
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.getByRole("treeitem", { name: "Integer" }).count(), 0);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await getEditor(page, SOURCE).focus();
  await page.keyboard.type("1");
  assert.equal(await readEditor(page, SOURCE), "<?php\n'😀' . 1 + 12;");
});

test("tokens, scopes, control flow and the formatter's output are shown as text", async (context) => {
  const source = '<?php function f($p){if($p)$a="<img src=x>{$p}";return $a;}';
  const page = await openPage(context, createLink("php", { source, view: "tokens" }));
  const rows = await listTexts(page, ".row");
  assert.ok(
    rows.includes('31..42T_ENCAPSED_AND_WHITESPACE"<img src=x>"DoubleQuotes'),
    rows.join("\n"),
  );
  assert.ok(rows.includes('43..45T_VARIABLE"$p"DoubleQuotes › Code'));

  await selectView(page, "Scopes");
  assert.ok((await listTexts(page, ".row")).includes("read line 1possibly undefined"));
  await selectView(page, "Control flow");
  assert.ok((await listTexts(page, ".block text")).includes('$a="<img src=x>{$p}";'));
  assert.deepEqual((await listTexts(page, ".edge text")).sort(), ["false", "return", "true"]);

  await selectView(page, "Format");
  const formatted = await readEditor(page, "Formatted source");
  assert.match(formatted, /\{\n {4}if \(\$p\) \{\n/);
  await clickButton(page, "Apply");
  assert.equal(await readEditor(page, SOURCE), formatted);
  assert.equal(await page.locator("main img").count(), 0);
});

test("search marks matches, and rewriting shows a diff and skipped matches", async (context) => {
  const state = { source: "<?php\npow($a, 2);\npow(f(), 2);\n", view: "search", pattern: "pow(" };
  const page = await openPage(context, createLink("php", state));
  assert.match((await listTexts(page, ".inline-error"))[0], /^invalid pattern/);
  await page.getByLabel("Pattern").fill("pow($A, 2)");
  await waitUntilIdle(page);
  assert.deepEqual(await listTexts(page, ".mark-match"), ["pow($a, 2)", "pow(f(), 2)"]);
  assert.deepEqual(await listTexts(page, ".row:is(.removed, .added)"), [
    "- pow($a, 2);",
    "+ $a * $a;",
  ]);
  assert.match((await listTexts(page, ".skipped li"))[0], /^line 3pow\(f\(\), 2\): .*side effect/);
  await clickButton(page, "Apply");
  assert.equal(await readEditor(page, SOURCE), "<?php\n$a * $a;\npow(f(), 2);\n");
});

test("a 1 MB file is rendered lazily in every view", async (context) => {
  const lines = Array.from(
    { length: 15_000 },
    (_, it) => `function f${it}($a) { if ($a) return pow($a, 2); return [${it}, 'x']; }`,
  );
  const source = `<?php\n${lines.join("\n")}\n`;
  assert.ok(source.length > 1e6);
  const page = await openPage(context, createLink("php", { source }));
  for (const view of VIEWS) {
    await selectView(page, view);
    assert.deepEqual(await listTexts(page, ".notice"), [""], view);
    assert.ok((await page.locator("main :not(option)").count()) < 5000, view);
  }
  await getEditor(page, SOURCE).focus();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type("$last;");
  await waitUntilIdle(page);
  assert.match((await listTexts(page, SELECTED_ROW))[0], /^Semicolon/);
  assert.equal((await listTexts(page, ".editors .token-variable")).at(-1), "$last");
});

test("deep nesting does not overflow the worker's stack", async (context) => {
  const source = NESTINGS.map((it) => buildNestedSource(it, 1500)).join("?>");
  const page = await openPage(context, createLink("php", { source }));
  for (const view of VIEWS) {
    await selectView(page, view);
    assert.deepEqual(await listTexts(page, ".notice"), [""], view);
  }
  await page.evaluate(
    (link) => (location.hash = link),
    createLink("php", { source: buildNestedSource(NESTINGS[0], 200_000) }),
  );
  await page.locator(".problems").getByText("too-deep").waitFor();
});
