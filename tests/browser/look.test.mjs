// Sizes, colours and labels, and text that must have room.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FULL_GAME, LAPTOP, PHONE, action, button, fromMenu, open, pickFile, play, sees, tournament } from './harness.mjs';

const box = (page, selector) => page.locator(selector).first().boundingBox();
const isCut = (part) => part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 1;
const follow = (page, link) => page.goto(`${page.url().split('#')[0]}#${link}`);

/**
 * WCAG's contrast ratio.
 * @param {string[]} colours two computed colours, as in `rgb(1, 2, 3)`
 */
function contrast(...colours) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [first, second] = colours.map((colour) => {
    const [red, green, blue] = colour.match(/\d+/g).map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(first / second, second / first);
}

const style = (page, selector, property, pseudo) =>
  page.$eval(selector, (part, [name, which]) => getComputedStyle(part, which)[name], [property, pseudo]);

test('on a large screen the text and the controls grow with the board', async () => {
  const page = await open('', LAPTOP);
  const sizes = async () => [
    (await box(page, '.board')).width,
    (await box(page, '.header > .tool')).height,
    (await box(page, '[data-action]')).height,
    parseFloat(await style(page, '.headline', 'fontSize')),
  ];
  const small = await sizes();
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const [index, size] of (await sizes()).entries()) assert.ok(size / small[index] > 1.35, `size ${index}`);
  assert.equal(await page.$eval('html', isCut), false);
});

for (const colorScheme of ['light', 'dark']) {
  test(`both discs and the gold marks stand out on every board colour in the ${colorScheme} theme`, async () => {
    const page = await open('', { colorScheme });
    await action(page, 'hint').click();
    await page.waitForSelector('.hinted');
    const pieces = [await style(page, '.board .disc', 'backgroundColor'), await style(page, '.board .disc svg', 'fill'), await style(page, '.hinted', 'backgroundColor')];
    const felts = new Set();
    for (const name of ['green', 'blue', 'wood', 'slate']) {
      await page.evaluate((chosen) => (document.documentElement.dataset.board = chosen), name);
      const felt = await style(page, '.grid', 'backgroundColor');
      felts.add(felt);
      for (const piece of pieces) assert.ok(contrast(piece, felt) >= 3, `${piece} on ${name}`);
      assert.ok(contrast(await style(page, '.board', 'color'), await style(page, '.board', 'backgroundColor')) >= 4.5, name);
    }
    assert.equal(felts.size, 4);
  });
}

test("in the dark theme Black's score disc stands out from what is behind it", async () => {
  const page = await open('', { colorScheme: 'dark' });
  const [disc, behind] = await Promise.all([undefined, '::before'].map((pseudo) => style(page, '.token .black', 'backgroundColor', pseudo)));
  assert.ok(contrast(disc, behind) >= 3);
});

test('in Study and Games only the arrows, Back and Menu lack a visible label', async () => {
  const page = await open('', PHONE);
  const screens = { study: '.moves', review: '.mistakes', explorer: '.sources', editor: '.editable' };
  const links = [...Object.entries(screens).map(([view, ready]) => [`view=${view}&moves=f5d6`, ready]), ['view=games', '.tabs']];
  const unlabelled = new Set();
  for (const [link, ready] of links) {
    await follow(page, link);
    await page.waitForSelector(`.deep ${ready}`);
    const names = await page.$$eval('.tool', (tools) => tools.filter((tool) => !tool.innerText).map((tool) => tool.getAttribute('aria-label')));
    names.forEach((name) => unlabelled.add(name));
  }
  unlabelled.delete('Dismiss');
  assert.deepEqual([...unlabelled].sort(), ['Back', 'First', 'Last', 'Menu', 'Next', 'Previous']);
});

test('tic-tac-toe shows its coordinates only where the words name squares', async () => {
  const page = await open('game=tictactoe&p1=human&p2=human');
  const coordinates = page.locator('.coordinates.across');
  await play(page, 'a1');
  assert.equal(await coordinates.isVisible(), false);
  await action(page, 'hint').click();
  await coordinates.waitFor();
  await fromMenu(page, 'Study');
  await page.waitForSelector('.deep .board');
  assert.equal(await coordinates.isVisible(), true);
});

test("a long collection name keeps clear of its count, and the explorer's caption has every filter", async () => {
  const page = await open('', PHONE);
  const name = 'The games of our club championship and its rematches';
  await pickFile(page, 'games.pgn', tournament(3));
  await button(page, 'Import as a collection').click();
  await page.fill('[name=collection]', name);
  await button(page, 'Import').click();
  await page.waitForSelector('.name ~ .pages');
  await fromMenu(page, 'Games', 'Collections');
  await button(page, name).waitFor();
  const [title, count] = [await box(page, '.stage .card b'), await box(page, '.stage .card .note')];
  assert.ok(title.height > 1.5 * 16 && title.y + title.height <= count.y);

  await follow(page, 'view=explorer&player=player1&side=first&year=2025&event=World+championship&result=won');
  await sees(page, 'The player wins');
  assert.equal(await page.$eval('.scroll > .caption', isCut), false);
});

for (const viewport of [PHONE.viewport, { width: 320, height: 568 }, { width: 640, height: 360 }]) {
  test(`the note box stays clear of the toolbar at ${viewport.width}x${viewport.height}`, async () => {
    const page = await open(`view=study&moves=${FULL_GAME}`, { ...PHONE, viewport });
    await button(page, 'Note').tap();
    const [note, toolbar] = [await box(page, 'textarea'), await box(page, '.actions')];
    assert.ok(note.y + note.height <= Math.min(toolbar.y, viewport.height));
  });
}

test('two long names share a phone fairly beside their clocks', async () => {
  const page = await open('p1=human&p2=human&clock=10', PHONE);
  await page.locator('.levels [aria-haspopup]').click();
  await page.fill('[name=first-name]', 'Maximiliane Mustermann');
  await page.fill('[name=second-name]', 'Alexandra');
  await button(page, 'Done').click();
  const [long, short] = await page.locator('.player .name').all();
  assert.equal(await short.evaluate(isCut), false);
  assert.ok((await long.boundingBox()).width >= (await short.boundingBox()).width - 1);
});
