// Measures a first visit to dist/site on slow 4G: node tests/browser/slow-network-benchmark.mjs.
// It asserts nothing.
import { gzipSync } from 'node:zlib';
import { chromium } from 'playwright-core';
import { siteFiles, startHost } from './host.mjs';
import { LAUNCH_OPTIONS } from './launch-options.mjs';
import { PHONE } from './person.mjs';

const ROUNDS = 5;
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

/**
 * Runs in the page, and notes when the splash has faded in and when the game can be played.
 * The browser's "first contentful paint" misses content that starts out transparent.
 */
function watch() {
  window.times = {};
  addEventListener('animationend', ({ target }) => target.id === 'splash' && (window.times.splash = performance.now()));
  new MutationObserver(() => document.querySelector('[data-state]') && (window.times.playable ??= performance.now()))
    .observe(document, { childList: true, subtree: true });
}

/** @param {string} address */
async function firstVisit(address) {
  const browser = await chromium.launch(LAUNCH_OPTIONS);
  const page = await browser.newPage({ ...PHONE, locale: 'en-GB' });
  await page.addInitScript(watch);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_4G);
  await page.goto(address, { waitUntil: 'commit' });
  await page.waitForSelector('[data-state]');
  const times = await page.evaluate(() => window.times);
  await browser.close();
  return times;
}

const cleanUps = [];
const host = await startHost({ after: (cleanUp) => cleanUps.push(cleanUp) });
const gzipped = gzipSync(siteFiles()['index.html']);
host.intercept = (name, response) =>
  name === '' && response.writeHead(200, { 'Content-Type': 'text/html', 'Content-Encoding': 'gzip' }).end(gzipped);
const address = host.publish('/', siteFiles());

const visits = [];
for (let round = 0; round < ROUNDS; round += 1) visits.push(await firstVisit(address));
console.log(`The page is ${Math.round(gzipped.length / 1000)} KB gzipped.`);
for (const [name, label] of [['splash', 'The board and the progress bar are shown'], ['playable', 'The game can be played']]) {
  const sorted = visits.map((times) => Math.round(times[name])).sort((a, b) => a - b);
  console.log(`${label}: median ${sorted[(ROUNDS - 1) / 2]} ms, from ${sorted[0]} to ${sorted.at(-1)}`);
}
cleanUps.forEach((cleanUp) => cleanUp());
