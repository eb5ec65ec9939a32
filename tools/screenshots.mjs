#!/usr/bin/env node
// Takes the pictures of the player's guide from the built page, and saves them in docs/images.
//
//   cargo xtask build && node tools/screenshots.mjs [NAME]...
//
// Without names it takes them all. CHROMIUM names a browser other than /usr/bin/chromium.
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

/** @typedef {import('playwright-core').Page} Page */

const PAGE = new URL('../www/index.html', import.meta.url).href;
const IMAGES = new URL('../docs/images/', import.meta.url);
const VIEWPORT = { width: 1000, height: 620 };

/** Sixty moves of Easy against Medium. */
const GAME = 'c4c5f6d3c6b6d2d6c7e3c3c1a7b4f2f3b2f4g2c8d1e1b5h1g3a1b7h3h2a8b3a3e2g5b8e6f5e7g6d7h5h4c2h6d8e8h7h8g4f7g7b1a2a5a4f8g8g1a6f1';
const OPENING = 'f5d6c3d3c4f4c5b3c2e6c6b4b5d2';
const ANNOTATED = '[Event "Example"]\n\nf5 d6 c3 d3 c4 {The Tiger.} f4 c5 (f6 f3 {Also common.}) b3 c2 e6';

/**
 * @param {Page} page
 * @param {string} link What follows the `#`.
 */
async function open(page, link) {
  await page.goto(`${PAGE}#${link}`);
  await page.waitForSelector('[data-state]');
}

/**
 * @param {Page} page
 * @param {string} name
 */
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/**
 * @param {Page} page
 * @param {string} square
 */
const play = (page, square) => page.locator(`[data-square="${square}"]`).click();

/**
 * Opens a record in Study, which also saves it in My games.
 * @param {Page} page
 * @param {string} record
 */
async function openRecord(page, record) {
  await open(page, 'view=open');
  await page.getByRole('textbox').fill(record);
  await press(page, 'Open');
  await press(page, 'Dismiss');
}

/**
 * Each function brings a new browser profile to the screen that its picture shows.
 * @type {Record<string, (page: Page) => Promise<void>>}
 */
const SCENES = {
  async play(page) {
    await open(page, `p1=human&p2=medium&moves=${OPENING}`);
    await page.locator('[data-action="hint"]').click();
    await page.waitForSelector('.hinted');
  },

  async friend(page) {
    await page.setViewportSize({ ...VIEWPORT, height: 790 });
    await open(page, 'game=othello&p1=human&p2=human&clock=5&increment=3');
    await page.locator('.levels [aria-haspopup]').click();
  },

  async win(page) {
    await open(page, 'p1=human&p2=step1&seed=2&pace=0');
    while (await page.locator('[data-state="over"]').count() === 0) {
      await page.locator('.cell.playable, [data-action="pass"][aria-disabled="false"]').first().click();
      await page.waitForSelector('[data-state="human"], [data-state="over"]');
    }
    await page.waitForSelector('.trophy');
  },

  async watching(page) {
    await page.setViewportSize({ width: 1200, height: 720 });
    await open(page, 'p1=step7&p2=step16&seed=1&pace=600000&moves=f5d6c3d3c4f4c5b3c2e6c6b4b5d2b2');
    await page.waitForSelector('.comment');
  },

  async cube(page) {
    await open(page, 'game=cube&p1=human&p2=human&moves=1a11b12b21c13c32d4');
    await play(page, '4d4');
    await page.waitForSelector('.cube-lines.won');
  },

  async lesson(page) {
    await open(page, 'view=lesson&name=xsquare&step=3');
    await page.waitForSelector('.wrong-way');
  },

  async openings(page) {
    await open(page, 'view=openings&name=Rose-Bill');
    await page.waitForSelector('[data-state="human"] .score');
  },

  async study(page) {
    await openRecord(page, ANNOTATED);
    await press(page, 'Analyse');
    await page.waitForSelector('.score');
    // The scores settle as the search deepens.
    await page.waitForTimeout(3000);
  },

  async review(page) {
    await open(page, `view=review&moves=${GAME}&at=16`);
    await page.waitForSelector('.graph');
    await page.waitForSelector('.progress', { state: 'detached' });
  },

  async lab(page) {
    await page.setViewportSize({ width: 1216, height: 768 });
    await open(page, 'view=lab&game=tictactoe&moves=a1c1b2c3b3&depth=4&order=board&step=end');
    await page.waitForSelector('[data-state="human"] .tree-node.cut');
  },

  async games(page) {
    await page.setViewportSize({ width: 760, height: 460 });
    await openRecord(page, GAME);
    await open(page, 'game=tictactoe&p1=human&p2=human&moves=a1b1b2c2');
    await play(page, 'c3');
    await open(page, 'p1=human&p2=easy&moves=f5d6c5f6e7f4g5e6');
    await play(page, 'e3');
    await open(page, `p1=human&p2=medium&moves=${OPENING}`);
    await play(page, 'e3');
    await open(page, 'view=games');
    await page.locator('[data-game]').nth(3).waitFor();
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENES);
const unknown = names.find((name) => !Object.hasOwn(SCENES, name));
if (unknown) {
  console.error(`error: no picture is called ${unknown}; choose from ${Object.keys(SCENES).join(', ')}`);
  process.exit(1);
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM || '/usr/bin/chromium' });
try {
  for (const name of names) {
    const page = await browser.newPage({ viewport: VIEWPORT, locale: 'en-GB', reducedMotion: 'reduce' });
    page.setDefaultTimeout(120_000);
    // Without persistent storage, the advice to make a backup would appear in the pictures.
    await page.addInitScript('navigator.storage.persist = navigator.storage.persisted = async () => true;');
    await SCENES[name](page);
    await page.mouse.move(0, 0);
    const path = fileURLToPath(new URL(`${name}.png`, IMAGES));
    const picture = await page.screenshot({ path, animations: 'disabled' });
    console.log(`${path}: ${Math.round(picture.length / 1000)} KB`);
    await page.close();
  }
} finally {
  await browser.close();
}
