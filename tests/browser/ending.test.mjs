// The end of a game, and auto mode on a big screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LAPTOP, PHONE, action, button, open, play, sees, square, state, until } from './harness.mjs';

const TELEVISION = { viewport: { width: 1920, height: 1080 } };
const TALL_PHONE = { ...PHONE, viewport: { width: 390, height: 844 } };

/** X has two threats. Returns the page, and the one that Easy has left open. */
async function oneMoveFromAWin(options) {
  const page = await open('game=tictactoe&p1=human&p2=easy&pace=0&moves=a1b1b2c3a3', options);
  await until(page, 'human');
  await page.waitForSelector('[data-tally]');
  return [page, await square(page, 'c1').getAttribute('data-piece') === 'none' ? 'c1' : 'a2'];
}

const scrolls = (page) => page.evaluate(() => document.documentElement.scrollHeight > innerHeight + 1);

test('the result card moves no control', async () => {
  for (const device of [PHONE, TALL_PHONE, LAPTOP]) {
    const [page, winning] = await oneMoveFromAWin(device);
    const before = await action(page, 'undo').boundingBox();
    await square(page, winning).click();
    await page.waitForSelector('[data-tally="1-0-0"]');
    const after = await action(page, 'undo').boundingBox();
    assert.ok(Math.abs(after.y - before.y) < 1, `${device.viewport.width}: ${before.y} to ${after.y}`);
    assert.equal(await scrolls(page), false);
  }
});

test('with reduced motion a first win has a still trophy and no confetti', async () => {
  const [page, winning] = await oneMoveFromAWin({ ...PHONE, reducedMotion: 'reduce' });
  // In one task, so that the celebration cannot end in between.
  const seen = await page.evaluate((name) => {
    document.querySelector(`[data-square="${name}"]`).click();
    const opacity = (selector) => getComputedStyle(document.querySelector(selector)).opacity;
    return [opacity('.trophy'), opacity('.celebration i'), document.getAnimations().length];
  }, winning);
  assert.deepEqual(seen, ['1', '0', 0]);
});

test('a double tap on Resign resigns, and presses nothing behind the sheet', async () => {
  const page = await open('p2=easy&pace=0&seed=1', PHONE);
  await play(page, 'f5');
  await until(page, 'human');
  await button(page, 'More').click();
  const done = await button(page, 'Done').boundingBox();
  assert.ok(done.y + done.height <= PHONE.viewport.height, 'Done is in view');
  await action(page, 'resign').dblclick();
  await sees(page, 'You resigned');
  assert.equal(await state(page), 'over');
  await button(page, 'Take it back').click();
  await until(page, 'human');
  await page.waitForSelector('[data-tally="0-0-0"]');
});

test('on a big screen auto mode has large portraits and figures, a graph and full screen', async () => {
  const page = await open('p1=medium&p2=hard&pace=600000', TELEVISION);
  const heights = (selector) => page.$$eval(selector, (all) => all.map((it) => it.getBoundingClientRect().height));
  for (const [selector, count, least] of [['.player .portrait', 2, 100], ['.player .count', 2, 60], ['.show-extras .graph', 1, 100]]) {
    assert.equal((await heights(selector)).filter((height) => height >= least).length, count, selector);
  }
  assert.equal(await scrolls(page), false);
  await button(page, 'Full screen').click();
  await button(page, 'Leave full screen').click();
  await button(page, 'Full screen').waitFor();
});
