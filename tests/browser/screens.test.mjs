// Checks of every screen and sheet. A tour is slow, so each makes all of its checks at every stop.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import axe from 'axe-core';
import { LAPTOP, PHONE, open } from './harness.mjs';
import { tour } from './screens.mjs';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const SMALL_PHONE = { width: 320, height: 568 };
const SMALL_PHONE_ON_ITS_SIDE = { width: 568, height: 320 };

async function setSize(page, viewport, textSize) {
  await page.setViewportSize(viewport);
  await page.waitForFunction((height) => screen.height === height, viewport.height);
  await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize);
}

async function axeViolations(page) {
  const { violations } = await page.evaluate((runOnly) => window.axe.run({ runOnly, preload: false, resultTypes: ['violations'] }), WCAG_22_AA);
  return violations.map(({ id, nodes }) => `${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`);
}

const sidewaysScrolling = (page) => page.$$eval('html, .column, .scroll, .content, .choices-list', (parts, width) => parts
  .filter((part) => part.scrollWidth > Math.min(width, part.clientWidth) + 1)
  .map((part) => `${part.className || 'the page'} scrolls sideways`), page.viewportSize().width);

/** The tour is made at the `cramped` size. With a `roomy` one, each screen is also enlarged to that for axe. */
const TOURS = [
  {
    name: 'in English: no screen scrolls sideways at 320 px and 200% text size, and axe passes each on a light phone',
    language: 'en', colorScheme: 'light', cramped: [SMALL_PHONE, '200%'], roomy: [PHONE.viewport, '100%'],
  },
  {
    name: 'in German: no screen scrolls sideways at 320 px, and axe passes each on a dark laptop',
    language: 'de', colorScheme: 'dark', cramped: [SMALL_PHONE, '100%'], roomy: [LAPTOP.viewport, '100%'], hasMouse: true,
  },
  {
    name: 'in Indonesian: no screen scrolls sideways on a phone on its side at 200% text size',
    language: 'id', colorScheme: 'light', cramped: [SMALL_PHONE_ON_ITS_SIDE, '200%'],
  },
];

for (const { name, language, colorScheme, cramped, roomy, hasMouse } of TOURS) {
  test(name, async () => {
    const page = await open(`lang=${language}`, { ...(hasMouse ? LAPTOP : PHONE), colorScheme, reducedMotion: 'reduce' });
    await page.evaluate(axe.source);
    await setSize(page, ...cramped);
    const found = [];
    await tour(page, async (screen) => {
      const faults = await sidewaysScrolling(page);
      if (roomy) {
        await setSize(page, ...roomy);
        faults.push(...(await sidewaysScrolling(page)), ...(await axeViolations(page)));
        await setSize(page, ...cramped);
      }
      found.push(...faults.map((fault) => `${screen}: ${fault}`));
    });
    assert.deepEqual(found, []);
  });
}
