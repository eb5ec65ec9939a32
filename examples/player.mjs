// A player for every game on a flat board. Try it with: crossflip match "line:node examples/player.mjs" easy
import { createInterface } from 'node:readline';

for await (const line of createInterface({ input: process.stdin })) {
  const [cells, me] = line.split(' ');
  const size = Math.sqrt(cells.length);
  /** @type {(x: number, y: number, dx: number, dy: number, count: number) => number} The discs flipped in one direction. */
  const flips = (x, y, dx, dy, count) => {
    const cell = x + dx >= 0 && x + dx < size ? cells[size * (y + dy) + x + dx] ?? '-' : '-';
    return cell === '-' ? 0 : cell === me ? count : flips(x + dx, y + dy, dx, dy, count + 1);
  };
  let moves = [...cells].flatMap((cell, index) => (cell === '-' ? [[index % size, Math.floor(index / size)]] : []));
  // In Othello, a move must flip something.
  if (size > 3) moves = moves.filter(([x, y]) => [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => flips(x, y, dx, dy, 0))));
  const [x, y] = moves[Math.floor(Math.random() * moves.length)]; // Make a better choice here.
  console.log('abcdefgh'[x] + (y + 1));
}
