// The library in a real IndexedDB, from file://.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  PHONE, FULL_GAME, button, fromMenu, newContext, open, pickFile, pieceCount, pieces, play, playToTheEnd, reload, root, save,
  searchers, sees, statistics, until,
} from './harness.mjs';

const FRIENDS = 'p1=human&p2=human';
const OLD_BACKUP = fs.readFileSync(path.join(root, 'crates/app/tests/backup-v1.json'));

const attributes = (page, name) => page.$$eval(`[${name}]`, (parts, key) => parts.map((part) => part.getAttribute(key)), name);

test('three tabs move in one game, and every line is kept', async () => {
  const context = await newContext();
  const first = await open(FRIENDS, { context });
  await play(first, 'f5');
  const tabs = [first, await open('', { context }), await open('', { context })];
  for (const [index, moves] of ['d6c3d3c4', 'f6e6', 'f4'].entries()) {
    while ((await pieceCount(tabs[index])) > 5) await button(tabs[index], 'Undo').click();
    await play(tabs[index], moves);
  }
  await Promise.all(tabs.map((tab) => tab.close()));

  const page = await open('view=games', { context });
  await sees(page, '1 game');
  await page.locator('.entry').click();
  await fromMenu(page, 'Study');
  for (const line of ['f5d6c3d3c4', 'f5f6e6', 'f5f4']) await page.waitForSelector(`[data-move=${line}]`);
});

test('a backup carries games and statistics to another browser', async () => {
  const page = await open('game=tictactoe&p2=hard&pace=0');
  await playToTheEnd(page);
  await fromMenu(page, 'Games', 'Backup');
  const backup = await save(page, 'Save a backup');

  const other = await open();
  await pickFile(other, backup.name, backup.bytes);
  await sees(other, 'The backup is merged');
  await reload(other);
  await button(other, 'My games').click();
  await sees(other, 'You – Computer (Hard)');
  assert.deepEqual(await statistics(other, 'Tic-tac-toe', 'Hard'), [1, 0, 1, 0, 0]);
});

test('what version 1 stored is moved to the database, also while an old tab goes on writing', async () => {
  const context = await newContext();
  const oldTab = await context.newPage();
  await oldTab.goto(`file://${path.join(root, 'README.md')}`);
  const write = (entries) => oldTab.evaluate((all) => all.forEach(([key, value]) => localStorage.setItem(`crossflip.${key}`, value)), entries);
  const { entries } = JSON.parse(OLD_BACKUP);
  await write(entries);

  const page = await open('view=games', { context });
  await sees(page, '3 games');
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith('crossflip.game.')));
  const [key, table] = entries.find(([name]) => name === 'table.tictactoe');
  await write([[key, table.replace('b2 a3', 'b2 a3 c3').replace('"cursor":2', '"cursor":3')]]);
  await page.waitForSelector('[data-game=b2a3c3]');
  await reload(page);
  await sees(page, '3 games');
  assert.deepEqual(await statistics(page, 'Othello', 'Easy'), [1, 1, 0, 0, 1]);
});

test('with a full database the page says so, plays on, and merges no backup', async () => {
  const context = await newContext();
  const page = await open('pace=0', { context });
  await fromMenu(page, 'Games');
  await sees(page, 'Every game that you move in');
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      const { put } = IDBObjectStore.prototype;
      // The write is accepted and the commit fails, as it does over the quota.
      IDBObjectStore.prototype.put = function failLate(...parts) {
        const request = put.apply(this, parts);
        request.addEventListener('success', () => this.transaction.abort(), { once: true });
        return request;
      };
    });
  }
  await pickFile(page, 'backup.json', OLD_BACKUP);
  await sees(page, 'could not be merged whole');
  await fromMenu(page, 'Play');
  await play(page, 'f5');
  await sees(page, 'database is missing or full');
  await until(page, 'human');
  assert.equal(page.workers().length - (await searchers(page)).length, 1, "the library's worker lives on");
  await reload(page);
  await fromMenu(page, 'Games');
  await sees(page, '1 game');
});

test('without IndexedDB the page says so and keeps what it can', async () => {
  const prepare = () => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL(new Blob(["Object.defineProperty(self, 'indexedDB', { value: undefined });", blob], { type: blob.type }));
  };
  const page = await open(FRIENDS, { prepare });
  await sees(page, 'database is missing or full');
  await play(page, 'f5d6');
  await button(page, 'Reset').click();
  await reload(page);
  await fromMenu(page, 'Games');
  await page.waitForSelector('[data-game=f5d6]');
});

test("the browser's Back, Forward and a reload keep one's place", async () => {
  const page = await open(FRIENDS);
  await play(page, 'f5d6c3');
  await fromMenu(page, 'Study', 'Previous', 'Set up a position');
  await play(page, 'a1');
  const position = await pieces(page);
  await page.goBack();
  await page.waitForSelector('[data-move=f5d6][aria-current]');
  await page.goBack();
  await page.waitForSelector('[data-action]');
  await page.goForward();
  await page.goForward();
  await reload(page);
  assert.deepEqual(await pieces(page), position);
});

test('on a phone the board stays in view while moves are chosen and notes are written', async () => {
  const page = await open(`moves=${FULL_GAME}`, PHONE);
  const board = await page.locator('.board').boundingBox();
  for (const index of [0, 59, 30]) {
    await page.locator('[data-move]').nth(index).tap();
    assert.deepEqual(await page.locator('.board').boundingBox(), board);
  }
  await button(page, 'Note').tap();
  await page.keyboard.type('<b>Now</b> u n v');
  await reload(page);
  await sees(page, '<b>Now</b> u n v');
  assert.equal((await attributes(page, 'data-move')).length, 60);

  await button(page, 'Review').tap();
  await page.locator('.moves button').last().tap();
  assert.deepEqual(await page.locator('.board').boundingBox(), board);
});
