// Short by default. ENDURANCE=full runs 500 games and 20,000 inputs.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FULL_GAME, newContext, open, pieces, reload } from './harness.mjs';

const isFull = process.env.ENDURANCE === 'full';
const GAMES = isFull ? 500 : 12;
const INPUTS = isFull ? 20_000 : 2_000;

/** The monkey is put on each of these in turn, or it would seldom find the deeper ones. */
const STARTS = [
  'view=learn', 'view=lessons', 'view=lesson&name=trap', 'view=ladder', 'view=puzzles&set=easy', 'view=openings',
  'view=profiles', 'view=daily', 'view=repertoire', 'view=trainer', 'view=insights', 'view=practice&topic=opening', 'view=lab&tab=weights',
  'view=lab&depth=4&step=end', 'view=lab&guess=on', 'view=series&games=10', 'p1=easy&p2=step5',
  'p1=human&p2=human', 'view=explorer&source=mine', 'view=editor', 'view=enter', 'view=games', 'view=collections', 'view=stats', 'view=backup',
  'game=othello6&p2=max', 'game=anti&p1=easy&p2=max', 'game=cube&p2=hard', 'view=lesson&name=cube', 'view=lab&game=cube',
  'view=review&game=cube&moves=1a12b11d13a21a44c42c3', 'view=study&game=anti&moves=f5d6',
  ...['study', 'review', 'coach', 'retry', 'print'].map((view) => `view=${view}&moves=${FULL_GAME.slice(0, 24)}`),
];

/** Keeps hold of the wasm's memory. */
function instrument() {
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    window.wasmMemory = instance.exports.memory;
    return instance;
  };
}

const playGames = (page, count) => page.evaluate(async (games) => {
  const stage = document.querySelector('[data-state]');
  for (let game = 0; game < games; game += 1) {
    document.querySelector('[data-action=reset]').click();
    await new Promise((done) => {
      const observer = new MutationObserver(() => stage.dataset.state === 'over' && done(observer.disconnect()));
      observer.observe(stage, { attributes: true });
    });
  }
}, count);

test(`${GAMES} auto games leave memory, listeners and workers flat`, async (t) => {
  const context = await newContext({ prepare: instrument, reducedMotion: 'reduce' });
  const page = await open('game=othello&p1=easy&p2=medium&pace=0&seed=1', { context });
  const devtools = await context.newCDPSession(page);
  const measure = async () => {
    // Removed nodes are held until the next frame has been drawn.
    for (let round = 0; round < 3; round += 1) {
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
      await devtools.send('HeapProfiler.collectGarbage');
    }
    const { nodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
    const { usedSize } = await devtools.send('Runtime.getHeapUsage');
    const [wasm, stored] = await page.evaluate(() => [window.wasmMemory.buffer.byteLength, localStorage.length]);
    return { nodes, listeners: jsEventListeners, workers: page.workers().length, heap: usedSize, wasm, stored };
  };
  await playGames(page, 3);
  const before = await measure();
  await playGames(page, GAMES);
  const after = await measure();
  t.diagnostic(JSON.stringify({ before, after }));
  assert.deepEqual([after.listeners, after.stored], [before.listeners, before.stored]);
  assert.ok(after.workers <= 3, 'one for the library, one for the players, and one for the forecast');
  assert.ok(after.nodes < before.nodes + 200, 'the DOM differs by no more than two games can');
  assert.ok(after.heap < before.heap + 500_000);
  assert.ok(after.wasm <= before.wasm + 2 * 65_536);
});

/** Runs in the page. Returns the headings that it met, and throws at the first illegal position. */
async function monkey({ seed, inputs, game, starts }) {
  let state = seed;
  const random = (below) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
  const pick = (items) => items[random(items.length)];
  const keys = [...'acdf1345slmwpurtnivjkk,.? ', 'Enter', 'Escape', 'Home', 'End', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
  const texts = [game, `${game}\n${game}`, 'f5d6a1', 'b2a1', '<b>'];
  const headings = new Set();

  for (let input = 0; input < inputs; input += 1) {
    if (input % 50 === 0) {
      history.replaceState(null, '', '#');
      location.hash = `game=othello&${starts[(seed * inputs + input) / 50 % starts.length]}&pace=0&lang=en`;
      await new Promise((next) => addEventListener('hashchange', () => setTimeout(next, 100), { once: true }));
      headings.add(document.querySelector('h1').textContent);
    }
    const scope = document.querySelector('dialog[open]') ?? document;
    const kind = random(100);
    if (kind < 25) {
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: pick(keys), bubbles: true }));
    } else if (kind < 26) {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pick(texts));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    } else if (kind < 50 && scope.querySelector('[name=profile-name]')) {
      const field = scope.querySelector('[name=profile-name]');
      field.value = pick(['', '<b>', `player${random(100)}`, `player${random(100)}`]);
      field.dispatchEvent(new Event('input', { bubbles: true }));
      field.form.querySelector('button').click();
    } else if (kind < 36 && scope.querySelector('select')) {
      const list = pick([...scope.querySelectorAll('select')]);
      list.selectedIndex = random(list.length);
      list.dispatchEvent(new Event('change', { bubbles: true }));
    } else {
      const selector = kind < 45 ? '.cell.playable' : kind < 52 ? '.cell, .moves button, .graph span, .tree-node' : 'button:not([tabindex])';
      const target = pick([...scope.querySelectorAll(selector)]);
      target?.focus();
      target?.click();
    }
    // Lets workers and timers have their say.
    await new Promise((next) => setTimeout(next, random(10) ? 0 : 30));

    scope.querySelectorAll('h1, h2').forEach((heading) => headings.add(heading.textContent));
    if (document.querySelector('[data-action]')) {
      const count = (piece) => document.querySelectorAll(`[data-piece=${piece}]`).length;
      if (Math.abs(count('x') - count('o')) > 1) throw new Error(`input ${input}: the marks are out of step`);
      const sizes = count('black') + count('white') ? [36, 64] : [9, 64];
      if (!sizes.includes(document.querySelectorAll('[data-square]').length)) {
        throw new Error(`input ${input}: the board is not whole`);
      }
    }
  }
  return [...headings];
}

