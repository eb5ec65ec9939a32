// What dist/site fetches only when it is needed, and what happens when that fails.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { button, fromMenu, open, pickFile, pieceCount, play, root, sees, until } from './harness.mjs';
import { siteFiles, startHost } from './host.mjs';
import { AGAINST_EXPERT, FOLDER, exchangeMoves, isData } from './visitor.mjs';

describe("the engine", () => {
  test('is fetched once, when it is first needed, and the page without it is small', async (t) => {
    const host = await startHost(t);
    const address = host.publish(FOLDER, siteFiles());
    const page = await open('game=othello&p2=hard&pace=0', { address, serviceWorkers: 'block' });
    await exchangeMoves(page);
    assert.deepEqual(host.requests.filter(isData), []);
    assert.ok(gzipSync(siteFiles()['index.html']).length < 1_000_000);
    assert.ok(gzipSync(fs.readFileSync(path.join(root, 'dist/crossflip.html'))).length < 4_000_000);

    await fromMenu(page, 'Study', 'Analyse');
    await page.locator('.score').first().waitFor();
    assert.equal(host.requests.filter(isData).length, 1);
  });

  test("a variant's data is fetched only when that game needs it, and is then kept for offline play", async (t) => {
    const isGameData = (name) => /game-\w+-\w+\.bin$/.test(name);
    const host = await startHost(t);
    const page = await open('game=othello6&p2=hard&pace=0', { address: host.publish(FOLDER, siteFiles()) });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await play(page, 'c2');
    await page.waitForSelector('[data-flipped]');
    assert.deepEqual(host.requests.filter(isGameData), []);

    const playMax = async () => {
      await page.goto(`${page.url().split('#')[0]}#game=othello6&p1=max&p2=human&pace=0`);
      await page.waitForFunction(() => document.querySelectorAll('[data-piece=black]').length === 4);
    };
    await playMax();
    assert.deepEqual(host.requests.filter(isGameData).map((name) => name.includes('othello6')), [true]);
    const [[, data]] = Object.entries(siteFiles()).filter(([name]) => name.startsWith('game-othello6'));
    assert.ok(data.length < 600_000);

    host.intercept = (_, response) => response.destroy();
    await page.goto(page.url().split('#')[0]);
    await playMax();
  });

  test('nor is the reader, whose loss is named and does not stop a link', async (t) => {
    const isReader = (name) => /reader-\w+\.bin$/.test(name);
    const host = Object.assign(await startHost(t), { intercept: (name, response) => isReader(name) && response.destroy() });
    const page = await open('moves=f5d6', { address: host.publish(FOLDER, siteFiles()), serviceWorkers: 'block', allowErrors: true });
    await page.waitForSelector('[data-move="f5d6"]');
    assert.deepEqual(host.requests.filter(isReader), []);

    const latin1 = Buffer.from('[Black "Müller"]\n\nf5 f6\n', 'latin1');
    await pickFile(page, 'game.pgn', latin1);
    await sees(page, 'reads games could not be loaded');
    host.intercept = () => false;
    await pickFile(page, 'game.pgn', latin1);
    await sees(page, 'Müller');
  });

  const accidents = {
    'a dropped connection': (response) => response.destroy(),
    'a download that stalls': () => true,
    'an error page that may be cached': (response) => response.writeHead(200, { 'Cache-Control': 'max-age=9999' }).end('Oops'),
  };
  for (const [accident, answer] of Object.entries(accidents)) {
    test(`is named as missing after ${accident}, and can be tried again`, async (t) => {
      const host = Object.assign(await startHost(t), { intercept: (name, response) => isData(name) && answer(response) });
      const address = host.publish(FOLDER, siteFiles());
      const page = await open(AGAINST_EXPERT, { address, serviceWorkers: 'block', allowErrors: true });
      await play(page, 'f5');
      await sees(page, 'could not be loaded');
      host.intercept = () => false;
      await button(page, 'Try again').click();
      await until(page, 'human');
      assert.equal(await pieceCount(page), 6);
    });
  }

  test('is taken from a slow download that ends after the page has given up on it', async (t) => {
    const held = [];
    const host = Object.assign(await startHost(t), { intercept: (name, response) => isData(name) && held.push([name, response]) });
    const page = await open(AGAINST_EXPERT, { address: host.publish(FOLDER, siteFiles()), serviceWorkers: 'block' });
    await play(page, 'f5');
    await button(page, 'Try again').click();
    const [[name, first]] = held;
    first.end(siteFiles()[name]);
    await until(page, 'human');
    assert.equal(await pieceCount(page), 6);
  });
});
