import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BEFORE_WIPE_OUT, LAPTOP, PHONE, open, play, until } from './harness.mjs';

const phone = (width, height) => ({ ...PHONE, viewport: { width, height }, reducedMotion: 'reduce' });

const boxes = (page) => page.$$eval('.board, .levels, [data-action]', (parts) =>
  parts.map((part) => part.getBoundingClientRect().toJSON()));

for (const options of [PHONE, LAPTOP, phone(320, 568), phone(640, 360), phone(768, 1024)]) {
  const { width, height } = options.viewport;
  test(`the board and its actions are in view and keep still at ${width}x${height}`, async () => {
    const page = await open(`p1=human&p2=easy&moves=${BEFORE_WIPE_OUT}`, options);
    const before = await boxes(page);
    assert.deepEqual(before.filter((box) => box.left < 0 || box.right > width || box.top < 0 || box.bottom > height), []);
    assert.ok(before[0].width > 0.84 * Math.min(width, height), 'the board is large');
    await play(page, 'a1');
    assert.deepEqual(await boxes(page), before);
    await play(page, 'e3');
    await until(page, 'over');
    // On a short upright screen, the board gives up a little room to the result.
    const [board, ...controls] = await boxes(page);
    assert.deepEqual(controls, before.slice(1));
    assert.ok(board.width > 0.75 * before[0].width && board.bottom <= before[0].bottom);
  });
}

test('a double tap does not zoom, and a pinch may', async () => {
  const page = await open('', PHONE);
  const actions = await page.$$eval('.app *', (parts) => parts.map((part) => getComputedStyle(part).touchAction));
  assert.deepEqual([...new Set(actions)], ['manipulation']);
  assert.doesNotMatch(await page.getAttribute('meta[name=viewport]', 'content'), /maximum-scale|user-scalable/);
});

test('no opponent or language pushes the actions off a phone', async () => {
  const page = await open('', phone(360, 640));
  for (const language of ['en', 'de', 'id', 'ja', 'zh-Hans', 'zh-Hant']) {
    for (const players of ['p2=easy', 'p2=step18&clock=30', 'p1=human&p2=human', 'p1=medium&p2=step18&pace=600000']) {
      await page.goto(`${page.url().split('#')[0]}#lang=${language}&${players}`);
      await page.waitForSelector(`html[lang="${language}"] [data-tally]`);
      const sizes = await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]);
      assert.deepEqual(sizes, [360, 640], `${language}, ${players}`);
    }
  }
});
