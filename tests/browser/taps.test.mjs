// Fingers that tap twice, stay down or slide.
import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { test } from 'node:test';
import { FULL_GAME, PHONE, button, fromMenu, open, pieceCount, play, sees, square } from './harness.mjs';

const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce' };

async function middleOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Sends touches as `[milliseconds after the first, type, point]`. They carry their times, so a slow machine changes nothing. */
async function touch(page, touches) {
  const devtools = await page.context().newCDPSession(page);
  const began = Date.now();
  for (const [millis, type, point] of touches) {
    await pause(began + millis - Date.now());
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [], timestamp: (began + millis) / 1000 });
  }
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

const doubleTap = (page, point) =>
  touch(page, [[0, 'touchStart', point], [30, 'touchEnd'], [150, 'touchStart', point], [180, 'touchEnd']]);

test('a double tap on Done does not play on the board beneath', async () => {
  const tablet = { ...STILL_PHONE, viewport: { width: 768, height: 1024 } };
  const page = await open('game=tictactoe&p1=human&p2=human', tablet);
  const board = await page.locator('.board').boundingBox();
  await button(page, 'Friend').tap();
  const done = await middleOf(button(page, 'Done'));
  assert.ok(done.y > board.y && done.y < board.y + board.height, 'the button is over the board');
  await doubleTap(page, done);
  assert.deepEqual([await page.locator('dialog[open]').count(), await pieceCount(page)], [0, 0]);
});

test('a double tap on Next in Retry does not skip', async () => {
  const page = await open(`view=retry&moves=${FULL_GAME.slice(0, 24)}`, STILL_PHONE);
  await button(page, 'Show me').tap();
  await page.locator('[data-square]:has(.hinted)').tap();
  await doubleTap(page, await middleOf(button(page, 'Next')));
  await sees(page, '2 of ');
  assert.equal(await button(page, 'Skip').count(), 1);
});

test('a double tap on Delete deletes one game', async () => {
  const page = await open('p1=human&p2=human', STILL_PHONE);
  for (const move of ['f5', 'd3', 'c4']) {
    await play(page, move);
    await button(page, 'Reset').tap();
  }
  await fromMenu(page, 'Games');
  await page.locator('.listing [role=checkbox]').first().tap();
  await doubleTap(page, await middleOf(button(page, 'Delete')));
  await sees(page, '1 game is in the bin.');
  await sees(page, '2 games');
});

test('a double tap on Delete in Study deletes one move', async () => {
  const page = await open('view=study&moves=f5d6c3', STILL_PHONE);
  await play(page, 'd3');
  await doubleTap(page, await middleOf(button(page, 'Delete from this move on')));
  assert.equal(await page.locator('[data-move]').count(), 3);
});

test('a double tap on a button that stays presses it twice', async () => {
  const page = await open('p1=human&p2=human&moves=f5d6c3', STILL_PHONE);
  await doubleTap(page, await middleOf(button(page, 'Undo')));
  assert.equal(await pieceCount(page), 5);
});

test('a long press and a slide play no move', async () => {
  const page = await open('p1=human&p2=human', STILL_PHONE);
  const point = await middleOf(square(page, 'f5'));
  await touch(page, [[0, 'touchStart', point], [1200, 'touchEnd']]);
  await touch(page, [[0, 'touchStart', point], [40, 'touchMove', { ...point, y: point.y + 60 }], [80, 'touchEnd']]);
  assert.equal(await pieceCount(page), 4);
  await square(page, 'f5').tap();
  assert.equal(await pieceCount(page), 5);
});
