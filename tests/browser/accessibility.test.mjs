import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, newContext, open, square } from './harness.mjs';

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
