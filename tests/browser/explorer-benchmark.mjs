// Measures keeping and exploring WTHOR, whole and at a tenth of its size. It asserts nothing.
// Usage: node tests/browser/explorer-benchmark.mjs FOLDER, which holds the .wtb files and the names.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { FULL_GAME, LAPTOP, PAGE, button, sees } from './person.mjs';
import { findProgram } from './programs.mjs';

const [HEADER_BYTES, GAME_BYTES] = [16, 68];
const RELOADS = 5;
/** A main line, on which many games stay for long, and one that soon leaves them. */
const LINES = ['f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b6', FULL_GAME.slice(0, 100)];

const [source] = process.argv.slice(2);
const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crossflip-'));

/** Copies of the files, with every `step`th game. */
function thin(step) {
  return fs.readdirSync(source).filter((name) => /\.(wtb|jou|trn)$/i.test(name)).map((name) => {
    let bytes = fs.readFileSync(path.join(source, name));
    if (/\.wtb$/i.test(name)) {
      const games = Array.from({ length: Math.ceil(bytes.readUInt32LE(4) / step) }, (_, index) =>
        bytes.subarray(HEADER_BYTES + index * step * GAME_BYTES).subarray(0, GAME_BYTES));
      bytes = Buffer.concat([bytes.subarray(0, HEADER_BYTES), ...games]);
      bytes.writeUInt32LE(games.length, 4);
    }
    const copy = path.join(folder, `${step}-${name}`);
    fs.writeFileSync(copy, bytes);
    return copy;
  });
}

function instrument() {
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  /** The time at which `selector` matches. */
  window.when = (selector) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { childList: true, subtree: true, attributes: true });
  });
  window.playable = window.when('[data-state=human]');
  window.explored = window.when('[data-state=human] .entry');
}

const timeLine = (page, line) => page.evaluate(async (moves) => {
  const times = [];
  for (const name of moves) {
    await new Promise((next) => setTimeout(next, 400));
    const [began, answered] = [performance.now(), window.when('[data-state=human]')];
    document.querySelector(`[data-square=${name}]`).click();
    times.push((await answered) - began);
  }
  return times;
}, line.match(/../g));

const sorted = (values) => values.toSorted((one, other) => one - other);
const spread = (values) => `median ${sorted(values)[values.length >> 1].toFixed(0)} ms, at most ${Math.max(...values).toFixed(0)}`;
const bytesIn = (directory) => fs.readdirSync(directory, { recursive: true })
  .map((name) => fs.statSync(path.join(directory, name))).reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0);

async function timeReloads(page, link, moment) {
  await page.goto(`${PAGE}#${link}`);
  const times = [];
  for (let round = 0; round < RELOADS; round += 1) {
    await page.reload();
    times.push(await page.evaluate((name) => window[name], moment));
  }
  return spread(times);
}

for (const step of [10, 1]) {
  const profile = path.join(folder, `profile-${step}`);
  const executablePath = findProgram('CHROMIUM', 'chromium');
  const context = await chromium.launchPersistentContext(profile, { executablePath, ...LAPTOP, locale: 'en-GB' });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(instrument);
  const page = await context.newPage();
  const before = await timeReloads(page, '', 'playable');

  const files = thin(step);
  const began = performance.now();
  await page.evaluate(() => (window.longTasks.length = 0));
  await page.setInputFiles('input[type=file]', files);
  await button(page, 'Import as a collection').click();
  await button(page, 'Import').click();
  await sees(page, 'Imported:');
  const seconds = (performance.now() - began) / 1000;
  console.log(await page.locator('.notice p').first().textContent());
  console.log(`  From choosing the files to the last commit: ${seconds.toFixed(1)} s`);
  console.log(`  Tasks over 50 ms: [${await page.evaluate(() => window.longTasks.join(', '))}]`);
  await page.waitForSelector('.entry');
  console.log(`  On disk: ${(bytesIn(path.join(profile, 'Default/IndexedDB')) / 1e6).toFixed(1)} MB`);
  console.log(`  From a reload to the explorer's first answer: ${await timeReloads(page, 'view=explorer', 'explored')}`);
  for (const filter of ['', 'player=a&side=second&opening=Tiger']) {
    const times = [];
    for (const line of LINES) {
      await page.goto(`${PAGE}#view=explorer&${filter}`);
      await page.waitForSelector('[data-state=human] .entry');
      times.push(...await timeLine(page, line));
    }
    console.log(`  From a move to its answer${filter && ', with three filters'}: ${spread(times)}`);
  }
  console.log(`  From a reload to a board that can be played: ${await timeReloads(page, '', 'playable')}; without the games, ${before}`);
  await context.close();
}
fs.rmSync(folder, { recursive: true });
