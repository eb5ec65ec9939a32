// What a phone puts over the page: the share sheet and the on-screen keyboard.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FULL_GAME, PHONE, button, open, play, sees } from './harness.mjs';
import { siteFiles, startHost } from './host.mjs';

/** Stands in for the share sheet, which fails with `window.shareError` if that is set, and for the clipboard. */
function prepare() {
  Object.assign(window, { offered: [], copied: [] });
  navigator.share = async ({ url }) => {
    window.offered.push(url);
    if (window.shareError) throw new DOMException('', window.shareError);
  };
  Object.defineProperty(navigator, 'clipboard', { value: { writeText: async (text) => window.copied.push(text) } });
}

async function moveByLink(address) {
  const page = await open('', { ...PHONE, prepare, address });
  for (const name of ['More', 'By link', 'Done']) await button(page, name).click();
  await play(page, 'f5');
  return page;
}

/** Returns the links that went to the share sheet and to the clipboard. */
async function send(page, shareError) {
  await page.evaluate((name) => (window.shareError = name), shareError);
  await button(page, 'Send the link').click();
  return page.evaluate(async () => {
    await new Promise((next) => setTimeout(next));
    return { offered: window.offered.splice(0), copied: window.copied.splice(0) };
  });
}

test('a link is shared, can be sent again after cancelling, and is copied if sharing fails', async (t) => {
  const address = (await startHost(t)).publish('/crossflip/', siteFiles());
  const page = await moveByLink(address);
  const cancelled = await send(page, 'AbortError');
  const [link] = cancelled.offered;
  assert.ok(link.startsWith(`${address}#`) && link.includes('f5'), link);
  assert.deepEqual(cancelled, { offered: [link], copied: [] });
  assert.deepEqual(await send(page), { offered: [link], copied: [] });
  assert.deepEqual(await send(page, 'NotAllowedError'), { offered: [link], copied: [link] });
  await sees(page, 'Copied.');
});

test('a link to a file is copied, since no other app could open it', async () => {
  const { offered, copied } = await send(await moveByLink());
  assert.deepEqual([offered, copied.length], [[], 1]);
});

/** Runs in the page. Whether the start of the focused field's first and last line can be seen. */
function isFieldInView() {
  const field = document.activeElement;
  const { left, top, bottom } = field.getBoundingClientRect();
  return [top + 8, bottom - 8].every((y) => document.elementFromPoint(left + 16, y) === field);
}

const FIELDS = [
  ['the note box', `view=study&moves=${FULL_GAME}`, 'Note', 'note'],
  ["a player's name", 'p1=human&p2=human', 'Friend', 'second-name'],
  ['the paste box', 'view=open', null, 'game'],
];

for (const [name, link, opener, fieldName] of FIELDS) {
  test(`${name} stays in view above the keyboard`, async () => {
    const page = await open(link, { ...PHONE, reducedMotion: 'reduce' });
    if (opener) await button(page, opener).tap();
    const field = page.locator(`[name=${fieldName}]`);
    await field.tap();
    for (const [width, height, keyboard] of [[360, 640, 300], [320, 568, 290], [640, 360, 190]]) {
      for (const room of [height, height - keyboard]) {
        await page.setViewportSize({ width, height: room });
        await page.waitForFunction((expected) => innerHeight === expected, room);
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      assert.ok(await page.evaluate(isFieldInView), `at ${width}x${height}`);
      await page.keyboard.type('f5');
      assert.ok(await page.evaluate(isFieldInView), `at ${width}x${height}, after typing`);
    }
    assert.equal(await field.inputValue(), 'f5f5f5');
  });
}
