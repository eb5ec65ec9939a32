// Times the page's exact scores for every move at 22 empty squares, on one worker and on two:
// node tests/browser/analysis-benchmark.mjs GAMES.txt, with a transcript a line. It asserts nothing.
import fs from 'node:fs';
import { chromium } from 'playwright-core';
import { PAGE, PHONE } from './person.mjs';
import { findProgram } from './programs.mjs';

const browser = await chromium.launch({ executablePath: findProgram('CHROMIUM', 'chromium') });

/** Steps to the position after `moves`, and waits until its estimates have all become exact. */
function timeToSolve(moves) {
  return new Promise((solved) => {
    const began = performance.now();
    let hasEstimated = false;
    new MutationObserver(() => {
      if (document.querySelector('.score .estimate')) hasEstimated = true;
      else if (hasEstimated && document.querySelector('.score .exact')) solved(performance.now() - began);
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    document.querySelector(`[data-move="${moves}"]`).click();
  });
}

async function measure(game, workers) {
  const context = await browser.newContext({ ...PHONE, locale: 'en-GB' });
  await context.addInitScript((value) => Object.defineProperty(navigator, 'hardwareConcurrency', { value }), workers);
  const page = await context.newPage();
  // The workers start, and warm up, on a position that has nothing in common with the ending.
  await page.goto(`${PAGE}#view=study&analyse=on&moves=${game}&at=20`);
  await page.locator('.score').first().waitFor();
  await page.waitForTimeout(500);
  const millis = await page.evaluate(timeToSolve, game.slice(0, 2 * 38));
  await context.close();
  return millis / 1000;
}

const games = fs.readFileSync(process.argv[2], 'utf8').split(/\s+/).filter((game) => game.length === 120);
let [onOne, onTwo] = [0, 0];
for (const game of games) {
  const [one, two] = [await measure(game, 1), await measure(game, 2)];
  console.log(`${one.toFixed(2)} s, ${two.toFixed(2)} s`);
  [onOne, onTwo] = [onOne + one, onTwo + two];
}
console.log(`${games.length} endings: ${onOne.toFixed(1)} s on one worker, ${onTwo.toFixed(1)} s on two: ${(onOne / onTwo).toFixed(2)}x`);
await browser.close();
