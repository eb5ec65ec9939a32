// 6x6 Othello, anti-Othello and the cube in the built page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { LAPTOP, PHONE, open, pieces, play, playToTheEnd, said, sees, square, until } from './harness.mjs';

const FRIENDS = 'game=cube&p1=human&p2=human';

test('Max wins the small board as White by at least 20 to 16', async () => {
  const page = await open('game=othello6&p1=human&p2=max&pace=0');
  await playToTheEnd(page);
  await sees(page, 'Max wins');
  const discs = Object.values(await pieces(page));
  assert.ok(discs.filter((disc) => disc === 'black').length <= 16);
});

test("analysis of the small board's start is exact at once, from the stored openings", async () => {
  const page = await open('view=study&game=othello6&analyse=on');
  await page.waitForSelector('.score');
  assert.deepEqual(await page.locator('.score').allTextContents(), ['−4', '−4', '−4', '−4']);
});

test('one worker plays Max in anti-Othello and then in Othello', async () => {
  const page = await open('game=anti&p1=human&p2=max&pace=0&moves=f5d6c5f6e7f4g5');
  await page.waitForSelector('[data-flipped]');
  await page.goto(page.url().replace(/#.*/, '#game=othello&p1=human&p2=max&pace=0&moves=f5'));
  await page.waitForFunction(() => document.querySelectorAll('.disc[class*=white]').length >= 3);
  await until(page, 'human');
  assert.equal(Object.keys(await pieces(page)).length, 6);
});

/** The middle of each cell, and the cell that a press there would reach. */
const cells = (page) => page.$$eval('[data-square]', (all) => all.map((cell) => {
  const { x, y, width, height } = cell.getBoundingClientRect();
  const middle = [x + width / 2, y + height / 2];
  return { name: cell.dataset.square, middle, width, height, reached: document.elementFromPoint(...middle).dataset.square };
}));

for (const [device, options] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
  test(`on a ${device}, every cell of the cube can be pressed, and the winning line runs through its cells`, async () => {
    const page = await open(`${FRIENDS}&moves=1a11b12b21c13c31d1`, options);
    const all = await cells(page);
    assert.deepEqual(all.map((cell) => cell.reached), all.map((cell) => cell.name));
    const [top, below] = ['1a1', '2a1'].map((name) => all.find((cell) => cell.name === name));
    if (options === PHONE) assert.ok(top.width >= 36 && top.height >= 36 && top.middle[1] === below.middle[1]);
    else assert.ok(top.middle[0] === below.middle[0] && top.middle[1] < below.middle[1], 'the layers are stacked');

    await play(page, '4d4');
    const line = page.locator('.cube-lines.won .line:visible');
    await line.waitFor();
    const isOnLine = await line.evaluate((path) => [...document.querySelectorAll('.cell.winning')].map((cell) => {
      const { x, y, width, height } = cell.getBoundingClientRect();
      return path.isPointInStroke(new DOMPoint(x + width / 2, y + height / 2).matrixTransform(path.getScreenCTM().inverse()));
    }));
    assert.deepEqual(isOnLine, [true, true, true, true]);
    assert.match(await line.getAttribute('class'), /stacked/, 'a line through the layers is shown straight');
  });
}

test('pointing at a cell or focusing it shows the lines through it', async () => {
  const page = await open(FRIENDS);
  const linesShown = async () => (await page.locator('.cube-lines.through .line:visible').getAttribute('d')).split('M').length - 1;
  assert.equal(await page.locator('.cube-lines:visible').count(), 0);
  await square(page, '2b2').hover();
  assert.equal(await linesShown(), 7);
  await page.mouse.move(0, 0);
  await square(page, '1a1').focus();
  await page.keyboard.press('PageDown');
  assert.equal(await linesShown(), 4);
  await page.keyboard.press('Enter');
  assert.match(await said(page), /X played 2a1/);
});
