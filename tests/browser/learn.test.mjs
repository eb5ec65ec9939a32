import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, button, fromMenu, newContext, open, pieceCount, play, playToTheEnd, reload, said, sees, solvePuzzle, until } from './harness.mjs';

test('a first visit leads through a lesson by keyboard, and on to its opponent', async () => {
  const page = await open('', PHONE);
  await button(page, 'First lesson').tap();
  assert.match(await said(page), /You play the black discs/);
  for (let step = 2; step <= 6; step += 1) {
    await button(page, 'Next').press('Enter');
    await sees(page, `Watch: ${step} of 6`);
  }
  for (const answer of ['e4', 'c3']) {
    await button(page, 'Next').press('Enter');
    await until(page, 'human');
    await page.keyboard.type(answer);
    await sees(page, 'Right!');
  }
  await button(page, 'Next').press('Enter');
  assert.match(await said(page), /flips and becomes yours.*Trap a white disc/);
  for (let task = 0; task < 3; task += 1) {
    await page.keyboard.press('t');
    await page.keyboard.type(/One right move is (..)/.exec(await said(page))[1]);
    await button(page, 'Next').press('Enter');
  }
  await reload(page);
  await button(page, 'Play Chick').tap();
  await play(page, 'f5');
  await until(page, 'human');
  assert.equal(await pieceCount(page), 6);
  await fromMenu(page, 'Learn');
  await sees(page, '1 of 16 done');
});

test('two games on the ladder give a rating with a graph, and the coach has lessons from the last', async () => {
  const page = await open('pace=0');
  await button(page, 'More').click();
  await button(page, 'Panda').click();
  await button(page, 'Done').click();
  await playToTheEnd(page);
  await button(page, 'Play Chick').click();
  await playToTheEnd(page);
  await button(page, 'Coach').click();
  await page.waitForSelector('.takeaway.praise');
  assert.equal(await page.locator('.takeaway').count(), 4);
  await fromMenu(page, 'Learn', 'Ladder');
  await sees(page, 'from 2 games');
  assert.equal(await page.getByRole('img', { name: /^Latest ratings: \d+, \d+$/ }).count(), 1);
});

test('the daily puzzle goes by the local date, is the one that the native tests pin, and stays at midnight', async () => {
  const context = await newContext({ timezoneId: 'America/Los_Angeles' });
  await context.clock.install({ time: new Date('2027-01-02T07:00:00Z') });
  const [hub, page] = [await open('view=learn', { context }), await open('view=daily&pace=0', { context })];
  const board = () => page.$$eval('[data-square]', (cells) =>
    cells.map(({ dataset }) => ({ black: 'X', white: 'O', none: '-' })[dataset.piece]).join(''));
  const NEW_YEAR = 'X-XXXOOOOXXXXX-OOOXXXOOXOXOOXOXXO-XOXXXXOOXXXOXXO-XOOX-XOXXXXXXX';
  assert.equal(await board(), NEW_YEAR);

  await context.clock.fastForward('01:00:00');
  await sees(page, 'a new day');
  await hub.waitForSelector('[data-day="2027-01-02"][aria-current]');
  await reload(page);
  assert.equal(await board(), NEW_YEAR);
  await solvePuzzle(page);
  await hub.waitForSelector('[data-day="2027-01-01"][data-solved]');
  await button(page, '2 January').click();
  assert.notEqual(await board(), NEW_YEAR);
});
