// Going back: from a sheet, and to a list.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { chromiumDriver } from './drivers/chromium.mjs';
import { Player } from './drivers/player.mjs';
import { FULL_GAME, PAGE, PHONE, button, fromMenu, newContext, open, pickFile, sees, until } from './harness.mjs';
import { SHEET_HISTORY } from './sheet-history.mjs';

for (const [name, scenario] of Object.entries(SHEET_HISTORY)) {
  test(name, async () => scenario(new Player(chromiumDriver(await (await newContext()).newPage())), PAGE));
}

test("Back closes a screen's own sheet, keeps what was chosen, and only then leaves", async () => {
  const page = await open('p2=easy');
  for (const name of ['More', 'Friend']) await button(page, name).click();
  await page.goBack();
  await page.waitForSelector('.sheet', { state: 'detached' });
  assert.equal(await button(page, 'Friend').count(), 1);
  await page.goBack();
  assert.equal(page.url(), 'about:blank');
});

test('the language list keeps the focus while the arrow keys change the language', async () => {
  const page = await open();
  await fromMenu(page, 'Settings');
  await page.focus('dialog select');
  const languages = await page.$$eval('dialog option', (options) => options.map((option) => option.lang));
  for (const language of languages.slice(1)) {
    await page.keyboard.press('ArrowDown');
    await page.waitForSelector(`html[lang=${language}]`);
  }
  assert.equal(await page.locator('dialog select:focus').count(), 1);
});

const GAMES = Array.from({ length: 45 }, (_, index) =>
  `[Black "player${index}"]\n[White "guest"]\n\n${FULL_GAME.slice(0, 2 * (index + 10))}\n`).join('\n');

const place = (page) => page.$eval('.scroll:has(.listing)', (list) => ({
  page: document.querySelector('.paging')?.textContent,
  rows: [...list.querySelectorAll('[data-game]')].map((row) => row.dataset.game),
  offset: list.scrollTop,
}));

/** Opens a game far down the list, and comes back with each Back in turn. */
async function assertComesBack(page, list) {
  const listIsShown = () => page.waitForSelector('[data-state]:not([data-state=thinking]) .entry');
  await listIsShown();
  for (const [row, goBack] of [[12, () => page.goBack()], [15, () => button(page, 'Back').click()]]) {
    const entry = page.locator('.listing .entry').nth(row);
    await entry.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const left = await place(page);
    assert.ok(left.offset > 0, `${list} scrolls`);
    await entry.evaluate((element) => element.click());
    await page.waitForSelector('[data-move]');
    await goBack();
    await listIsShown();
    assert.deepEqual(await place(page), left, list);
  }
}

async function turnPage(page) {
  await button(page.locator('.paging'), 'Next').click();
  await sees(page, '2 of 2');
}

test('Back to a file, a collection or the explorer finds the same page, scrolled as far', async () => {
  const page = await open('', PHONE);
  await pickFile(page, 'games.pgn', GAMES);
  await turnPage(page);
  await assertComesBack(page, 'the file');
  for (const name of ['Import as a collection', 'Import']) await button(page, name).click();
  await page.waitForSelector('.name ~ .pages');
  await turnPage(page);
  await assertComesBack(page, 'the collection');
  await button(page, 'Explore').click();
  await page.waitForSelector('.explored');
  await turnPage(page);
  await assertComesBack(page, 'the explorer');
});

test('Back to My games finds the same page, scrolled as far, and so does the menu', async () => {
  const page = await open('game=tictactoe&p1=human&p2=human', PHONE);
  await page.evaluate((squares) => {
    for (let game = 0; game < 45; game += 1) {
      for (const square of squares) document.querySelector(`[data-square=${square}]`).click();
      document.querySelector('[data-action=reset]').click();
    }
  }, ['a1', 'a2', 'b1', 'b2', 'c1']);
  await fromMenu(page, 'Games');
  await sees(page, '45 games');
  await turnPage(page);
  await assertComesBack(page, 'My games');
  const left = await place(page);
  await fromMenu(page, 'Learn');
  await fromMenu(page, 'Games');
  await until(page, 'human');
  assert.deepEqual(await place(page), left);
});

test('Back to a series finds the same page, scrolled as far', async () => {
  const page = await open('view=series&game=tictactoe&p1=easy&p2=easy&games=50', PHONE);
  await button(page, 'Start').click();
  await sees(page, '50 of 50');
  await turnPage(page);
  await assertComesBack(page, 'the series');
});
