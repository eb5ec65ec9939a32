import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromMenu, open, play } from './harness.mjs';

function countLibraryJobs() {
  window.libraryJobs = 0;
  window.Worker = class extends Worker {
    constructor(address, options) {
      super(address, options);
      this.isLibrarian = options.name === 'library';
    }

    postMessage(message, ...rest) {
      if (this.isLibrarian && Array.isArray(message)) window.libraryJobs += 1;
      super.postMessage(message, ...rest);
    }
  };
}

test('a page that has been left gives the library no job until it returns', async () => {
  const page = await open('game=othello&p1=human&p2=human', { prepare: countLibraryJobs });
  const announce = (type) => page.evaluate((name) => {
    window.libraryJobs = 0;
    dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
  }, type);
  await announce('pagehide');
  await play(page, 'e6f6');
  await fromMenu(page, 'Games');
  assert.equal(await page.evaluate(() => window.libraryJobs), 0);

  await announce('pageshow');
  await page.waitForSelector('[data-game=e6f6]');
  assert.ok(await page.evaluate(() => window.libraryJobs) > 0);
});
