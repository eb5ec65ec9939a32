import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { LAPTOP, PHONE, newContext, open, square } from './harness.mjs';
import { tour } from './screens.mjs';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

for (const [name, options] of [
  ['light, on a phone', { ...PHONE, colorScheme: 'light' }],
  ['dark, on a laptop', { ...LAPTOP, colorScheme: 'dark' }],
]) {
  test(`axe finds no violation on any screen: ${name}`, async () => {
    const page = await open('', { ...options, reducedMotion: 'reduce' });
    await page.evaluate(axe.source);
    const found = [];
    await tour(page, async (screen) => {
      const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly, preload: false, resultTypes: ['violations'] }), WCAG_22_AA);
      found.push(...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`));
    });
    assert.deepEqual(found, []);
  });
}

/** The red of the pixel at the middle of a square, as painted. */
async function brightness(page, name) {
  const picture = await square(page, name).screenshot();
  return page.evaluate(async (bytes) => {
    const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
    pen.drawImage(bitmap, 0, 0);
    return pen.getImageData(bitmap.width / 2, bitmap.height / 2, 1, 1).data[0];
  }, [...picture]);
}

test('black and white stay black and white under forced colours and forced dark mode', async () => {
  const forcedColours = await open('', { forcedColors: 'active', colorScheme: 'dark' });
  const context = await newContext(PHONE);
  const forcedDark = await open('', { context });
  await (await context.newCDPSession(forcedDark)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  for (const page of [forcedColours, forcedDark]) {
    assert.deepEqual([await brightness(page, 'e4'), await brightness(page, 'd4')], [0x1b, 0xf8]);
  }
});
