// The lab's tree under a mouse and fingers, a series on real workers, the clock, and a game by link.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, button, newContext, open, pieceCount, pieces, play, reload, sees, until } from './harness.mjs';
import { siteFiles, startHost } from './host.mjs';

async function openTree(options) {
  const page = await open('view=lab&game=othello&moves=f5d6&depth=4&step=end', options);
  await page.waitForSelector('[data-state=human] rect.cut');
  const { x, y, width, height } = await page.locator('[data-pannable]').boundingBox();
  return { page, x: x + width / 2, y: y + height / 2 };
}

/** The left edge and width of every bar that is in view. */
const bars = (page) => page.$$eval('[data-pannable] rect', (all) =>
  all.map((bar) => ['x', 'width'].map((name) => bar.getAttribute(name)).join()));
const inspected = (page) => page.locator('.inspector').textContent();

test('the wheel zooms the tree, a drag pans it and selects nothing, and a click selects', async () => {
  const { page, x, y } = await openTree();
  const [whole, first] = [await bars(page), await inspected(page)];
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -500);
  await button(page, 'The whole tree').click({ trial: true });
  const zoomed = await bars(page);
  assert.ok(zoomed.length < whole.length / 2);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 100, y, { steps: 4 });
  await page.mouse.up();
  assert.notDeepEqual(await bars(page), zoomed);
  assert.equal(await inspected(page), first);
  await page.mouse.click(x, y);
  assert.notEqual(await inspected(page), first);
  await button(page, 'The whole tree').click();
  assert.deepEqual(await bars(page), whole);
});

test('two fingers zoom the tree, and not the page', async () => {
  const { page, x, y } = await openTree(PHONE);
  const [whole, devtools] = [await bars(page), await page.context().newCDPSession(page)];
  const touch = (type, apart) => devtools.send('Input.dispatchTouchEvent', {
    type, touchPoints: apart ? [{ x: x - apart, y, id: 0 }, { x: x + apart, y, id: 1 }] : [],
  });
  await touch('touchStart', 40);
  for (const apart of [60, 80, 100, 120]) await touch('touchMove', apart);
  await touch('touchEnd');
  await button(page, 'The whole tree').click({ trial: true });
  assert.ok((await bars(page)).length < whole.length / 1.5);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
});

test('a series gives the same games after a reload, and one opens in Study', async () => {
  const page = await open('view=series&game=othello&p1=minimax_depth.2&p2=step4&games=10');
  const run = async () => {
    await button(page, 'Start').click();
    await page.waitForSelector('[data-state=over] .entry >> nth=9');
    return page.$$eval('[data-game]', (rows) => rows.map((row) => row.dataset.game));
  };
  const games = await run();
  await sees(page, '95% interval');
  await reload(page);
  assert.deepEqual(await run(), games);
  await page.locator('.entry').nth(3).click();
  await page.waitForSelector(`[data-move="${games[3]}"]`);
});

test('a clock that runs out ends the game, also after a reload', async () => {
  const context = await newContext();
  await context.clock.install();
  const page = await open('', { context });
  for (const name of ['More', 'Friend']) await button(page, name).click();
  await page.getByLabel('Clock').selectOption('1 min');
  await button(page, 'Done').click();
  await play(page, 'f5');
  await context.clock.runFor(61_000);
  await until(page, 'over');
  await reload(page);
  await sees(page, 'White ran out of time');
});

test('a hosted game goes to a friend and back through the share sheet', async (t) => {
  const address = (await startHost(t)).publish('/crossflip/', siteFiles());
  const prepare = () => {
    navigator.share = async ({ url }) => { window.shared = url; };
  };
  const send = async (page) => {
    await button(page, 'Send the link').click();
    return (await page.waitForFunction(() => window.shared)).jsonValue();
  };
  const [ann, bo] = [await open('', { prepare, address }), await open('', { prepare, address })];
  for (const name of ['More', 'By link', 'Done']) await button(ann, name).click();
  await play(ann, 'f5');
  await bo.goto(await send(ann));
  await bo.waitForSelector('[data-square=f5][data-piece=black]');
  await sees(bo, 'Your turn');
  assert.equal(await bo.locator(':focus-visible').count(), 0);
  await play(bo, 'd6');
  await ann.goto(await send(bo));
  await sees(ann, 'Your turn');
  assert.deepEqual([await pieces(ann), await pieceCount(ann)], [await pieces(bo), 6]);
});

test('a weight that is typed out of range is not set, and unsaved weights outlast a change of player', async () => {
  const page = await open('view=lab&game=othello&tab=weights');
  const [field, players] = [page.locator('[name="dial1"]'), page.getByLabel('Your players')];
  const corner = () => page.locator('[data-square="a1"] .heat').textContent();
  await field.selectText();
  await field.pressSequentially('1000');
  await page.getByRole('alert').filter({ hasText: 'whole number' }).waitFor();
  assert.equal(await corner(), '+90');

  await field.selectText();
  await field.pressSequentially('33');
  await players.selectOption('Medium');
  assert.equal(await corner(), '+90');
  await players.selectOption('Minimax 2 (not saved)');
  assert.equal(await corner(), '+33');
});
