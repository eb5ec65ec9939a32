import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import zlib from 'node:zlib';
import {
  BEFORE_WIPE_OUT, PHONE, action, button, fromMenu, open, pieceCount, pieces, play, playToTheEnd, reload, root,
  said, searchers, sees, square, state, statistics, until,
} from './harness.mjs';

test('Othello is played to the end against Hard, and counted', async () => {
  const page = await open('pace=0');
  await button(page, 'Hard').click();
  await playToTheEnd(page);
  const colours = Object.values(await pieces(page));
  const [black, white] = ['black', 'white'].map((side) => colours.filter((colour) => colour === side).length);
  await sees(page, `${Math.max(black, white)}–${Math.min(black, white)}`);
  assert.deepEqual(await statistics(page, 'Othello', 'Hard'), [1, +(black > white), +(black < white), +(black === white), 0]);
  await button(page, 'Play again').click();
  assert.equal(await pieceCount(page), 4);
});

test('tic-tac-toe is played by touch, and Hard wins with a line through its row', async () => {
  const page = await open('pace=0', PHONE);
  await button(page, 'Tic-tac-toe').tap();
  await button(page, 'Hard').tap();
  while ((await state(page)) !== 'over') {
    await page.locator('.cell.playable').first().tap();
    await until(page, 'human', 'over');
  }
  await sees(page, 'Hard wins');
  assert.equal(await page.locator('.cell.winning[data-piece="o"]').count(), 3);
  assert.equal(await page.locator('.strike').count(), 1);
});

test('the single file plays from any folder, asks for nothing else, and is within its budget', async (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crossflip é '));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'my game.html');
  fs.copyFileSync(path.join(root, 'dist/crossflip.html'), file);
  assert.ok(zlib.gzipSync(fs.readFileSync(file)).length < 4_000_000);

  const page = await open('', { address: pathToFileURL(file).href });
  const requests = [];
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await page.goto(`${page.url()}#game=othello&p1=easy&p2=expert&pace=0`);
  await until(page, 'over');
  await sees(page, 'Expert wins');
  assert.deepEqual(requests, []);
});

test('auto mode pauses, steps, changes level and hands back', async () => {
  const page = await open('pace=600000');
  await action(page, 'auto').click();
  await button(page, 'Pause').click();
  await page.getByLabel('Level for Black').selectOption('Expert');
  await page.goto(`${page.url().split('#')[0]}#pace=0`);
  await button(page, 'One move').click();
  await page.waitForSelector('.cell.last');
  await until(page, 'human');
  assert.equal(await pieceCount(page), 5);
  await reload(page);
  assert.equal(await page.getByLabel('Level for Black').inputValue(), 'Expert');
  await action(page, 'auto').click();
  await sees(page, 'Your turn');
  assert.equal(await pieceCount(page), 6);
});

test('the controls stay live while Max thinks, and its late move never lands', async () => {
  const page = await open('p1=human&p2=max&moves=f5d6c3d3c4f4c5b3c2e6&pace=0');
  await button(page, 'Max').click();
  await button(page, '10 s').click();
  await button(page, 'Done').click();
  const [worker] = await searchers(page);
  await page.locator('.cell.playable').first().click();
  await sees(page, 'moves ahead');
  await Promise.all([worker.waitForEvent('close'), action(page, 'reset').click()]);
  assert.deepEqual([await pieceCount(page), await state(page)], [4, 'human']);
  await button(page, 'Easy').click();
  await square(page, 'f5').click();
  await until(page, 'human');
  assert.equal(await pieceCount(page), 6);
});

test('a game is played by keyboard alone and read out', async () => {
  const page = await open('p1=human&p2=human');
  while (!(await page.evaluate(() => document.activeElement.dataset.square))) await page.keyboard.press('Tab');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), 'f5, empty, legal move');
  await page.keyboard.press('Enter');
  assert.equal(await said(page), 'Black played f5 and flipped 1 disc.');
  await square(page, 'd6').focus();
  await page.keyboard.press('Space');
  await page.keyboard.type(`${BEFORE_WIPE_OUT.slice(4)}e3`);
  assert.match(await said(page), /Black wins.*13–0/);
  await page.keyboard.press('?');
  await sees(page, 'Type a square');
  await page.keyboard.press('Escape');
  await page.waitForSelector('.sheet', { state: 'detached' });
  await page.keyboard.press('n');
  assert.equal(await pieceCount(page), 4);
});

test('sounds play until they are muted, and the mute is remembered', async () => {
  const prepare = () => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function count(when) {
      window.tones += 1;
      start.call(this, when);
    };
  };
  const page = await open('p1=human&p2=human', { prepare });
  await play(page, 'f5');
  await page.waitForFunction(() => window.tones === 2);
  await fromMenu(page, 'Settings');
  await page.getByRole('switch', { name: 'Sound' }).click();
  await reload(page);
  await play(page, 'd6');
  await page.evaluate(() => new Promise((next) => setTimeout(next)));
  assert.deepEqual([await pieceCount(page), await page.evaluate(() => window.tones)], [6, 0]);
});

test('a link sets a clock, which runs for the side to move and stops behind the menu', async () => {
  const page = await open('p1=human&p2=human&clock=5&increment=30');
  const running = () => page.$$eval('[data-running]', (clocks) => clocks.map((clock) => clock.dataset.clock));
  await play(page, 'f5d6c3');
  assert.deepEqual(await running(), ['second']);
  await action(page, 'undo').click();
  assert.deepEqual(await running(), ['first']);
  await button(page, 'Menu').click();
  assert.deepEqual(await running(), []);
});
