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

/** Like the touches, the clicks carry their times. */
async function doubleClick(page, point) {
  const devtools = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', { type, ...point, button: 'left', clickCount, timestamp });
    }
  }
}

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

test('a double tap or a double click on Skip skips one exercise', async () => {
  const page = await open(`view=retry&moves=${FULL_GAME.slice(0, 40)}`, STILL_PHONE);
  await button(page, 'Skip').waitFor();
  await doubleClick(page, await middleOf(button(page, 'Skip')));
  assert.match(await page.textContent('.header'), /2 of /);
  await page.keyboard.press('Shift');
  await doubleTap(page, await middleOf(button(page, 'Skip')));
  assert.match(await page.textContent('.header'), /3 of /);
});

test('a double tap turns a switch once', async () => {
  const page = await open('', STILL_PHONE);
  await fromMenu(page, 'Settings');
  const sound = page.getByRole('switch', { name: 'Sound' });
  await doubleTap(page, await middleOf(sound));
  assert.equal(await sound.getAttribute('aria-checked'), 'false');
});

test('single clicks, keys and scripts are never dropped', async () => {
  const page = await open();
  await fromMenu(page, 'Settings');
  const sound = page.getByRole('switch', { name: 'Sound' });
  for (const press of [() => sound.click(), () => sound.press('Enter'), () => sound.evaluate((it) => it.click())]) {
    for (const expected of ['false', 'true']) {
      await press();
      assert.equal(await sound.getAttribute('aria-checked'), expected);
    }
  }
});

test('a double tap or a double click on a control that steps takes two steps', async () => {
  const page = await open('p1=human&p2=human&moves=f5d6c3', STILL_PHONE);
  await doubleClick(page, await middleOf(button(page, 'Undo')));
  assert.equal(await pieceCount(page), 5);
  await doubleTap(page, await middleOf(button(page, 'Redo')));
  assert.equal(await pieceCount(page), 7);
  await fromMenu(page, 'Study');
  await doubleTap(page, await middleOf(button(page, 'Previous')));
  assert.equal(await pieceCount(page), 5);
  await button(page, 'View').click();
  await doubleTap(page, await middleOf(button(page, 'Rotate')));
  assert.match(page.url(), /turn=2/);
});

test('only the buttons that take one small step repeat', async () => {
  const page = await open('p1=easy&p2=easy&pace=600000');
  const repeatable = () => page.$$eval('button[data-repeatable]', (all) => all.map((it) => it.ariaLabel ?? it.textContent));
  assert.deepEqual(await repeatable(), ['One move', 'Undo', 'Redo']);
  await page.goto(page.url().replace(/#.*/, '#view=lab&game=othello&tab=weights'));
  await page.waitForSelector('.dial');
  const names = await repeatable();
  assert.ok(names.includes('Each legal move: more') && !names.includes('Save'), String(names));
});

test('a tap that misses a button does not hold up the next', async () => {
  const page = await open('p1=human&p2=human&moves=f5', STILL_PHONE);
  const { x } = await middleOf(button(page, 'Reset'));
  const { y: top } = await button(page, 'Reset').boundingBox();
  await page.mouse.click(x, top - 2);
  await page.mouse.move(x, top + 4);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  assert.equal(await pieceCount(page), 4);
});

test("a long press shows a cell's lines in the cube until the next tap", async () => {
  const page = await open('game=cube&p1=human&p2=human', STILL_PHONE);
  const lines = page.locator('.cube-lines.through:visible');
  await touch(page, [[0, 'touchStart', await middleOf(square(page, '2b2'))], [1200, 'touchEnd']]);
  assert.deepEqual([await lines.count(), await pieceCount(page)], [1, 0]);
  await square(page, '1a1').tap();
  await lines.waitFor({ state: 'hidden' });
  assert.equal(await pieceCount(page), 1);
  await page.locator('[data-action=undo]').evaluate((undo) => undo.click());
  await square(page, '1a1').and(page.locator('[data-piece=none]')).waitFor();
  assert.equal(await lines.count(), 0);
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
