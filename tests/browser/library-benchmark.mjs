// Measures the page with a large library beside an empty one. It asserts nothing.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { FULL_GAME, PAGE, PHONE, button, fromMenu, playToTheEnd, save } from './person.mjs';
import { findProgram } from './programs.mjs';

const GAMES = 50_000;
const ROUNDS = 15;
const MOVES_A_ROUND = 10;

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crossflip-'));

function instrument() {
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  window.ready = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-state]')) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { childList: true, subtree: true, attributes: true });
  });
}

/** Runs `work` in a browser that has just started, on a profile that is kept on disk. */
async function inProfile(name, link, work) {
  const executablePath = findProgram('CHROMIUM', 'chromium');
  const context = await chromium.launchPersistentContext(path.join(folder, name), { executablePath, ...PHONE, locale: 'en-GB' });
  context.setDefaultTimeout(600_000);
  await context.addInitScript(instrument);
  const page = await context.newPage();
  await pause(1_000);
  await page.goto(`${PAGE}#${link}`);
  const result = await work(page, await page.evaluate(() => window.ready));
  await context.close();
  return result;
}

/** A backup of one whole game and its result, repeated under other ids. */
async function writeBackup(page) {
  await playToTheEnd(page);
  await fromMenu(page, 'Games', 'Backup');
  const backup = JSON.parse((await save(page, 'Save a backup')).bytes);
  const pattern = backup.entries.filter(([key]) => /^(game|result)\./.test(key));
  const [, patternId] = pattern[0][0].split('.');
  const entries = Array.from({ length: GAMES }, (_, index) => {
    const id = BigInt.asUintN(64, BigInt(index + 1) * 0x9e3779b97f4a7c15n).toString(16).padStart(16, '0');
    return pattern.map((entry) => entry.map((part) => part.replace(patternId, id)));
  });
  const file = path.join(folder, 'backup.json');
  fs.writeFileSync(file, JSON.stringify({ ...backup, entries: entries.flat().sort(([one], [other]) => (one < other ? -1 : 1)) }));
  return file;
}

async function merge(page, file) {
  await page.evaluate(() => (window.longTasks.length = 0));
  const merging = page.evaluate(() => new Promise((resolve) => {
    const [began, steps] = [performance.now(), new Set()];
    new MutationObserver(() => {
      steps.add(document.querySelector('progress')?.value);
      if (document.body.textContent.includes('is merged')) resolve({ millis: performance.now() - began, steps: steps.size });
    }).observe(document.body, { childList: true, subtree: true, attributes: true, characterData: true });
  }));
  await page.setInputFiles('input[type=file]', file);
  const { millis, steps } = await merging;
  const tasks = await page.evaluate(() => window.longTasks);
  const size = `${(fs.statSync(file).size / 1e6).toFixed(0)} MB`;
  return `${size} in ${(millis / 1000).toFixed(1)} s, ${steps} steps of progress, tasks over 50 ms: [${tasks.join(', ')}]`;
}

/** The milliseconds that each move takes on the page's thread, and until the library has committed it. */
const timeMoves = (page) => page.evaluate(async (moves) => {
  const times = [];
  const turn = (millis) => new Promise((next) => setTimeout(next, millis));
  for (const name of moves) {
    await turn(500);
    const began = performance.now();
    document.querySelector(`[data-square=${name}]`).click();
    const shown = performance.now() - began;
    while (Object.keys(localStorage).some((key) => key.includes('.pending.'))) await turn(0);
    times.push({ shown, committed: performance.now() - began });
  }
  return times;
}, FULL_GAME.match(/../g).slice(0, MOVES_A_ROUND));

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

const backup = await inProfile('pattern', 'pace=0', writeBackup);
console.log(`Merging a backup of ${GAMES} games: ${await inProfile('full', '', (page) => merge(page, backup))}`);
await inProfile('empty', '', () => {});

const samples = { empty: [], full: [] };
for (let round = 0; round < ROUNDS; round += 1) {
  for (const [name, taken] of Object.entries(samples)) {
    await inProfile(name, 'p1=human&p2=human', async (page, ready) => taken.push({ ready }, ...(await timeMoves(page))));
  }
}
for (const [key, title] of [['ready', 'Start-up'], ['shown', 'A move'], ['committed', 'A move, until it is committed']]) {
  const [empty, full] = Object.values(samples).map((taken) => median(taken.flatMap((sample) => sample[key] ?? [])));
  console.log(`${title}: ${empty.toFixed(1)} ms with no games, ${full.toFixed(1)} ms with ${GAMES}: ${(full / empty).toFixed(2)} times`);
}

await inProfile('full', '', async (page) => {
  await button(page, 'Menu').click();
  const began = performance.now();
  await button(page, 'Games').click();
  await page.waitForSelector('.entry');
  console.log(`Opening My games for the first time: ${((performance.now() - began) / 1000).toFixed(1)} s`);
});
fs.rmSync(folder, { recursive: true });
