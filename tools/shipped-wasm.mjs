// Loads the wasm that `cargo xtask build` made for the page.
import fs from 'node:fs';

/**
 * @typedef {object} Nboard One conversation in the NBoard protocol; see src/protocol.rs.
 * @property {(line: string, listener: { hear(line: string): void }) => boolean} answer
 * @property {(keepsLevel: boolean) => void} keep_level
 * @property {(forBlack: boolean) => void} analyze_for_black
 *
 * @typedef {object} Shipped
 * @property {new (level: string, thinkMs: number | undefined, seed: bigint) => Nboard} Nboard
 * @property {WebAssembly.Memory} memory
 */

/** @returns {Shipped} */
export function loadShippedWasm() {
  const [glue, module] = ['crossflip.js', 'crossflip.wasm'].map((name) => {
    const file = new URL(`../www/pkg/${name}`, import.meta.url);
    if (!fs.existsSync(file)) throw new Error(`www/pkg/${name} is missing: run cargo xtask build`);
    return fs.readFileSync(file);
  });
  // The glue is a classic script that declares one variable.
  const bindings = new Function(`${glue}\nreturn wasm_bindgen;`)();
  const { memory } = bindings.initSync({ module });
  return { Nboard: bindings.Nboard, memory };
}
