// The library in a real IndexedDB, from file://.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { eventually } from './drivers/eventually.mjs';
import {
  PHONE, FULL_GAME, button, fromMenu, newContext, open, paste, pickFile, pieceCount, pieces, play,
  playToTheEnd, reload, root, save, searchers, sees, statistics, tournament, until,
} from './harness.mjs';
import { siteFiles, startHost } from './host.mjs';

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
  await sees(page, 'Every game that you play');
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
  await sees(page, 'Only part of the backup');
  await fromMenu(page, 'Play');
  await play(page, 'f5');
  await sees(page, 'database is missing or full');
  await until(page, 'human');
  assert.equal(page.workers().length - (await searchers(page)).length, 1, "the library's worker lives on");
  await reload(page);
  await fromMenu(page, 'Games');
  await sees(page, '1 game');
});

test('over its quota, the database lets the bin, games and a collection be deleted', async (t) => {
  const address = (await startHost(t)).publish('/', siteFiles());
  const page = await open('', { address, serviceWorkers: 'block' });
  for (const moves of ['f5d6', 'f5f6', 'f5f4']) {
    await paste(page, moves);
    await page.waitForSelector(`[data-move=${moves}]`);
  }
  await pickFile(page, 'games.pgn', tournament(50));
  await button(page, 'Import as a collection').click();
  await button(page, 'Import').click();
  await sees(page, '50 of 50');
  await fromMenu(page, 'Games');
  const deleteFirstGame = async () => {
    await page.locator('.listing li').first().getByRole('checkbox').click();
    await button(page, 'Delete').click();
  };
  await deleteFirstGame();
  await sees(page, '1 game is in the bin');

  const devTools = await page.context().newCDPSession(page);
  const setQuota = (quotaSize) => devTools.send('Storage.overrideQuotaForOrigin', { origin: new URL(address).origin, quotaSize });
  await setQuota(1);
  // Chromium goes by the room that it last measured, for up to half a minute.
  await eventually('the quota to be noticed', async () => {
    await pause(1000); // Only spaces out the reloads.
    await reload(page);
    return (await page.locator('.column').textContent()).includes('database is missing or full');
  });
  await deleteFirstGame();
  await sees(page, 'too full to move games to the bin');
  await button(page, 'Delete for good').click();
  await sees(page, '1 game has been deleted for good');
  for (const name of ['Bin', 'Empty the bin', 'Delete for good']) await button(page, name).click();
  await sees(page, 'The bin is empty');
  for (const name of ['Collections', 'Collection', 'Delete the collection', 'Delete']) await button(page, name).click();
  await sees(page, 'The collection has been deleted');

  await setQuota(undefined);
  await reload(page);
  await button(page, 'My games').click();
  await page.waitForSelector('[data-game]');
  assert.deepEqual(await attributes(page, 'data-game'), ['f5d6']);
});

test('a database that is deleted under the page is reported, and so is the backup after it', async () => {
  const page = await open();
  await paste(page, 'f5d6');
  await sees(page, 'saved in My games');
  await fromMenu(page, 'Games');
  await page.waitForSelector('[data-game=f5d6]');
  await page.evaluate(() => new Promise((done) => { indexedDB.deleteDatabase('crossflip').onsuccess = done; }));
  await button(page, 'Statistics').click();
  await sees(page, 'have been deleted from this browser');
  await button(page, 'Backup').click();
  await save(page, 'Save a backup');
  await sees(page, 'This backup may be incomplete');
});

for (const [name, isHosted, prepare] of [
  ['refuses to keep the storage', true, () => Object.assign(navigator.storage ?? {}, { persist: async () => false })],
  ['cannot be asked to keep the storage', false, () => delete Navigator.prototype.storage],
]) {
  test(`where the browser ${name}, the page says so once and nothing moves`, async (t) => {
    const address = isHosted ? (await startHost(t)).publish('/', siteFiles()) : undefined;
    const page = await open('pace=0', { ...PHONE, address, prepare, serviceWorkers: 'block' });
    const boxes = () => page.$$eval('.board, .levels, [data-action]', (parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
    const before = await boxes();
    await playToTheEnd(page);
    await button(page, 'Play again').click();
    await sees(page, isHosted ? 'Install the app or back up' : 'A backup keeps it safe');
    assert.deepEqual(await boxes(), before);
    assert.match((await save(page, 'Back up')).name, /^crossflip-backup/);
    await reload(page);
    await fromMenu(page, 'Games');
    await page.waitForSelector('[data-game]');
    assert.doesNotMatch(await page.locator('.app').textContent(), /may erase/);
  });
}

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
