// Opens the built page from file:// in Chromium and plays it as a person would.
import assert from 'node:assert/strict';
import path from 'node:path';
import { after, afterEach } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { findProgram } from './programs.mjs';

export const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '../..');
export const PAGE = pathToFileURL(path.join(root, 'www/index.html')).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** A real game with passes by both sides, played by Crossflip's own levels. */
export const FULL_GAME = 'FULLGAME';

let browser;
const contexts = [];
const faults = [];

afterEach(async () => {
  await Promise.all(contexts.splice(0).map((context) => context.close()));
  assert.deepEqual(faults.splice(0), [], 'the page reported errors');
});
after(() => browser?.close());

/** A browser profile of its own. `prepare` runs in every page before the page's scripts. */
export async function newContext({ prepare, allowErrors, ...options } = {}) {
  browser ??= await chromium.launch({ executablePath: findProgram('CHROMIUM', 'chromium') });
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

export async function reload(page) {
  await page.reload();
  await page.waitForSelector('[data-state]');
}

export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const action = (page, name) => page.locator(`[data-action="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const state = (page) => page.getAttribute('[data-state]', 'data-state');
export const until = (page, ...states) =>
  page.waitForSelector(states.map((name) => `[data-state="${name}"]`).join());
export const said = (page) => page.locator('.stage [role="status"]').textContent();
export const sees = (page, text) =>
  page.locator(':is(.panel, .notice, .sheet, .players, .obstacle):visible').filter({ hasText: text }).first().waitFor();

/** The pieces by square, as in `{ d4: 'white' }`. */
export const pieces = (page) => page.$$eval('[data-square]:not([data-piece="none"])', (cells) =>
  Object.fromEntries(cells.map((cell) => [cell.dataset.square, cell.dataset.piece])));
export const pieceCount = async (page) => Object.keys(await pieces(page)).length;

export async function play(page, moves) {
  for (const name of moves.match(/../g)) await square(page, name).click();
}

export async function fromMenu(page, item) {
  await button(page, 'Menu').click();
  await page.locator('dialog').getByRole('button', { name: item, exact: true }).click();
}

/** Plays the first legal move, or passes, until the game is over. */
export async function playToTheEnd(page) {
  for (;;) {
    await until(page, 'human', 'over');
    if ((await state(page)) === 'over') return;
    await page.locator('.cell.playable, [data-action="pass"][aria-disabled="false"]').first().click();
  }
}

/** Played, won, lost, drawn and with help. */
export async function statistics(page, game, level) {
  await fromMenu(page, 'Statistics');
  const row = page.getByRole('table', { name: game }).getByRole('row', { name: level });
  const counts = (await row.getByRole('cell').allTextContents()).map(Number);
  await button(page, 'Close').click();
  return counts;
}
