#!/usr/bin/env node
// The page's own wasm as an NBoard engine. It takes the flags of `crossflip nboard`.
import { randomBytes } from 'node:crypto';
import readline from 'node:readline';
import { parseArgs } from 'node:util';
import { loadShippedWasm } from './shipped-wasm.mjs';

const USAGE = 'usage: node tools/wasm-engine.mjs [--level NAME] [--movetime MS] [--seed N]';

/**
 * @param {string} flag
 * @param {string} text
 * @param {bigint} bits
 */
function wholeNumber(flag, text, bits) {
  if (/^\d+$/.test(text) && BigInt(text) < 1n << bits) return BigInt(text);
  throw new Error(`--${flag} needs a whole number below 2^${bits}, not "${text}"`);
}

function start() {
  const { level, movetime, seed, help } = parseArgs({
    options: {
      level: { type: 'string' },
      movetime: { type: 'string' },
      seed: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
  }).values;
  if (help) {
    console.log(USAGE);
    process.exit(0);
  }
  return new (loadShippedWasm().Nboard)(
    level ?? 'max',
    movetime === undefined ? undefined : Number(wholeNumber('movetime', movetime, 32n)),
    seed === undefined ? randomBytes(8).readBigUInt64LE() : wholeNumber('seed', seed, 64n),
  );
}

let session;
try {
  session = start();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exit(2);
}

// Whoever was listening has left.
process.stdout.on('error', () => process.exit(0));

const listener = { hear: (/** @type {string} */ line) => void process.stdout.write(`${line}\n`) };
for await (const line of readline.createInterface({ input: process.stdin })) {
  if (!session.answer(line, listener)) break;
}
process.stdin.destroy();
