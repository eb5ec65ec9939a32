// Choosing a language, and loading it only when it is used.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';
import { PAGE, action, button, fromMenu, open, paste, pieceCount, pieces, play, reload, sees } from './harness.mjs';
import { siteFiles, startHost } from './host.mjs';
import { FOLDER, cutOff, visit } from './visitor.mjs';

const SINGLE_FILE = new URL('../../dist/crossflip.html', import.meta.url).href;
const TWO_PEOPLE = 'game=othello&p1=human&p2=human';

const languageOf = (file) => /language-([\w-]+)-\w+\.bin$/.exec(file)?.[1];
const fetchedLanguages = (host) => host.requests.map(languageOf).filter(Boolean);
const showsLanguage = (page, tag) => page.waitForSelector(`html[lang=${tag}]`);
const choose = (page, name) => page.locator('dialog select').selectOption(name);

/** Runs in the page. Notes every label that the Pass button ever has. */
function recordLabels() {
  window.labels = new Set();
  const note = () => document.querySelectorAll('[data-action=pass]').forEach((pass) => window.labels.add(pass.textContent));
  new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
}
const labels = (page) => page.evaluate(() => [...window.labels]);

const BUILDS = {
  'www/index.html': async () => PAGE,
  'the single file': async () => SINGLE_FILE,
  'the site': async (t) => (await startHost(t)).publish(FOLDER, siteFiles()),
};
for (const [build, addressFor] of Object.entries(BUILDS)) {
  test(`${build} opens in the browser's language, with no English first, until another is chosen`, async (t) => {
    const page = await open('', { address: await addressFor(t), locale: 'de-AT', prepare: recordLabels });
    assert.deepEqual([await page.getAttribute('html', 'lang'), await labels(page)], ['de', ['Passen']]);
    await page.locator('.header > .tool').click();
    await button(page, 'Optionen').click();
    await choose(page, '日本語');
    await showsLanguage(page, 'ja');
    await reload(page);
    assert.deepEqual([await page.getAttribute('html', 'lang'), await labels(page)], ['ja', ['パス']]);
  });
}

test("the page's wasm holds English and no other language", () => {
  const wasm = fs.readFileSync(new URL('../../www/pkg/crossflip.wasm', import.meta.url));
  assert.deepEqual(['Settings', 'Optionen', 'Pengaturan', '设置', '設定'].filter((word) => wasm.includes(word)), ['Settings']);
});

test('only the language in use is fetched, once, and switching keeps the game', async (t) => {
  const host = await startHost(t);
  const page = await open(TWO_PEOPLE, { address: host.publish(FOLDER, siteFiles()), serviceWorkers: 'block' });
  await play(page, 'f5d6');
  const position = await pieces(page);
  assert.deepEqual(fetchedLanguages(host), []);

  await fromMenu(page, 'Settings');
  for (const [name, tag] of [['Deutsch', 'de'], ['English', 'en'], ['Deutsch', 'de']]) {
    await choose(page, name);
    await showsLanguage(page, tag);
  }
  await page.keyboard.press('Escape');
  assert.deepEqual([fetchedLanguages(host), await pieces(page)], [['de'], position]);
  await action(page, 'undo').click();
  assert.equal(await pieceCount(page), 5);
});

test("what the workers find is also in the reader's language", async () => {
  const page = await open('lang=de&game=othello&p1=human&p2=easy');
  await play(page, 'f5');
  await page.goto(`${PAGE}#lang=de&view=games`);
  await page.locator('input[type=search]').fill('easy');
  await page.waitForSelector('[data-game]', { state: 'detached' });
  await page.locator('input[type=search]').fill('leicht');
  await page.waitForSelector('[data-game]');
  await page.locator('input[type=search]').blur();
  await paste(page, 'f5d6a1');
  await sees(page, 'Zug 3');
});

test('a language that fails to load leaves the page as it is, says so, and can be chosen again', async (t) => {
  const host = Object.assign(await startHost(t), { intercept: (name, response) => languageOf(name) === 'ja' && response.destroy() });
  const page = await open(`lang=en&${TWO_PEOPLE}`, { address: host.publish(FOLDER, siteFiles()), serviceWorkers: 'block', allowErrors: true });
  await fromMenu(page, 'Settings');
  await choose(page, 'Deutsch');
  await showsLanguage(page, 'de');
  await choose(page, '日本語');
  await sees(page, '日本語 ließ sich nicht laden');
  assert.equal(await page.locator('dialog select').inputValue(), 'Deutsch');

  host.intercept = () => false;
  await choose(page, '日本語');
  await showsLanguage(page, 'ja');
  assert.equal(await page.locator('.notice.warning').count(), 0);
});

const ACCIDENTS = { 'is missing': (response) => response.writeHead(404).end(), stalls: () => true };
for (const [accident, answer] of Object.entries(ACCIDENTS)) {
  test(`if the first language ${accident}, the page opens in English and says so`, async (t) => {
    const host = Object.assign(await startHost(t), { intercept: (name, response) => languageOf(name) && answer(response) });
    const page = await open(`lang=de&${TWO_PEOPLE}`, { address: host.publish(FOLDER, siteFiles()), serviceWorkers: 'block', allowErrors: true });
    await sees(page, 'Deutsch could not be loaded');
    await play(page, 'f5');
    assert.equal(await pieceCount(page), 5);
  });
}

test('every language can be chosen offline after one visit', async (t) => {
  const host = await startHost(t);
  const page = await visit(host.publish(FOLDER, siteFiles()), '', { prepare: recordLabels });
  await cutOff(host, page);
  await reload(page);
  await fromMenu(page, 'Settings');
  for (const [name, tag] of await page.$$eval('dialog option', (options) => options.map((option) => [option.text, option.lang]))) {
    await choose(page, name);
    await showsLanguage(page, tag);
  }
  await choose(page, 'Deutsch');
  await reload(page);
  assert.deepEqual(await labels(page), ['Passen']);
});
