// The engines in tools/, run as a user runs them.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { test } from 'node:test';
import { root } from './person.mjs';

const WASM_ENGINE = 'tools/wasm-engine.mjs';
const WIPE_OUT = '(;GM[Othello]B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5];)';
const START = `BO[8 ${'-'.repeat(27)}O*------*O${'-'.repeat(27)} *]`;

const run = (args, input) => spawnSync(process.execPath, args, { cwd: root, input, encoding: 'utf8' });

test('the shipped wasm answers the NBoard protocol', () => {
  const { stdout } = run([WASM_ENGINE], 'nboard 2\nset depth 4\nmove F5\ngo\nping 7\nquit\nping 8\n');
  assert.match(stdout, /^=== (D6|F4|F6)\/.*\npong 7\n$/m);
  assert.doesNotMatch(stdout, /pong 8/);
});

test('it analyzes a game, for the mover or for Black', () => {
  const input = `set depth 2\nset game ${WIPE_OUT}\nanalyze`;
  assert.match(run([WASM_ENGINE], input).stdout, /^analysis 9 -64.00$[^]*^analysis 0 /m);
  assert.match(run([WASM_ENGINE, '--analyze-for-black'], input).stdout, /^analysis 9 64.00$/m);
});

/** Replaces the engine's clock by one that goes 1 ms forward each time it is read, whatever the machine's speed. */
const STEPPING_CLOCK = '--import=data:text/javascript,let now = 0; performance.now = () => (now += 1)';
/** Ends a search that ignores its other limits. */
const NODE_LIMIT = 5_000_000;

/** The nodes and the seconds that the first move takes at depth 60. */
function firstMove(flags, setup) {
  const { stdout } = run([STEPPING_CLOCK, WASM_ENGINE, '--no-book', '--nodes', String(NODE_LIMIT), ...flags], `set depth 60\n${setup}go`);
  assert.match(stdout, /^=== (D3|C4|F5|E6)\//m);
  const [nodes, seconds] = /^nodestats (\d+) (\S+)/m.exec(stdout).slice(1).map(Number);
  return { nodes, seconds };
}

test('it keeps to the clock', () => {
  const [short, long] = [1, 4].map((seconds) => firstMove([], `set game (;TI[${seconds}]${START};)\n`));
  const seen = JSON.stringify({ short, long });
  // Black has 30 moves to make, so one may take about a thirtieth of the time.
  assert.ok(short.seconds > 1 / 120 && short.seconds < 1 / 25, seen);
  assert.ok(long.seconds > 4 / 120 && long.seconds < 4 / 25, seen);
  assert.ok(short.nodes < long.nodes && long.nodes < NODE_LIMIT / 2, seen);
});

test('it keeps to its level if told to', () => {
  assert.ok(firstMove(['--level', 'easy', '--keep-level'], '').nodes < 1000);
});

test('it keeps to a number of nodes, and plays from its book unless told not to', () => {
  const nodes = (...flags) => Number(/^nodestats (\d+)/m.exec(run([WASM_ENGINE, ...flags], 'move F5\ngo').stdout)[1]);
  assert.ok(Math.abs(nodes('--nodes', '50000', '--no-book') - 50_000) < 1000);
  assert.ok(nodes('--nodes', '50000') < 1000);
  assert.equal(run([WASM_ENGINE, '--nodes', '0'], '').status, 2);
});

test('it refuses input past its limits', () => {
  for (const [input, limit] of [['x'.repeat(2 ** 20 + 1), /1 MiB/], ['y\n'.repeat(100_001), /100000 lines/]]) {
    const { status, stderr } = run([WASM_ENGINE], input);
    assert.equal(status, 1);
    assert.match(stderr, limit);
  }
});

test('a closed pipe ends it in the middle of a search', async () => {
  const engine = spawn(process.execPath, [WASM_ENGINE], { cwd: root });
  engine.stdout.destroy();
  engine.stdin.write('set depth 60\nhint 1\n');
  assert.deepEqual(await once(engine, 'exit'), [0, null]);
});

/** Has the interface of Egaroucid's ai.js. It answers c4, and scores the mover's discs plus the level. */
const STAND_IN = `
  const HEAP32 = new Int32Array(64);
  Object.assign(Module, { HEAP32, _malloc: () => 0, _init_ai: () => 0 });
  Module._ai_js = (_, level, mover) => {
    Module.printErr('depth 1 nodes 42 time 0');
    return 26 * 1000 + 100 + HEAP32.filter((cell) => cell === mover).length + level;
  };
  Module.onRuntimeInitialized();`;

test("Egaroucid's adapter follows a game and translates the answers", (t) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crossflip '));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, 'ai.js'), STAND_IN);
  fs.writeFileSync(path.join(folder, 'ai.wasm'), '');
  const answer = (input) => run(['tools/egaroucid-web.mjs', folder, '0'], input).stdout;

  assert.match(answer('set depth 10\nmove F5/0/1\ngo'), /^nodestats 42 .*\n=== C4\/11\//);
  const blackMustPass = `set game (;PB[x]${START}B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1];)`;
  assert.match(answer(`${blackMustPass}\ngo\nmove PA\ngo`), /^=== PA\n.*\n=== C4\/4\//);
  assert.match(answer('move A1'), /^status error: move: "A1" is not a legal move/);
  assert.match(answer('set game (;;)\ngo'), /^status error: go: there is no position/m);
});
