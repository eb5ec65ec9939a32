/** What wasm-bindgen's glue offers. Calling it instantiates the module. */
interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  start(container: Element, spawnWorker: (name: string) => Worker): void;
  JobRunner: new () => {
    lacks_data_for(message: unknown): boolean;
    load(data: Uint8Array): void;
    run(message: unknown): void;
  };
}

/** What the build writes to pkg/bundle.js. */
interface Bundle {
  bindings: () => Bindings;
  /** Gzipped, in base64. */
  wasm: string;
  /** The message for a browser that cannot run the wasm, by lower-case language tag. */
  unsupported: Record<string, string>;
}

interface Window {
  crossflipBundle?: Bundle;
  /** The engine's data, gzipped: in base64, or to be fetched. */
  crossflipEngine: string | (() => Promise<Blob>);
}
