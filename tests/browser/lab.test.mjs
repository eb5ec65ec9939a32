// The lab's tree under a mouse and fingers, a series on real workers, the clock, and a game by link.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PHONE, button, newContext, open, pieceCount, pieces, play, reload, sees, until } from './harness.mjs';
import { siteFiles, startHost } from './host.mjs';

async function openTree(options) {
  const page = await open('view=lab&game=othello&moves=f5d6&depth=4&step=end', options);
  await page.waitForSelector('[data-state=human] .tree-node.cut');
  const { x, y, width, height } = await page.locator('[data-pannable]').boundingBox();
  return { page, x: x + width / 2, y: y + height / 2 };
}

/** The place and size of every node that is in view. */
const places = (page) => page.$$eval('.tree-node', (all) => all.map((node) => node.getAttribute('style')));
const inspected = (page) => page.locator('.inspector').textContent();

/** For each visited position: its value as an attribute and as text, and how its board and value are drawn. */
const cards = (page) => page.$$eval('[data-node]', (all) => all.map((node) => {
  const [board, value] = [node.querySelector('.miniature'), node.querySelector('b')];
  const { left, top, right, bottom } = node.getBoundingClientRect();
  return {
    attribute: node.getAttribute('data-value'), text: value?.textContent, left, top, right, bottom,
    board: board?.getBoundingClientRect().width ?? 0, type: value ? parseFloat(getComputedStyle(value).fontSize) : 0,
  };
}));

test('a small tree has the whole width, and every board and value is readable and uncovered', async () => {
  const classroom = { viewport: { width: 1920, height: 1080 } };
  for (const [link, options, count, leastBoard, leastType] of [
    ['game=othello&moves=f5d6c3d3c4&depth=2&pruning=off', classroom, 61, 40, 16],
    ['game=othello&moves=f5&depth=3&order=board', classroom, 62, 40, 14],
    ['game=tictactoe&moves=a1c1b2c3b3&depth=9&order=board', classroom, 19, 56, 20],
    ['game=tictactoe&moves=a1b1c1a2c2b2&depth=9&pruning=off', PHONE, 11, 28, 11],
  ]) {
    const page = await open(`view=lab&${link}&step=end`, options);
    await page.waitForSelector('[data-value]');
    const [all, frame] = [await cards(page), await page.locator('.tree').boundingBox()];
    assert.equal(all.length, count);
    assert.ok(frame.width > 0.95 * page.viewportSize().width);
    for (const [index, card] of all.entries()) {
      const about = `${link}: ${JSON.stringify(card)}`;
      assert.ok(card.attribute === card.text && card.board >= leastBoard && card.type >= leastType, about);
      assert.ok(card.left >= frame.x && card.right <= frame.x + frame.width && card.bottom <= frame.y + frame.height, about);
      const overlaps = (other) => other.left < card.right && card.left < other.right && other.top < card.bottom - 1 && card.top < other.bottom - 1;
      assert.ok(!all.slice(0, index).some(overlaps), about);
    }
  }
});

test('the keyboard chooses an example, steps through it and walks down the tree', async () => {
  const page = await open('view=lab&game=tictactoe');
  await button(page, 'With cuts').press('Enter');
  await sees(page, 'Positions: 19');
  await button(page, 'First').press('Enter');
  await page.keyboard.press('ArrowRight');
  await page.locator('.pseudocode [aria-current]', { hasText: 'next position' }).waitFor();
  await button(page, 'Last').press('Enter');
  await button(page, 'c2: +1').press('Enter');
  await page.waitForSelector('.tree-node.active[data-value="+1"] small:text("c2")');
  assert.equal(await page.locator(':focus').textContent(), 'c2: +1');
});

test('the wheel zooms the tree, a drag pans it and selects nothing, and a click selects', async () => {
  const { page, x, y } = await openTree();
  const [whole, first] = [await places(page), await inspected(page)];
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -500);
  await button(page, 'The whole tree').click({ trial: true });
  const zoomed = await places(page);
  assert.ok(zoomed.length < whole.length / 2);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x - 100, y, { steps: 4 });
  await page.mouse.up();
  assert.notDeepEqual(await places(page), zoomed);
  assert.equal(await inspected(page), first);
  await page.locator('[data-value] .miniature').last().click();
  assert.notEqual(await inspected(page), first);
  await button(page, 'The whole tree').click();
  assert.deepEqual(await places(page), whole);
});

test('two fingers zoom the tree, and not the page', async () => {
  const { page, x, y } = await openTree(PHONE);
  const [whole, devtools] = [await places(page), await page.context().newCDPSession(page)];
  const touch = (type, apart) => devtools.send('Input.dispatchTouchEvent', {
    type, touchPoints: apart ? [{ x: x - apart, y, id: 0 }, { x: x + apart, y, id: 1 }] : [],
  });
  await touch('touchStart', 40);
  for (const apart of [60, 80, 100, 120]) await touch('touchMove', apart);
  await touch('touchEnd');
  await button(page, 'The whole tree').click({ trial: true });
  assert.ok((await places(page)).length < whole.length / 1.5);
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
