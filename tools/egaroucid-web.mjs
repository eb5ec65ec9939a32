#!/usr/bin/env node
// Lets `crossflip match` and `crossflip solve` drive Egaroucid for Web, through the NBoard protocol.
// docs/measurements.md says where to get it.
//
// It serves `set depth`, which is the level, `set game`, `move`, `go`, `ping` and `quit`.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import vm from 'node:vm';
import { START, endOfGame, mustPass, play, squareName } from './othello.mjs';
import { say, serve } from './protocol-io.mjs';

const USAGE = 'usage: node tools/egaroucid-web.mjs FOLDER [LEVEL]\nFOLDER holds ai.js and ai.wasm.';
/** Its page offers 0 to 15. This level solves any position. */
const HIGHEST_LEVEL = 60;
const DEFAULT_LEVEL = '10';
/** How it numbers the sides, and an empty square. @type {Record<string, number>} */
const CODES = { '*': 0, O: 1, '-': -1 };

/**
 * @typedef {object} Exports What ai.js adds to its `Module`.
 * @property {Int32Array} HEAP32
 * @property {(bytes: number) => number} _malloc
 * @property {(progress: number) => number} _init_ai
 * @property {(cells: number, level: number, mover: number) => number} _ai_js
 */

/**
 * Runs ai.js as its page would, and gives a function that searches.
 * @param {string} folder
 */
async function load(folder) {
  const [script, wasm] = ['ai.js', 'ai.wasm'].map((name) => path.resolve(folder, name));
  const run = vm.compileFunction(fs.readFileSync(script, 'utf8'), ['Module', 'require', '__dirname']);
  let nodes = '0';
  // Only its log tells the nodes, as a running total.
  const printErr = (/** @type {string} */ line) => {
    nodes = / nodes (\d+)/.exec(line)?.[1] ?? nodes;
  };
  const module = { wasmBinary: fs.readFileSync(wasm), print() {}, printErr };
  await new Promise((onRuntimeInitialized, onAbort) => {
    run(Object.assign(module, { onRuntimeInitialized, onAbort }), createRequire(script), folder);
  });
  const engine = /** @type {typeof module & Exports} */ (module);
  const bytesPerCell = Int32Array.BYTES_PER_ELEMENT;
  if (engine._init_ai(engine._malloc(bytesPerCell)) !== 0) throw new Error('Egaroucid did not start');
  const address = engine._malloc(64 * bytesPerCell);

  /**
   * @param {import('./othello.mjs').Position} position
   * @param {number} level
   */
  return function search({ cells, mover }, level) {
    nodes = '0';
    engine.HEAP32.set(cells.map((cell) => CODES[cell]), address / bytesPerCell);
    // It answers 1000 * square + 100 + score.
    const packed = engine._ai_js(address, level, CODES[mover]);
    return { move: squareName(Math.trunc(packed / 1000)), score: (packed % 1000) - 100, nodes };
  };
}

/** @param {string} text */
function readLevel(text) {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_LEVEL) return Number(text);
  throw new Error(`"${text}" is not a level from 0 to ${HIGHEST_LEVEL}`);
}

/** @param {unknown} error */
const describe = (error) => (error instanceof Error ? error.message : error);

/**
 * @param {string} [folder]
 * @param {string} [firstLevel]
 */
async function start(folder, firstLevel = DEFAULT_LEVEL) {
  try {
    if (!folder) throw new Error('name the folder');
    return { level: readLevel(firstLevel), search: await load(folder) };
  } catch (error) {
    console.error(`error: ${describe(error)}\n${USAGE}`);
    process.exit(2);
  }
}

const peer = await start(process.argv[2], process.argv[3]);
/** Null after a game that was refused. @type {import('./othello.mjs').Position | null} */
let position = START;

function currentPosition() {
  if (!position) throw new Error('there is no position, since the last game was refused');
  return position;
}

function go() {
  // Egaroucid would answer with the opponent's move.
  if (mustPass(currentPosition())) return say('=== PA');
  const began = performance.now();
  const { move, score, nodes } = peer.search(currentPosition(), peer.level);
  const seconds = ((performance.now() - began) / 1000).toFixed(3);
  say(`nodestats ${nodes} ${seconds}`);
  say(`=== ${move}/${score}/${seconds}`);
}

/** @param {string[]} words */
function obey([command, first = '', ...rest]) {
  if (command === 'nboard') say('set myname Egaroucid');
  if (command === 'ping') say(`pong ${first}`);
  if (command === 'go') go();
  if (command === 'move') position = play(currentPosition(), first);
  if (command === 'set' && first === 'depth') peer.level = readLevel(rest.join(' '));
  if (command === 'set' && first === 'game') {
    position = null;
    position = endOfGame(rest.join(' '));
  }
}

await serve((line) => {
  const words = line.trim().split(/\s+/);
  try {
    obey(words);
  } catch (error) {
    say(`status error: ${words[0]}: ${describe(error)}`);
  }
  return words[0] !== 'quit';
});
