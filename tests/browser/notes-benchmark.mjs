// Times a key in a note of a game with 10,000 moves, and counts what is saved for it:
// node tests/browser/notes-benchmark.mjs [PAGE], to compare with another build. It asserts nothing.
import { chromium } from 'playwright-core';
import { FULL_GAME, LAPTOP, PAGE, button, pickFile } from './person.mjs';
import { findProgram } from './programs.mjs';

const MOVES = 10_000;
const TEXT = 'A quiet move that keeps every option open.';
const DIRECTIONS = [-11, -10, -9, -1, 1, 9, 10, 11];

/** Squares are numbered 10 * row + column from 11, so that a line ends at the rim. */
const nameOf = (square) => `${'abcdefgh'[(square % 10) - 1]}${Math.floor(square / 10)}`;
const SQUARES = Array.from({ length: 64 }, (_, index) => 11 + 10 * (index >> 3) + (index & 7));

/** The board after a move, or nothing if it is not legal. */
function played(board, square, side) {
  const flipped = DIRECTIONS.flatMap((step) => {
    const run = [];
    while (board[square + step * (run.length + 1)] === -side) run.push(square + step * (run.length + 1));
    return board[square + step * (run.length + 1)] === side ? run : [];
  });
  if (board[square] || flipped.length === 0) return undefined;
  return { ...board, ...Object.fromEntries([square, ...flipped].map((it) => [it, side])) };
}

/** The first moves of every line, breadth first, as SGF. */
function largeTree() {
  const root = { board: { 44: -1, 55: -1, 45: 1, 54: 1 }, side: 1, children: [] };
  const nodes = [root];
  for (const { board, side, children } of nodes) {
    for (const square of SQUARES) {
      const next = nodes.length <= MOVES && played(board, square, side);
      if (!next) continue;
      children.push({ board: next, side: -side, children: [], move: `;${side > 0 ? 'B' : 'W'}[${nameOf(square)}]` });
      nodes.push(children.at(-1));
    }
  }
  const write = ({ children }) => children.map((child) => `(${child.move}${write(child)})`).join('');
  return `(;GM[2]FF[4]SZ[8]PB[player1]${write(root)})`;
}

const browser = await chromium.launch({ executablePath: findProgram('CHROMIUM', 'chromium') });
for (const [name, file] of [[`${MOVES} moves`, largeTree()], ['60 moves', FULL_GAME]]) {
  const page = await (await browser.newContext({ ...LAPTOP, locale: 'en-GB' })).newPage();
  await page.goto(process.argv[2] ?? PAGE);
  await page.waitForSelector('[data-state]');
  await pickFile(page, 'game', file);
  await button(page, 'Note').click();
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes('pending')));
  const { times, bytes } = await page.evaluate(async (text) => {
    const [field, { setItem }] = [document.querySelector('[name=note]'), Storage.prototype];
    const result = { times: [], bytes: 0 };
    Storage.prototype.setItem = function count(key, value) {
      result.bytes += value.length;
      setItem.call(this, key, value);
    };
    for (const letter of text) {
      field.value += letter;
      const began = performance.now();
      field.dispatchEvent(new Event('input', { bubbles: true }));
      result.times.push(performance.now() - began);
      await new Promise((next) => setTimeout(next, 150));
    }
    return result;
  }, TEXT);
  times.sort((one, other) => one - other);
  console.log(`${name}: median ${times[times.length >> 1].toFixed(1)} ms a key, slowest ${times.at(-1).toFixed(1)} ms, ${Math.round(bytes / TEXT.length)} bytes a key`);
  await page.close();
}
await browser.close();
