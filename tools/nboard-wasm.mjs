// Loads crates/nboard-wasm, as `cargo xtask build` made it.
import fs from 'node:fs';

/**
 * @typedef {object} Nboard One conversation in the NBoard protocol.
 * @property {(line: string, listener: { on_line(line: string): void }) => boolean} answer
 * @property {(keepsLevel: boolean) => void} keep_level
 * @property {(forBlack: boolean) => void} analyze_for_black
 *
 * @typedef {object} NboardWasm
 * @property {new (level: string, thinkMs: number | undefined,
 *   nodes: bigint | undefined, usesBook: boolean, seed: bigint) => Nboard} Nboard
 * @property {WebAssembly.Memory} memory
 */

/** @param {string} name */
function built(name) {
  const file = new URL(`../www/pkg/${name}`, import.meta.url);
  if (!fs.existsSync(file)) throw new Error(`www/pkg/${name} is missing: run cargo xtask build`);
  return fs.readFileSync(file);
}

/** @returns {NboardWasm} */
export function loadNboardWasm() {
  // The glue is a classic script that declares one variable.
  const bindings = new Function(`${built('crossflip_nboard_wasm.js')}\nreturn wasm_bindgen;`)();
  const { memory } = bindings.initSync({ module: built('crossflip_nboard_wasm.wasm') });
  return { Nboard: bindings.Nboard, memory };
}
