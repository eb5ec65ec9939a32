// Loads the wasm that `cargo xtask build` made for the page.
import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';

/**
 * @typedef {object} Nboard One conversation in the NBoard protocol; see src/protocol.rs.
 * @property {(line: string, listener: { hear(line: string): void }) => boolean} answer
 * @property {(keepsLevel: boolean) => void} keep_level
 * @property {(forBlack: boolean) => void} analyze_for_black
 *
 * @typedef {object} Shipped
 * @property {new (data: Uint8Array, reader: unknown, level: string, thinkMs: number | undefined,
 *   nodes: bigint | undefined, usesBook: boolean, seed: bigint) => Nboard} Nboard
 * @property {Uint8Array} data The engine's weights and book.
 * @property {unknown} reader The bindings of the wasm that reads games.
 * @property {WebAssembly.Memory} memory
 */

/** @param {string} name */
function built(name) {
  const file = new URL(`../www/pkg/${name}`, import.meta.url);
  if (!fs.existsSync(file)) throw new Error(`www/pkg/${name} is missing: run cargo xtask build`);
  return fs.readFileSync(file);
}

/** @param {string} name */
function instantiate(name) {
  // The glue is a classic script that declares one variable.
  const bindings = new Function(`${built(`${name}.js`)}\nreturn wasm_bindgen;`)();
  const { memory } = bindings.initSync({ module: built(`${name}.wasm`) });
  return { bindings, memory };
}

/** @returns {Shipped} */
export function loadShippedWasm() {
  const { bindings, memory } = instantiate('crossflip');
  const reader = instantiate('crossflip_reader').bindings;
  return { Nboard: bindings.Nboard, data: gunzipSync(built('engine.bin')), reader, memory };
}