/** Stops the computer and leaves any screen, so that the board shows the saved game. */
async function comeToRest(page) {
  await page.evaluate(() => {
    document.querySelector('dialog').close();
    location.hash = 'pace=0';
  });
  await page.waitForSelector('[data-action]');
  await page.evaluate(() => document.querySelector('[data-action=auto][aria-pressed=true]')?.click());
  await page.waitForSelector('[data-state]:not([data-state=thinking]) .status');
  // What another profile has left pending waits until that is chosen again.
  await page.waitForFunction(() => {
    const prefix = `crossflip-${sessionStorage['crossflip-profiles.tab']}`.replace('-00000000', '');
    return !Object.keys(localStorage).some((key) => key.startsWith(`${prefix}.pending.`));
  });
}

/** A game's clock runs until the page is left, and may be saved at any moment. */
const storedApartFromClocks = (page) => page.evaluate(() => Object.fromEntries(
  Object.entries(localStorage).map(([key, value]) => [key, value.replace(/"(left":\[\d+,\d+\]|used":\d+)/g, '')])));

test(`${INPUTS} random clicks and keys give no panic, illegal position or lost save`, async (t) => {
  const prepare = () => {
    // The monkey's clicks are no user gesture, so the browser would refuse these anyway.
    HTMLInputElement.prototype.click = () => {};
    HTMLAnchorElement.prototype.click = () => {};
  };
  const page = await open('pace=0', { prepare, reducedMotion: 'reduce' });
  const headings = new Set();
  for (let seed = 1; seed <= INPUTS / 500; seed += 1) {
    (await page.evaluate(monkey, { seed, inputs: 500, game: FULL_GAME, starts: STARTS })).forEach((heading) => headings.add(heading));
    await comeToRest(page);
    const board = await pieces(page);
    const saved = await storedApartFromClocks(page);
    await reload(page);
    // Loading replays every saved move by the rules, and warns of any game that breaks them.
    assert.equal(await page.locator('.notice.warning').count(), 0);
    assert.deepEqual(await pieces(page), board);
    assert.deepEqual(await storedApartFromClocks(page), saved);
  }
  t.diagnostic([...headings].sort().join(', '));
  assert.ok(['Series', 'How it thinks', 'Insights', 'Openings', 'Daily puzzle'].every((heading) => headings.has(heading)));
});
