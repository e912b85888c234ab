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
const SOURCE = "PHP source";

test("the state survives an immediate reload, and a link shares it", async (context) => {
  const page = await openPage(context, "", { permissions: ["clipboard-read", "clipboard-write"] });
  await clickButton(page, "Grammar");
  await replaceText(page, "Input", "1 + 2;");
  await clickButton(page, "PHP");
  await selectView(page, "Tokens");
  await page.getByLabel("PHP version").selectOption("7.4");
  await replaceText(page, SOURCE, "<?php '😀';");
  await page.keyboard.type("1;");
  await page.reload();
  await waitUntilIdle(page);
  assert.equal(await readEditor(page, SOURCE), "<?php '😀';1;");

  await clickButton(page, "Copy link");
  await page.getByText("Copied").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const otherPage = await openPage(context, new URL(link).hash);
  assert.equal(await readEditor(otherPage, SOURCE), "<?php '😀';1;");
  assert.equal(await otherPage.getByLabel("PHP version").inputValue(), "7.4");
  assert.deepEqual(await listTexts(otherPage, '[role="tab"][aria-selected="true"]'), ["Tokens"]);

  await clickButton(page, "Grammar");
  assert.equal(await readEditor(page, "Input"), "1 + 2;");
});

test("a damaged link gets a message, and does not replace the text", async (context) => {
  const link = createLink("php", { source: "<?php echo 'shared';" });
  const page = await openPage(context, link.slice(0, -3));
  assert.match(await page.locator("#banner").textContent(), /link is damaged/);
  await replaceText(page, SOURCE, "mine");
  for (const damaged of [
    "#nope",
    "#php/%%",
    "#php/",
    link.replace(/(?<=^.{20})../, "AA"),
    createLink("php", { source: 1 }),
    createLink("php", null),
  ]) {
    await clickButton(page, "Dismiss");
    await page.evaluate((fragment) => (location.hash = fragment), damaged);
    await page.getByText("link is damaged").waitFor();
  }
  assert.equal(await readEditor(page, SOURCE), "mine");
});

test("the theme follows the system until it is switched", async (context) => {
  const page = await openPage(context, "", { colorScheme: "dark" });
  const readBackground = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  assert.equal(await readBackground(), "rgb(15, 17, 23)");
  await clickButton(page, "Dark theme");
  await page.reload();
  await waitUntilIdle(page);
  assert.equal(await readBackground(), "rgb(238, 240, 245)");
});

test("the keyboard leaves the editor, and moves between views", async (context) => {
  const page = await openPage(context, createLink("php", { source: "<?php 'a';" }));
  await getEditor(page, SOURCE).focus();
  for (
    let count = 0;
    count < 10 && (await page.locator('[role="tab"]:focus').count()) === 0;
    count++
  ) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ArrowRight");
  await waitUntilIdle(page);
  await page.keyboard.press("Tab");
  await page.keyboard.press("End");
  assert.deepEqual(await listTexts(page, '.tokens .row[aria-selected="true"] .kind'), [";"]);
});

test("no view overflows a narrow screen", async (context) => {
  const page = await openPage(context, "", { viewport: { width: 360, height: 700 } });
  for (const mode of ["PHP", "Grammar"]) {
    await clickButton(page, mode);
    for (const view of await listTexts(page, '[role="tab"]')) {
      await selectView(page, view);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, view);
    }
  }
});
