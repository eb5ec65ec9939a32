import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FULL_GAME, button, newContext, open, paste, save, sees } from './harness.mjs';

const NAME = '<script>alert(1)</script> & 100% #1';
const ANNOTATED = `[Black "${NAME}"]\n[White "Zoë"]\n\n${FULL_GAME.replace(/..../g, (pair) => `${pair.slice(0, 2)} ${pair.slice(2)} {A note.} `)}`;

async function annotatedGame(options) {
  const page = await open('', options);
  await paste(page, ANNOTATED);
  await page.waitForSelector('.move-note');
  return page;
}

test('the SVG is well formed with names as text, and the PNG is the same diagram at twice the size', async () => {
  const page = await annotatedGame();
  for (const name of ['Share', 'Diagram']) await button(page, name).click();
  const [svg, png] = [await save(page, 'SVG'), await save(page, 'PNG')];
  const { tags, texts, height } = await page.evaluate((source) => {
    const { documentElement } = new DOMParser().parseFromString(source, 'image/svg+xml');
    const all = [...documentElement.querySelectorAll('*')];
    return {
      tags: [...new Set(all.map((element) => element.tagName))].sort(),
      texts: all.filter((element) => element.tagName === 'text').map((element) => element.textContent),
      height: Number(documentElement.getAttribute('height')),
    };
  }, svg.bytes.toString());
  assert.deepEqual(tags, ['circle', 'g', 'path', 'rect', 'text']);
  assert.ok(texts.includes(NAME) && texts.includes('Zoë') && texts.includes('60'));
  assert.deepEqual([png.bytes.readUInt32BE(16), png.bytes.readUInt32BE(20)], [1040, 2 * height]);
});

test('a long annotated game is printed on several pages, without the controls', async () => {
  const page = await annotatedGame({ prepare: () => (window.print = () => (document.title = 'printed')) });
  for (const name of ['Share', 'Print']) await button(page, name).click();
  await page.waitForSelector('.paper');
  await page.locator('.print-options .primary').press('Enter');
  await page.waitForFunction(() => document.title === 'printed');
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.locator('button:visible').count(), 0);
  const pages = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length;
  assert.ok(pages > 3, `31 diagrams on ${pages} pages`);
});

test('a note survives a tab that is closed in the middle of a word', async () => {
  const context = await newContext();
  const page = await annotatedGame({ context });
  await button(page, 'Note').click();
  await page.locator('[name=note]').clear();
  await page.keyboard.type('Half a wo');
  const link = page.url().split('#')[1];
  await page.close();
  await sees(await open(link, { context }), 'Half a wo');
});
