import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { root } from './person.mjs';

test('the shipped wasm answers the NBoard protocol', () => {
  const input = 'nboard 2\nset depth 4\nmove F5\ngo\nping 7\nquit\n';
  const output = execFileSync(process.execPath, ['tools/wasm-engine.mjs'], { cwd: root, input, encoding: 'utf8' });
  assert.match(output, /^=== (D6|F4|F6)\/.*\n(.*\n)*pong 7$/m);
});
