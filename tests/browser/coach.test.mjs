import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  FULL_GAME, PHONE, button, fromMenu, open, pieceCount, pieces, reload, reviewIsComplete, said, searchers, sees, state, until,
} from './harness.mjs';

const markedSquare = (page, mark) => page.getAttribute(`[data-square]:has(${mark})`, 'data-square');

async function pressByKeyboard(page, name) {
  await button(page, name).last().focus();
  await page.keyboard.press('Enter');
}

test('analysis scores every legal move, exactly near the end, and stops when the tab is hidden', async () => {
  const page = await open(`moves=${FULL_GAME.slice(0, 100)}`);
  await button(page, 'Analyse').click();
  await sees(page, 'exactly');
  assert.equal(await page.locator('.score .exact').count(), await page.locator('.cell.playable').count());
  const employed = await searchers(page);
  await page.locator('.moves button').nth(19).click();
  await sees(page, 'Depth');
  assert.equal(await page.locator('.score .estimate').count(), await page.locator('.cell.playable').count());
  assert.ok(employed.every((worker) => page.workers().includes(worker)));

  const closings = (await searchers(page)).map((worker) => worker.waitForEvent('close'));
  await Promise.all([...closings, page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  })]);
  assert.deepEqual(await searchers(page), []);
});

test('a review can be stopped, left, resumed and clicked through on a phone', async () => {
  const page = await open(`moves=${FULL_GAME}`, PHONE);
  const end = await pieces(page);
  await button(page, 'Review').first().tap();
  await button(page, 'Stop').dispatchEvent('click');
  await sees(page, 'Resume');
  await button(page, 'Back').tap();
  assert.deepEqual(await pieces(page), end);

  await button(page, 'Review').first().tap();
  await reviewIsComplete(page);
  await sees(page, 'Discs lost in all');
  await page.locator('.graph > span').nth(20).tap();
  await sees(page, 'Move 21: Black played');
  await page.locator('.moves .blunder').last().tap();
  const [heading, room] = await Promise.all(['.commentary h2', '.column .scroll'].map((css) => page.locator(css).boundingBox()));
  assert.ok(heading.y >= room.y, 'the comment is shown from its beginning');
  await page.locator('.graph > span').nth(20).tap();
  await button(page, 'Next mistake').tap();
  await page.getByRole('button', { name: 'Best line' }).tap();
  const first = await pieceCount(page);
  await page.waitForFunction((count) => document.querySelectorAll('.cell .disc').length > count, first);
});

test('a review on a phone shows the legend with the comment, and the caption with a line', async () => {
  const page = await open('view=review&moves=d3c3c4e3b2c5&at=4', PHONE);
  await reviewIsComplete(page);
  const isInView = async (css) => {
    const [part, room] = await Promise.all([css, '.column .scroll'].map((it) => page.locator(it).first().boundingBox()));
    return part.y >= room.y - 1 && part.y + part.height <= room.y + room.height + 1;
  };
  assert.ok(await isInView('.legend > span'));
  await page.getByRole('button', { name: 'Best line' }).tap();
  await page.locator('.commentary .line').last().evaluate((line) => line.scrollIntoView({ block: 'center' }));
  assert.ok(await isInView('.board-key.imagined b'));
});

test('a review and a retry are done by keyboard and ear', async () => {
  const page = await open(`p1=human&p2=medium&moves=${FULL_GAME}`);
  await page.keyboard.press('v');
  await reviewIsComplete(page);
  await page.getByRole('slider').press('Home');
  let verdict = '';
  while (!/Black played.*(Mistake|Blunder)/.test(verdict)) {
    await page.keyboard.press('k');
    verdict = await said(page);
    assert.doesNotMatch(verdict, /no more mistakes/);
  }
  const [, played, best] = /played (..).*Best line.*?: (..)/.exec(verdict);

  await pressByKeyboard(page, 'Retry your mistakes');
  assert.equal(await page.locator('.mark, .graph, .line, .moves').count(), 0);
  await page.keyboard.type(played);
  await sees(page, `Not ${played}`);
  await until(page, 'human');
  await page.keyboard.type(best);
  await sees(page, 'Right!');
  await pressByKeyboard(page, 'Next');
  await pressByKeyboard(page, 'Skip');
  await page.keyboard.press('Escape');
  await page.waitForSelector('.graph');
});

test('a puzzle is played out by keyboard, and its progress is saved', async () => {
  const page = await open('pace=0');
  await fromMenu(page, 'Learn', 'Puzzles');
  await sees(page, 'to play and win');
  while ((await state(page)) !== 'over') {
    await pressByKeyboard(page, 'Show me');
    const answer = await markedSquare(page, '.hinted');
    assert.match(await said(page), new RegExp(`The best move is ${answer}`));
    await page.keyboard.type(answer);
    await until(page, 'human', 'over');
  }
  await sees(page, 'You win!');
  await reload(page);
  await sees(page, '1 to try again');
  await page.getByRole('combobox', { name: 'Puzzles' }).selectOption('Hard endings');
  await fromMenu(page, 'Play');
  assert.deepEqual([await pieceCount(page), await state(page)], [4, 'human']);
});

test('the search tree steps, plays and can be left while it plays', async () => {
  const page = await open('game=tictactoe', PHONE);
  await fromMenu(page, 'Learn', 'How it thinks');
  await sees(page, 'Positions: 11');
  await page.evaluate(() => { location.hash = 'view=lab&game=tictactoe'; });
  await sees(page, 'Positions: 26');
  await page.keyboard.press('ArrowRight');
  assert.match(await said(page), /^X tries b2/);
  await button(page, 'Skip to the next cut').tap();
  await sees(page, 'Cut: ');
  assert.deepEqual((await page.locator('.visits tr').nth(2).innerText()).split('\t').slice(1).filter((_, index) => index !== 1), ['82', '26']);
  await button(page, 'Start').tap();
  await sees(page, 'is worth');
  await fromMenu(page, 'Play');
  await sees(page, 'Your turn');
});
