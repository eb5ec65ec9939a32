// Several people in one browser, with its real databases, tabs and history.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, button, fromMenu, newContext, open, pieceCount, play, reload, said, save, sees } from './harness.mjs';

const FRIENDS = 'p1=human&p2=human';

async function typeName(page, name) {
  await page.getByRole('textbox', { name: 'Name' }).fill(name);
  await page.keyboard.press('Enter');
}

/** Ann is playing, and has a game with the move f5. Bo has none. */
async function family(context) {
  const page = await open(FRIENDS, { context });
  await play(page, 'f5');
  await fromMenu(page, 'Settings', 'Profiles', 'Add a profile');
  await typeName(page, 'Ann');
  await typeName(page, 'Bo');
  await button(page, 'Ann').click();
  await page.waitForSelector('[data-action]');
  return page;
}

const playing = (page) => page.locator('.switcher').textContent();
const follow = (page, link) => page.evaluate((hash) => (location.hash = hash), link);
const databases = (page) => page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name).sort());

async function switchTo(page, name) {
  await page.locator('.switcher').press('Enter');
  await button(page, name).press('Enter');
  await page.locator('.switcher', { hasText: name }).waitFor();
}

async function games(page) {
  await follow(page, 'view=games');
  await page.waitForSelector('[data-state] .tabs');
  return page.$$eval('[data-game]', (rows) => rows.map((row) => row.dataset.game));
}

async function playAsFriends(page, moves) {
  await follow(page, FRIENDS);
  await page.locator('.players', { hasNotText: 'Easy' }).waitFor();
  await play(page, moves);
}

for (const [name, prepare] of Object.entries({
  'its worker': undefined,
  "the page's own thread": () => Object.defineProperty(navigator, 'vendor', { value: 'Apple' }),
})) {
  test(`two tabs keep to their profiles through reloads and Back, with the library on ${name}`, async () => {
    const context = await newContext({ prepare });
    const ann = await family(context);
    const bo = await open('', { context });
    await switchTo(bo, 'Bo');
    assert.match(await said(bo), /Bo is playing now/);
    await playAsFriends(bo, 'd3c5');
    await reload(ann);
    await play(ann, 'd6');
    assert.deepEqual([await games(ann), await games(bo)], [['f5d6'], ['d3c5']]);

    await bo.goBack();
    await reload(bo);
    assert.deepEqual([await playing(bo), await games(bo)], ['Bo', ['d3c5']]);
    await switchTo(bo, 'Ann');
    assert.deepEqual(await games(bo), ['f5d6']);
    assert.match((await databases(bo)).join(), /^crossflip,crossflip-[0-9a-f]{8}$/);
    await follow(bo, 'view=backup');
    assert.match((await save(bo, 'Save a backup')).name, /^crossflip-backup-Ann-\d{4}-\d\d-\d\d\.json$/);
  });
}

test('a profile that is deleted in another tab is left at once, and deleting it for good removes its database', async () => {
  const context = await newContext();
  const ann = await family(context);
  const bo = await open('', { context });
  await switchTo(bo, 'Bo');
  await playAsFriends(bo, 'd3');
  await games(bo);
  await ann.locator('.switcher').click();
  for (const name of ['Edit', 'Edit Bo', 'Delete']) await button(ann, name).click();
  await sees(bo, 'Bo’s profile is deleted');
  assert.deepEqual(await games(bo), ['f5']);

  await button(ann, 'Delete for good').click();
  await button(ann.locator('dialog'), 'Delete for good').click();
  while ((await databases(ann)).length > 1) await ann.evaluate(() => new Promise(requestAnimationFrame));
  assert.deepEqual(await databases(ann), ['crossflip']);
  assert.deepEqual(await ann.evaluate(() => Object.keys(localStorage).filter((key) => /^crossflip-[0-9a-f]{8}\./.test(key))), []);
  await reload(bo);
  assert.deepEqual([await bo.locator('.switcher').count(), await games(bo)], [0, ['f5']]);
});

test('with full storage a switch loses no move, and a new profile is refused', async () => {
  const page = await family(await newContext());
  await page.evaluate(() => {
    for (let size = 1 << 22, index = 0; size > 0; index += 1) {
      try {
        localStorage.setItem(`filler${index}`, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await play(page, 'd6c3');
  await switchTo(page, 'Bo');
  await page.locator('.switcher').click();
  await button(page, 'Add a profile').click();
  await typeName(page, 'Cy');
  await sees(page, 'Profiles can’t be saved');
  assert.deepEqual(await page.locator('.profile').allTextContents(), ['Ann', 'Bo']);
  await reload(page);
  await button(page, 'Ann').click();
  assert.deepEqual(await games(page), ['f5d6c3']);
});

test('a double tap on a face does not play on the board that appears beneath it', async () => {
  const page = await family(await newContext({ ...PHONE, reducedMotion: 'reduce' }));
  await page.locator('.switcher').tap();
  const { x, y, width, height } = await button(page, 'Bo').boundingBox();
  const [devtools, timestamp] = [await page.context().newCDPSession(page), Date.now() / 1000 + 1];
  const point = { x: x + width / 2, y: y + height - 10 };
  await page.keyboard.press('Tab');
  for (const [index, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
    await devtools.send('Input.dispatchTouchEvent', { type, touchPoints: index % 2 ? [] : [point], timestamp: timestamp + index * 0.05 });
  }
  await sees(page, 'New to Othello?');
  assert.deepEqual([await playing(page), await pieceCount(page)], ['Bo', 4]);
  assert.match(await said(page), /Bo is playing now/);
});
