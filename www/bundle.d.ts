/** What wasm-bindgen's glue offers. Calling it instantiates the module. */
interface Bindings {
  (options: { module_or_path: WebAssembly.Module }): Promise<unknown>;
  initSync(options: { module: WebAssembly.Module }): unknown;
  first_language(): string | undefined;
  start(
    container: Element,
    spawnWorker: (name: string) => Worker,
    loadLanguage: (tag: string) => Promise<string>,
    languageFile: string | undefined,
  ): void;
  JobRunner: new () => {
    missing_part(message: unknown): string | undefined;
    use_reader(reader: ReaderBindings): void;
    use_engine(engine: object): void;
    use_game_data(part: string, data: Uint8Array): void;
    run(message: unknown): void;
  };
}

/** The same for crates/reader. */
interface ReaderBindings {
  initSync(options: { module: WebAssembly.Module }): unknown;
}

/** The same for crates/searcher. */
interface EngineBindings extends ReaderBindings {
  EngineSearcher: new () => object;
}

/** What the build writes to pkg/bundle.js. */
interface Bundle {
  bindings: () => Bindings;
  readerBindings: () => ReaderBindings;
  engineBindings: () => EngineBindings;
  /** Gzipped, in base64. */
  wasm: string;
  /** The message for a browser that cannot run the wasm, by lower-case language tag. */
  unsupported: Record<string, string>;
}

interface Window {
  crossflipBundle?: Bundle;
  /** The engine, the reader, the games' data and the languages, gzipped: in base64, or to be fetched. */
  crossflipParts: Record<string, string | (() => Promise<BodyInit>)>;
}
