// As much of Othello's rules as an adapter needs to follow a game, without a build of Crossflip.

/**
 * @typedef {object} Position
 * @property {string[]} cells Row by row from a1: `*` for Black, `O` for White, `-` for neither.
 * @property {string} mover `*` or `O`.
 */

const COLUMNS = 'ABCDEFGH';
const DIRECTIONS = [[0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1], [-1, 0], [-1, 1]];

/** @type {Position} */
export const START = { cells: [...`${'-'.repeat(27)}O*------*O${'-'.repeat(27)}`], mover: '*' };

/** @param {number} square */
export const squareName = (square) => `${COLUMNS[square % 8]}${Math.trunc(square / 8) + 1}`;

/** @param {Position} position */
const passed = ({ cells, mover }) => ({ cells, mover: mover === '*' ? 'O' : '*' });

/**
 * The squares from `square` to the edge, without `square`.
 * @param {number} square
 * @param {number[]} direction
 */
function ray(square, [across, down]) {
  const steps = [1, 2, 3, 4, 5, 6, 7];
  const points = steps.map((step) => [(square % 8) + step * across, Math.trunc(square / 8) + step * down]);
  const onBoard = points.filter((point) => point.every((index) => index >= 0 && index < 8));
  return onBoard.map(([column, row]) => 8 * row + column);
}

/**
 * @param {Position} position
 * @param {number} square
 */
function captured(position, square) {
  const { cells, mover } = position;
  if (cells[square] !== '-') return [];
  return DIRECTIONS.flatMap((direction) => {
    const squares = ray(square, direction);
    const end = squares.findIndex((other) => cells[other] !== passed(position).mover);
    return cells[squares[end]] === mover ? squares.slice(0, end) : [];
  });
}

/** @param {Position} position */
const canPlace = (position) => position.cells.some((_, square) => captured(position, square).length > 0);

/**
 * Throws if the game is over.
 * @param {Position} position
 */
export function mustPass(position) {
  if (canPlace(position)) return false;
  if (canPlace(passed(position))) return true;
  throw new Error('the game is over');
}

/**
 * The position after a move written `F5/score/time` or `PA`. A forced pass may be left out.
 * @param {Position} position
 * @param {string} written
 * @returns {Position}
 */
export function play(position, written) {
  const name = written.split('/')[0].toUpperCase();
  if (mustPass(position)) return name.startsWith('PA') ? passed(position) : play(passed(position), name);
  const square = position.cells.findIndex((_, other) => squareName(other) === name);
  const turned = captured(position, square);
  if (turned.length === 0) throw new Error(`"${name}" is not a legal move`);
  const cells = [...position.cells];
  for (const taken of [square, ...turned]) cells[taken] = position.mover;
  return passed({ cells, mover: position.mover });
}

/**
 * The position at the end of a game, as `set game` sends it.
 * @param {string} ggf
 */
export function endOfGame(ggf) {
  const board = /\bBO\[8([-*O]{64})([*O])\]/.exec(ggf.replaceAll(' ', ''));
  if (!board) throw new Error('BO[...] must hold 8, then 64 cells of *, O or -, then * or O for the mover');
  const moves = Array.from(ggf.matchAll(/\b[BW]\[(.*?)\]/g), ([, written]) => written);
  return moves.reduce(play, { cells: [...board[1]], mover: board[2] });
}
