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

const openPage = setUpBrowser();

async function selectOption(page, label, option) {
  await page.getByLabel(label).selectOption(option);
  await waitUntilIdle(page);
}

test("each example is valid, and shows its point", async (context) => {
  const page = await openPage(context, "#grammar");
  const expectations = [
    ["a* b | a* c", "tbody tr:first-child td:nth-of-type(3)", "7"],
    ["Calculator with left recursion", ".picture .caption", "Power"],
    ["PeopleCode ambiguity", "figure:first-child .caption", "Assignment"],
    ["PeopleCode ambiguity", "figure:last-child .caption", "Comparison"],
    ["JSON", ".picture .token text", '"Phront"'],
  ];
  for (const [example, selector, text] of expectations) {
    await selectOption(page, "Example", example);
    assert.deepEqual(await listTexts(page, ".problems li"), [], example);
    assert.ok((await listTexts(page, selector)).includes(text), example);
  }
});

test("both editors are live, with errors at their positions and a start rule", async (context) => {
  const page = await openPage(context, createLink("grammar", { input: "ab" }));
  await replaceText(
    page,
    "Grammar",
    "grammar G; /* 😀 */ s : A missing ; t : B A ; A : 'a' ; B : 'b' ;",
  );
  assert.deepEqual(await listTexts(page, ".cm-lintRange-error"), ["missing"]);
  assert.deepEqual(await listTexts(page, ".notice"), ["the grammar has an error"]);

  await replaceText(
    page,
    "Grammar",
    "grammar G; s : A t EOF ; t : B A EOF | B ; A : 'a' ; B : 'b' ;",
  );
  assert.deepEqual(await listTexts(page, '.input .kind-0[title="A"]'), ["a"]);
  assert.deepEqual(await listTexts(page, '.input .kind-1[title="B"]'), ["b"]);
  assert.deepEqual(await listTexts(page, ".picture .node"), ["s", "t"]);
  await selectOption(page, "Start rule", "t");
  assert.match((await listTexts(page, ".problems li"))[0], /^input 1:1/);
  await replaceText(page, "Input", "ba");
  assert.deepEqual(await listTexts(page, ".picture .node"), ["t"]);
});

test("the derivation moves step by step", async (context) => {
  const grammar = "grammar G; s : t t ; t : 'a' ;";
  const page = await openPage(
    context,
    createLink("grammar", { grammar, input: "aa", view: "derivation" }),
  );
  await clickButton(page, "First");
  assert.deepEqual(await listTexts(page, ".form"), ["<s>"]);
  await clickButton(page, "Next");
  await clickButton(page, "Next");
  assert.deepEqual(await listTexts(page, ".form"), ["<s>", "<t> <t>", "a <t>"]);
  assert.deepEqual(await listTexts(page, ".mark-match"), ["a"]);
});

test("markup in a grammar or its input stays text", async (context) => {
  const markup = "</text><img src=x>&lt;";
  const grammar = `grammar G; s : t | u ; t : '${markup}' ; u : '${markup}' ;`;
  const page = await openPage(context, createLink("grammar", { grammar, input: markup }));
  for (const view of ["Tree", "Derivation", "Railroad", "Ambiguities"]) {
    await selectView(page, view);
    assert.ok((await listTexts(page, ".panel"))[0].includes(markup), view);
    assert.equal(await page.locator("main :is(img, parsererror)").count(), 0, view);
  }
});

test("a large tree is drawn in part, and expands by keyboard", async (context) => {
  const grammar = "grammar G; s : t* EOF ; t : '(' t ')' | 'x' ;";
  const input = `${"(".repeat(20_000)}x${")".repeat(20_000)}${"x".repeat(100_000)}`;
  const page = await openPage(context, createLink("grammar", { grammar, input }));
  assert.ok((await page.locator(".item").count()) < 300);
  await page.locator(".placeholder", { hasText: "+99,977" }).focus();
  await page.keyboard.press("Enter");
  assert.ok((await listTexts(page, ".placeholder")).includes("+99,952"));
});

test("a slow grammar is cancelled, and the page keeps working", async (context) => {
  const page = await openPage(
    context,
    createLink("grammar", {
      grammar: "grammar G; s : 'a' s? s? ;",
      input: "a",
      view: "ambiguities",
    }),
  );
  await page.clock.install();
  await getEditor(page, "Input").fill("a".repeat(20_000));
  await page.locator(".input .kind-0").nth(1).waitFor();
  await page.clock.fastForward(5000);
  await waitUntilIdle(page);
  assert.match((await listTexts(page, ".notice"))[0], /cancelled after 5 seconds/);
  assert.equal(await readEditor(page, "Grammar"), "grammar G; s : 'a' s? s? ;");

  await page.getByRole("button", { name: "Run for up to 60 seconds" }).click();
  await replaceText(page, "Input", "aaa");
  assert.deepEqual(await listTexts(page, ".notice"), [""]);
  assert.equal(await page.locator("figure").count(), 2);
});
