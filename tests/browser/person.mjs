// What a person does with the built page, and what they see of it.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

export const root = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '../..');
export const PAGE = pathToFileURL(path.join(root, 'www/index.html')).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 768 } };

/** Black wipes White out with e3. */
export const BEFORE_WIPE_OUT = 'f5d6c5f6e7f4g5e6';

/** Sixty moves of Easy against Medium. */
export const FULL_GAME = 'c4c5f6d3c6b6d2d6c7e3c3c1a7b4f2f3b2f4g2c8d1e1b5h1g3a1b7h3h2a8b3a3e2g5b8e6f5e7g6d7h5h4c2h6d8e8h7h8g4f7g7b1a2a5a4f8g8g1a6f1';

export async function reload(page) {
  await page.reload();
  await page.waitForSelector('[data-state]');
}

export const square = (page, name) => page.locator(`[data-square="${name}"]`);
export const action = (page, name) => page.locator(`[data-action="${name}"]`);
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const state = (page) => page.getAttribute('[data-state]', 'data-state');
export const until = (page, ...states) =>
  page.waitForSelector(states.map((name) => `[data-state="${name}"]`).join());
export const said = (page) => page.locator('.stage [role="status"]').textContent();
export const sees = (page, text) =>
  page.locator(':is(.column, .sheet, .players, .header, .obstacle):visible').filter({ hasText: text }).first().waitFor();

/** The pieces by square, as in `{ d4: 'white' }`. */
export const pieces = (page) => page.$$eval('[data-square]:not([data-piece="none"])', (cells) =>
  Object.fromEntries(cells.map((cell) => [cell.dataset.square, cell.dataset.piece])));
export const pieceCount = async (page) => Object.keys(await pieces(page)).length;

/** The name of a cell of the cube begins with its layer. */
export async function play(page, moves) {
  for (const name of moves.match(/^\d/.test(moves) ? /.../g : /../g)) await square(page, name).click();
}

/** Opens the menu, and presses each of the controls in turn. */
export async function fromMenu(page, item, ...onward) {
  await button(page, 'Menu').click();
  await button(page.locator('dialog'), item).click();
  for (const name of onward) await button(page, name).click();
}

/** Plays the first legal move, or passes, until the game is over. */
export async function playToTheEnd(page) {
  for (;;) {
    await until(page, 'human', 'over');
    if ((await state(page)) === 'over') return;
    await page.locator('.cell.playable, [data-action="pass"][aria-disabled="false"]').first().click();
  }
}

/** Tries each legal move in turn until the puzzle is over. */
export async function solvePuzzle(page) {
  for (let tries = 0; ; tries += 1) {
    await until(page, 'human', 'over');
    if ((await state(page)) === 'over') return;
    const moves = page.locator('.cell.playable');
    await moves.nth(tries % (await moves.count())).click();
  }
}

/** Played, won, lost, drawn and with help. */
export async function statistics(page, game, level) {
  await fromMenu(page, 'Games', 'Statistics');
  await page.waitForSelector('table');
  const row = page.getByRole('table', { name: game }).getByRole('row', { name: level });
  const counts = (await row.getByRole('cell').allTextContents()).map(Number);
  await fromMenu(page, 'Play');
  return counts;
}

/** The workers that search or read. The one that keeps the library is left out. */
export async function searchers(page) {
  const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
  return page.workers().filter((_, index) => names[index] !== 'library');
}

export async function save(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: fs.readFileSync(await download.path()) };
}

export const paste = (page, text) => page.evaluate((pasted) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', pasted);
  document.activeElement.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
}, text);

export const pickFile = (page, name, content) =>
  page.setInputFiles('input[type=file]', { name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

/** A PGN file of `count` games. */
export const tournament = (count) => Array.from({ length: count }, (_, index) =>
  `[Black "player${index + 1}"]\n[White "<b>guest</b>"]\n\n${FULL_GAME.replace(/../g, '$& ')}\n\n`).join('');

export const reviewIsComplete = (page) => page.waitForSelector('.progress', { state: 'detached' });
