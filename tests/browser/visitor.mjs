// What a visitor does with dist/site on a host.
import assert from 'node:assert/strict';
import { open, pieceCount, until } from './harness.mjs';

export const FOLDER = '/games/cross%20flip/';
export const AGAINST_EXPERT = 'game=othello&p2=expert&pace=0';

export const isData = (name) => /engine-\w+\.bin$/.test(name);

/** Opens the site and waits until its own service worker has taken over. */
export async function visit(address, link, options) {
  const page = await open(link, { address, ...options });
  const script = new URL('service-worker.js', address).href;
  await page.waitForFunction((own) => navigator.serviceWorker.controller?.scriptURL === own, script);
  return page;
}

/** Takes the host away, and the browser's HTTP cache, which could stand in for it. */
export async function cutOff(host, page) {
  host.isDown = true;
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

/** Expert has no way to answer but from a worker. */
export async function exchangeMoves(page) {
  const before = await pieceCount(page);
  await page.locator('.cell.playable').first().click();
  await until(page, 'human');
  assert.equal(await pieceCount(page), before + 2);
}
