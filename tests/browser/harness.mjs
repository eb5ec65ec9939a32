// Opens the built page from file:// in Chromium, and fails any test during which it reports an error.
import assert from 'node:assert/strict';
import { after, afterEach } from 'node:test';
import { chromium } from 'playwright-core';
import { LAUNCH_OPTIONS } from './launch-options.mjs';
import { LAPTOP, PAGE } from './person.mjs';

export * from './person.mjs';

let browser;
const contexts = [];
const faults = [];

afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(faults.splice(0).slice(0, 3), [], 'the page reported errors');
});
after(() => browser?.close());

/** A browser profile of its own. `prepare` runs in every page before the page's scripts. */
export async function newContext({ prepare, allowErrors, ...options } = {}) {
  browser ??= await chromium.launch(LAUNCH_OPTIONS);
  const context = await browser.newContext({ ...LAPTOP, locale: 'en-GB', ...options });
  contexts.push(context);
  context.setDefaultTimeout(60_000);
  if (prepare) await context.addInitScript(prepare);
  if (!allowErrors) {
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  }
  return context;
}

export async function open(link = '', { context, address = PAGE, ...options } = {}) {
  const page = await (context ?? (await newContext(options))).newPage();
  await page.goto(link ? `${address}#${link}` : address);
  await page.waitForSelector('[data-state]');
  return page;
}
