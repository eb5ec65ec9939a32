import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import {
  PAGE, newContext, open, pieceCount, pieces, play, playToTheEnd, reload, root, searchers, sees, statistics, until,
} from './harness.mjs';

async function playOneRound(page) {
  await play(page, 'f5');
  await until(page, 'human');
  assert.equal(await pieceCount(page), 6);
}

test('a worker that crashes is replaced', async () => {
  const page = await open('pace=0', { allowErrors: true });
  await playOneRound(page);
  await (await searchers(page))[0].evaluate(() => {
    self.onmessage = () => { throw new Error('crash'); };
  });
  await page.locator('.cell.playable').first().click();
  await until(page, 'human');
  assert.equal(await pieceCount(page), 8);
});

test('a worker that dies without a word is replaced', async () => {
  const page = await open('pace=0');
  await playOneRound(page);
  await (await searchers(page))[0].evaluate(() => setTimeout(() => self.close()));
  await page.locator('.cell.playable').first().click();
  await until(page, 'human');
  assert.equal(await pieceCount(page), 8);
});

test('without workers the game says so and is still playable', async () => {
  const page = await open('pace=0', { prepare: () => delete window.Worker });
  await playOneRound(page);
  await sees(page, 'think in the background');
});

test('blocked storage gets a message', async () => {
  const prepare = () => Object.defineProperty(window, 'localStorage', {
    get() { throw new DOMException('denied', 'SecurityError'); },
  });
  const page = await open('pace=0', { prepare });
  await sees(page, 'blocks storage');
  await playOneRound(page);
});

test('full storage gets a message', async () => {
  const page = await open('pace=0');
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try { localStorage.setItem(size, 'x'.repeat(size)); } catch { /* try half as much */ }
    }
  });
  await playOneRound(page);
  await sees(page, 'storage is full');
});

test('a damaged save is kept, and later moves are saved beside it', async () => {
  const page = await open('pace=0');
  await page.evaluate(() => localStorage.setItem('crossflip.v2.table.othello', '{"version":2,'));
  await reload(page);
  await sees(page, 'damaged');
  await playOneRound(page);
  await reload(page);
  assert.equal(await pieceCount(page), 6);
  assert.equal(await page.evaluate(() => localStorage.getItem('crossflip.v2.table.othello')), '{"version":2,');
});

test('a link leaves the saved game alone, and a malformed one is explained as text', async () => {
  const context = await newContext();
  const page = await open('pace=0', { context });
  await playOneRound(page);
  const saved = await pieces(page);
  await until(await open('game=othello&p1=easy&p2=easy&pace=0', { context }), 'over');
  const malformed = await open('game=<img src=x>', { context });
  await sees(malformed, 'cannot be “<img src=x>”');
  assert.deepEqual(await pieces(malformed), saved);
});

test('two open tabs lose no statistics', async () => {
  const context = await newContext();
  const tabs = [await open('game=tictactoe&pace=0', { context }), await open('game=tictactoe&pace=0', { context })];
  for (const tab of tabs) await playToTheEnd(tab);
  for (const tab of tabs) assert.equal((await statistics(tab, 'Tic-tac-toe', 'Easy'))[0], 2);
});

test("a browser without wasm is told so in the reader's language", async () => {
  for (const [locale, message] of [['en-US', 'needs WebAssembly'], ['de-CH', 'braucht WebAssembly']]) {
    const context = await newContext({ locale, prepare: () => delete window.WebAssembly, allowErrors: true });
    const page = await context.newPage();
    await page.goto(PAGE);
    await sees(page, message);
  }
});

test('an unbuilt page names the command that builds it', async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crossflip-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.cpSync(path.join(root, 'www'), folder, { recursive: true, filter: (file) => path.basename(file) !== 'pkg' });
  const page = await (await newContext({ allowErrors: true })).newPage();
  await page.goto(pathToFileURL(path.join(folder, 'index.html')).href);
  await sees(page, 'cargo xtask play');
});
