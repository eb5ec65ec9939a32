#!/usr/bin/env node
// The page's engine, in wasm, behind the NBoard protocol. It takes the flags of `crossflip nboard`.
import { randomBytes } from 'node:crypto';
import { parseArgs } from 'node:util';
import { say, serve } from './protocol-io.mjs';
import { loadNboardWasm } from './nboard-wasm.mjs';

const USAGE =
  'usage: node tools/wasm-engine.mjs [--level NAME] [--movetime MS] [--nodes N] [--no-book] [--seed N] [--keep-level] [--analyze-for-black]';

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
  const { level, movetime, nodes, seed, help, ...switches } = parseArgs({
    options: {
      level: { type: 'string' },
      movetime: { type: 'string' },
      nodes: { type: 'string' },
      'no-book': { type: 'boolean' },
      seed: { type: 'string' },
      'keep-level': { type: 'boolean' },
      'analyze-for-black': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  }).values;
  if (help) {
    console.log(USAGE);
    process.exit(0);
  }
  const maxNodes = nodes === undefined ? undefined : wholeNumber('nodes', nodes, 64n);
  if (maxNodes === 0n) throw new Error('--nodes needs a number above 0');
  const { Nboard } = loadNboardWasm();
  const session = new Nboard(
    level ?? 'max',
    movetime === undefined ? undefined : Number(wholeNumber('movetime', movetime, 32n)),
    maxNodes,
    !switches['no-book'],
    seed === undefined ? randomBytes(8).readBigUInt64LE() : wholeNumber('seed', seed, 64n),
  );
  session.keep_level(switches['keep-level'] ?? false);
  session.analyze_for_black(switches['analyze-for-black'] ?? false);
  return session;
}

/** @type {import('./nboard-wasm.mjs').Nboard} */
let session;
try {
  session = start();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}\n${USAGE}`);
  process.exit(2);
}

await serve((line) => session.answer(line, { on_line: say }));
