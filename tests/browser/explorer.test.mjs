import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { PHONE, button, open, pickFile, pieceCount, play, reload, root, sees, square, tournament, until } from './harness.mjs';

const WTHOR = path.join(root, '../shared/records/wthor');

async function keep(page) {
  await button(page, 'Import as a collection').click();
  await button(page, 'Import').click();
}

test('a file is kept, filtered and explored on a phone, across a reload', async () => {
  const page = await open('', PHONE);
  await pickFile(page, 'games.pgn', tournament(40));
  await keep(page);
  await sees(page, '40 of 40 games were new');
  await reload(page);
  await button(page, 'Filters').tap();
  await page.getByRole('combobox', { name: 'Player', exact: true }).pressSequentially('yer3');
  await page.getByRole('combobox', { name: 'Player’s colour' }).selectOption('Black');
  await button(page, 'Done').tap();
  await button(page, 'Explore').tap();
  await sees(page, '11 of 40 games · yer3 · Black');
  await play(page, 'f5');
  await until(page, 'human');
  assert.equal(await square(page, 'f4').locator('.score').textContent(), '100%');
  await page.locator('.entry').first().tap();
  await sees(page, '<b>guest</b>');
  await page.goBack();
  await sees(page, '11 of 40 games');
});

test('a year of WTHOR gets its names when it is kept again with the lists', { skip: !fs.existsSync(WTHOR) && 'no reference games' }, async () => {
  const page = await open();
  const choose = (...names) => page.setInputFiles('input[type=file]', names.map((name) => path.join(WTHOR, name)));
  await choose('WTH_2025.wtb');
  await button(page, 'Import as a collection').click();
  await sees(page, 'These games don’t say who played.');
  await button(page, 'Import').click();
  await sees(page, '2920 of 2920 games were new');
  await choose('WTH_2025.wtb', 'WTH_1977.wtb', 'WTHOR.JOU', 'WTHOR.TRN');
  await keep(page);
  await sees(page, '12 of 2932 games were new');
  await page.waitForSelector('.entry');
  assert.doesNotMatch(await page.locator('.listing').textContent(), /Black – White/);
  await choose('WTH_1984.wtb');
  await button(page, 'Import as a collection').click();
  await sees(page, 'That collection has 2932 games.');
});

test('Enter keeps a file under the name that is typed, and a built player too', async () => {
  const page = await open();
  await pickFile(page, 'games.pgn', tournament(4));
  await button(page, 'Import as a collection').click();
  const name = page.getByRole('textbox', { name: 'Name' });
  await name.fill(' ');
  await name.press('Enter');
  await name.fill('Club');
  await name.press('Enter');
  await sees(page, '4 of 4 games were new');
  assert.equal(await page.locator('h2.name').textContent(), 'Club');
  await page.evaluate(() => { location.hash = 'view=lab&game=othello&tab=weights'; });
  await name.fill('Ada');
  await name.press('Enter');
  await page.waitForSelector('.starred');
});

test('the keyboard stays in the table as its rows change', async () => {
  const page = await open('view=explorer&moves=f5d6');
  await until(page, 'human');
  await page.locator('.explored tbody button').nth(1).press('Enter');
  await page.waitForSelector('[data-state=human] .explored tbody tr:first-child button:focus');
  assert.equal(await pieceCount(page), 7);
});
