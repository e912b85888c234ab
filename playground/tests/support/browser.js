// Drives Chromium on the built site. Each test fails on a page error or a request to another origin.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";
import { serveDirectory } from "../../scripts/server.js";

const SITE_DIRECTORY = fileURLToPath(new URL("../../dist", import.meta.url));

export function launchBrowser() {
  const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

export function createLink(mode, state) {
  return `#${mode}/${deflateSync(JSON.stringify(state)).toString("base64url")}`;
}

/** Waits until the visible mode shows the results for its current text. */
export function waitUntilIdle(page) {
  return page.waitForSelector('.workspace[aria-busy="false"]:not([hidden])');
}

/** Starts a server and a browser for a test file. Returns a function that opens a page for a test. */
export function setUpBrowser(directory = SITE_DIRECTORY) {
  let server, browser;
  before(async () => {
    [server, browser] = await Promise.all([serveDirectory(directory), launchBrowser()]);
  });
  after(() => Promise.all([browser.close(), server.stop()]));

  return async function openPage(test, path = "", options = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      ...options,
    });
    const [page, failures] = [await context.newPage(), []];
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => failures.push(error.stack));
    page.on("console", (it) => it.type() === "error" && failures.push(it.text()));
    context.on("request", (it) => it.url().startsWith(server.url) || failures.push(it.url()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(failures, []);
    });
    await page.goto(server.url + path);
    if (directory === SITE_DIRECTORY) await waitUntilIdle(page);
    return page;
  };
}

export function getEditor(page, name) {
  return page.getByRole("textbox", { name, exact: true });
}

/** Returns the rendered lines of an editor, which are all lines of a short text. */
export async function readEditor(page, name) {
  return (await getEditor(page, name).locator(".cm-line").allTextContents()).join("\n");
}

export async function replaceText(page, name, text) {
  await getEditor(page, name).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await waitUntilIdle(page);
}

export async function selectView(page, name) {
  await page.getByRole("tab", { name }).click();
  await waitUntilIdle(page);
}

export async function clickButton(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await waitUntilIdle(page);
}

export function listTexts(page, selector) {
  return page.locator(`.workspace:not([hidden]) ${selector}`).allTextContents();
}
