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
 * @property {new (data: Uint8Array, level: string, thinkMs: number | undefined,
 *   nodes: bigint | undefined, usesBook: boolean, seed: bigint) => Nboard} Nboard
 * @property {Uint8Array} data The engine's weights and book.
 * @property {WebAssembly.Memory} memory
 */

/** @returns {Shipped} */
export function loadShippedWasm() {
  const [glue, module, packed] = ['crossflip.js', 'crossflip.wasm', 'engine.bin'].map((name) => {
    const file = new URL(`../www/pkg/${name}`, import.meta.url);
    if (!fs.existsSync(file)) throw new Error(`www/pkg/${name} is missing: run cargo xtask build`);
    return fs.readFileSync(file);
  });
  // The glue is a classic script that declares one variable.
  const bindings = new Function(`${glue}\nreturn wasm_bindgen;`)();
  const { memory } = bindings.initSync({ module });
  return { Nboard: bindings.Nboard, data: gunzipSync(packed), memory };
}
