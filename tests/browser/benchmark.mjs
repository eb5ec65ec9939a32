// Measures the built page: node tests/browser/benchmark.mjs [WORD]. It asserts nothing.
// With a word, it takes only the measurements that have it in their names.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { FULL_GAME, PAGE, PHONE, button, reviewIsComplete, tournament, until } from './person.mjs';
import { findProgram } from './programs.mjs';

const browser = await chromium.launch({ executablePath: findProgram('CHROMIUM', 'chromium') });

/** Times every job from its sending to its last reply, and notes tasks of 50 ms or more. */
function instrument() {
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: 'longtask' });
  window.jobTimes = new Map();
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function timed(message) {
    const sent = performance.now();
    // The fourth part of a job names its worker, and number 9 keeps the library.
    if (message[3] !== 9) this.addEventListener('message', ({ data }) => data[0] === message[0] && window.jobTimes.set(data[0], performance.now() - sent));
    postMessage.call(this, message);
  };
}

async function measure(name, link, work) {
  if (!name.includes(process.argv[2] ?? '')) return;
  const context = await browser.newContext({ ...PHONE, locale: 'en-GB' });
  context.setDefaultTimeout(300_000);
  await context.addInitScript(instrument);
  const page = await context.newPage();
  await page.goto(`${PAGE}#${link}`);
  await page.waitForSelector('[data-state]');
  const ready = await page.evaluate(() => {
    window.longTasks.length = 0;
    return performance.now();
  });
  console.log(`${name}: ${await work(page, ready)}`);
  await context.close();
}

async function seconds(work) {
  const began = performance.now();
  await work();
  return `${((performance.now() - began) / 1000).toFixed(1)} s`;
}

async function longTasks(page) {
  const tasks = await page.evaluate(() => window.longTasks);
  return `${tasks.length} tasks over 50 ms${tasks.length ? ` (${tasks.join(', ')} ms)` : ''}`;
}

console.log(`Chromium ${browser.version()}, ${os.availableParallelism()} cores, load ${os.loadavg()[0].toFixed(1)}`);

await measure('Board ready', '', (_, ready) => `${Math.round(ready)} ms after navigation`);

async function slowestMove(page) {
  // The forecast's searches would be timed too.
  await button(page, 'Watching').click();
  await page.getByRole('switch', { name: 'Show who is ahead' }).click();
  await button(page, 'Done').click();
  await until(page, 'over');
  await page.evaluate(() => window.jobTimes.clear());
  for (let game = 0; game < 10; game += 1) await button(page, 'Play again').click();
  await until(page, 'over');
  return `${Math.round(await page.evaluate(() => Math.max(...window.jobTimes.values())))} ms`;
}

for (const game of ['othello', 'othello6', 'anti', 'cube']) {
  await measure(`Hard's slowest move in 10 games against itself, in ${game}`, `game=${game}&p1=hard&p2=hard&pace=0&seed=1`, slowestMove);
}

/** The costliest position that the engine's example `small_board` finds. */
const HARDEST_SMALL_BOARD = '-------OOOO--OXXO--OXXO---XOX------XX';
await measure("Max's slowest move on 6x6, with loading the engine", `game=othello6&p1=max&p2=max&pace=0&start=${HARDEST_SMALL_BOARD}`, async (page, ready) => {
  await page.waitForSelector('.cell.last');
  return `${Math.round(await page.evaluate(() => performance.now()) - ready)} ms`;
});

await measure('Review of a 60-move game', `moves=${FULL_GAME}`, (page) => seconds(async () => {
  await page.keyboard.press('v');
  await reviewIsComplete(page);
}));

await measure('A series of 100 games, Medium against Easy', 'view=series&p1=medium&p2=easy&games=100&seed=1', (page) => seconds(async () => {
  await button(page, 'Start').click();
  await page.waitForSelector('[data-state=over] .entry');
}));

for (const count of [3_000, 30_000]) {
  await measure(`Opening a PGN file of ${count} games`, '', async (page) => {
    const file = path.join(os.tmpdir(), `crossflip-${count}.pgn`);
    fs.writeFileSync(file, tournament(count));
    await page.setInputFiles('input[type=file]', file);
    await page.waitForFunction(() => document.querySelector('.listing'));
    fs.rmSync(file);
    const [millis] = await page.evaluate(() => [...window.jobTimes.values()]);
    return `${(millis / 1000).toFixed(2)} s, ${await longTasks(page)}`;
  });
}

const PAINTING = ['PrePaint', 'Paint', 'Layerize', 'Commit'];
const OURS = ['EventDispatch', 'FunctionCall', 'TimerFire', 'RunMicrotasks', 'UpdateLayoutTree', 'Layout'];

/** Each task of the page's thread, as its milliseconds in script, style and layout, in painting, and in all. */
function tasksIn(trace) {
  const events = JSON.parse(trace).traceEvents;
  const { pid, tid } = events.find((event) => event.name === 'Layout');
  const own = events.filter((event) => event.pid === pid && event.tid === tid && event.dur);
  const isWithin = (inner, outer) => inner !== outer && inner.ts >= outer.ts && inner.ts + inner.dur <= outer.ts + outer.dur;
  const [ours, paints] = [OURS, PAINTING].map((names) => own.filter((event) => names.includes(event.name)));
  const millisIn = (task, candidates) => {
    const parts = candidates.filter((part) => isWithin(part, task));
    const outermost = parts.filter((part) => !parts.some((other) => isWithin(part, other) && other.dur > part.dur));
    return outermost.reduce((sum, part) => sum + part.dur, 0) / 1000;
  };
  return own.filter((event) => event.name === 'RunTask')
    .map((task) => ({ ours: millisIn(task, ours), painting: millisIn(task, paints), whole: task.dur / 1000 }));
}

function summary(millis) {
  return `${millis.filter((each) => each > 50).length} over 50 ms, the longest ${Math.round(millis.reduce((most, each) => Math.max(most, each)))} ms`;
}

await measure('A game against Max with the CPU throttled 4x', 'p1=human&p2=max', async (page) => {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
  // The driver's own searches of the page would count as the page's tasks, so a finger plays.
  for (;;) {
    const target = await page.evaluate(() => new Promise((found) => {
      const look = () => {
        const { state } = document.querySelector('[data-state]').dataset;
        const control = document.querySelector('.cell.playable, [data-action=pass][aria-disabled=false]');
        if (state === 'thinking') setTimeout(look, 100);
        else found(control?.getBoundingClientRect().toJSON());
      };
      setTimeout(look, 100);
    }));
    if (!target) break;
    await page.touchscreen.tap(target.x + target.width / 2, target.y + target.height / 2);
  }
  const tasks = tasksIn(await browser.stopTracing());
  const [ours, painting, whole] = ['ours', 'painting', 'whole'].map((part) => summary(tasks.map((task) => task[part])));
  return `script, style and layout ${ours}; paint ${painting}; whole tasks ${whole}`;
});

await browser.close();
