#!/usr/bin/env node
// Measures how soon NBoard engines are ready and how much memory they take. Linux only.
//
//   node tools/engine-footprint.mjs ['SCRIPT.mjs ARGUMENT...']...
//
// It measures tools/wasm-engine.mjs and each other Node script that it is given, in turns.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import readline from 'node:readline';
import { fileURLToPath } from 'node:url';
import { loadNboardWasm } from './nboard-wasm.mjs';

const RUNS = 5;
const MIB = 2 ** 20;

/**
 * The time from launch to the first answer, and the peak memory after a search.
 * @param {string[]} script
 */
async function measure(script) {
  const began = performance.now();
  const engine = spawn(process.execPath, script, { stdio: ['pipe', 'pipe', 'inherit'] });
  engine.stdin.write('ping 1\ngo\n');
  let readyMs = NaN;
  for await (const line of readline.createInterface({ input: engine.stdout })) {
    if (line === 'pong 1') readyMs = performance.now() - began;
    if (!line.startsWith('===')) continue;
    const status = fs.readFileSync(`/proc/${engine.pid}/status`, 'utf8');
    engine.kill();
    return { readyMs, residentMib: Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024 };
  }
  throw new Error(`${script.join(' ')} ended without a move`);
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1].toFixed(0);

const own = [fileURLToPath(new URL('wasm-engine.mjs', import.meta.url))];
for (const script of [own, ...process.argv.slice(2).map((command) => command.split(' '))]) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(script));
  const ready = median(runs.map((run) => run.readyMs));
  const resident = median(runs.map((run) => run.residentMib));
  console.log(`${script.join(' ')}\n  ready in ${ready} ms, ${resident} MiB resident, with Node`);
}

const began = performance.now();
const { Nboard, memory } = loadNboardWasm();
const loaded = performance.now();
const session = new Nboard('max', undefined, undefined, true, 0n);
const [loadMs, makeMs] = [loaded - began, performance.now() - loaded].map(Math.round);
session.answer('bench', { on_line: (line) => console.log(`bench: ${line}`) });
console.log(`wasm loaded in ${loadMs} ms, engine made in ${makeMs} ms`);
console.log(`wasm memory after the bench: ${(memory.buffer.byteLength / MIB).toFixed(1)} MiB`);
