// Measures what src/rehearsal.rs saves at the first tap: node tests/browser/first-tap-benchmark.mjs.
// It asserts nothing. It counts the CPU time of the page's thread, which a busy machine hardly changes.
import { chromium } from 'playwright-core';
import { PAGE, PHONE, square } from './person.mjs';
import { findProgram } from './programs.mjs';

const ROUNDS = 9;
/** About how long a person looks at the board before the first move. */
const LOOKING_MS = 2_500;

/** Runs in the page. Only the worker that is named "library" rehearses, so this drops the names. */
function preventRehearsal() {
  window.Worker = new Proxy(Worker, { construct: (Original, [script]) => new Original(script) });
}

/** Each tap gets a new browser, which has compiled nothing yet. */
async function firstTapMillis(rehearses) {
  const browser = await chromium.launch({ executablePath: findProgram('CHROMIUM', 'chromium') });
  const page = await browser.newPage({ ...PHONE, locale: 'en-GB' });
  if (!rehearses) await page.addInitScript(preventRehearsal);
  await page.goto(`${PAGE}#p1=human&p2=medium&pace=600000`);
  const { x, y, width, height } = await square(page, 'd3').boundingBox();
  await page.waitForTimeout(LOOKING_MS);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.waitForSelector('[data-square=d3][data-piece=black]');
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await browser.close();
  return traceEvents.filter((event) => event.name === 'EventDispatch').reduce((sum, event) => sum + (event.tdur ?? 0), 0) / 1000;
}

const times = new Map([[true, []], [false, []]]);
for (let round = 0; round < ROUNDS; round += 1) {
  for (const [rehearses, millis] of times) millis.push(await firstTapMillis(rehearses));
}
for (const [rehearses, millis] of times) {
  const sorted = millis.sort((a, b) => a - b).map((each) => each.toFixed(1));
  console.log(`${rehearses ? 'With' : 'Without'} the rehearsal: median ${sorted[(ROUNDS - 1) / 2]} ms, from ${sorted[0]} to ${sorted.at(-1)}`);
}
