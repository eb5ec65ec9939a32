// What dist/site shows while the page is still arriving.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LAPTOP, PHONE, newContext, open, until } from './harness.mjs';
import { siteFiles, startHost } from './host.mjs';
import { FOLDER } from './visitor.mjs';

const PAGE = siteFiles()['index.html'];

/** Opens the site, of which only `share` arrives until `finish` is called. */
async function openSlowly(t, link, share, page) {
  const cut = Math.floor(PAGE.length * share);
  let held;
  const intercept = (name, response) => {
    if (name !== '') return false;
    held = response.writeHead(200, { 'Content-Type': 'text/html' });
    held.write(PAGE.subarray(0, cut));
    return true;
  };
  const host = Object.assign(await startHost(t), { intercept });
  await page.goto(`${host.publish(FOLDER, siteFiles())}#${link}`, { waitUntil: 'commit' });
  return () => held.end(PAGE.subarray(cut));
}

const newPage = async (options) => (await newContext({ serviceWorkers: 'block', ...options })).newPage();
const boxes = (page) => page.$$eval('.logo, .board, .cell, .board .disc', (parts) =>
  parts.map((part) => part.getBoundingClientRect().toJSON()));

const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };
const ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };
for (const [options, link] of [[PHONE, ''], [TALL_PHONE, ''], [ON_ITS_SIDE, ''], [LAPTOP, ''], [TALL_PHONE, 'game=tictactoe']]) {
  const { width, height } = options.viewport;
  test(`the board is drawn early, and stays where it is, at ${width}x${height} ${link}`, async (t) => {
    const page = await newPage(options);
    const finish = await openSlowly(t, link, 0.4, page);
    await page.waitForFunction(() => document.querySelector('progress')?.value > 0.3);
    await page.getByRole('progressbar').waitFor();
    assert.ok((await page.$eval('progress', (bar) => bar.value)) < 0.45);
    const early = await boxes(page);
    finish();
    await until(page, 'human');
    assert.deepEqual(await boxes(page), early);
    assert.equal(await page.locator('progress').count(), 0);
  });
}

const returning = () => location.protocol === 'http:' && localStorage.setItem('crossflip.v2.unsaved', '1');
for (const [who, link, prepare] of [['a link to another screen', 'view=learn'], ['a returning visitor', '', returning]]) {
  test(`${who} gets the progress bar without a board`, async (t) => {
    const page = await newPage({ prepare });
    await openSlowly(t, link, 0.4, page);
    await page.getByRole('progressbar').waitFor();
    assert.equal(await page.locator('.board').isVisible(), false);
  });
}

test('a page that has nearly arrived shows no splash, unless it stalls', async (t) => {
  const page = await newPage();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await openSlowly(t, '', 0.9, page);
  // The page's own timers stand still, so it cannot do the waiting.
  while ((await page.evaluate(() => [...document.scripts].at(-1)?.text.length ?? 0)) < PAGE.length * 0.7);
  await page.clock.runFor(800);
  assert.equal(await page.locator('#splash').isVisible(), false);
  await page.clock.runFor(200);
  assert.equal(await page.locator('#splash').isVisible(), true);
});

test('a page on file:// never has a splash', async () => {
  const watch = () => new MutationObserver(() => (window.sawSplash ||= Boolean(document.getElementById('splash'))))
    .observe(document, { childList: true, subtree: true });
  const page = await open('', { prepare: watch });
  assert.equal(await page.evaluate(() => window.sawSplash), false);
});
