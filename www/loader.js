// Loads the wasm and starts it. Everything here also works from file://, where a page may neither
// fetch, nor import, nor start a worker from a file.
(() => {
  'use strict';

  /**
   * The whole of a worker. Its first message is the compiled module, and the others are jobs.
   * Before a job that needs the engine, a game's data or the reader, it asks for that part by name.
   * @param {Bindings} bindings
   * @param {ReaderBindings} reader
   * @param {EngineBindings} engine
   */
  function serveJobs(bindings, reader, engine) {
    self.onmessage = (first) => {
      bindings.initSync({ module: first.data });
      const runner = new bindings.JobRunner();
      /** @type {(job: MessageEvent) => void} */
      const serve = (job) => {
        const part = runner.missing_part(job.data);
        if (!part) return runner.run(job.data);
        self.onmessage = ({ data }) => {
          self.onmessage = serve;
          // Without the part, the job tells the page that it is missing.
          if (!data) return runner.run(job.data);
          if (part === 'engine') {
            engine.initSync({ module: data });
            runner.use_engine(new engine.EngineSearcher());
          } else if (part === 'reader') {
            reader.initSync({ module: data });
            runner.use_reader(reader);
          } else {
            runner.use_game_data(part, new Uint8Array(data));
          }
          return serve(job);
        };
        self.postMessage(part);
      };
      self.onmessage = serve;
    };
  }

  /** @param {string} base64 */
  function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
    return bytes;
  }

  /** @param {BodyInit} gzipped */
  function unpack(gzipped) {
    return new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip'));
  }

  /**
   * The script after this one holds the parts, or on a hosted site fetches them.
   * @param {string} name
   */
  async function part(name) {
    if (document.readyState === 'loading') {
      await new Promise((resolve) => document.addEventListener('DOMContentLoaded', resolve, { once: true }));
    }
    let source = window.crossflipParts[name];
    if (typeof source === 'string') {
      const decoded = decode(source);
      source = async () => decoded;
      window.crossflipParts[name] = source;
    }
    return new Response(unpack(await source())).arrayBuffer();
  }

  /** @param {string} tag */
  async function loadLanguage(tag) {
    return new TextDecoder().decode(await part(`language-${tag}`));
  }

  /**
   * Every worker gets the same compiled module, and so the code that the browser has optimised.
   * @type {Record<string, Promise<WebAssembly.Module>>}
   */
  const modules = {};

  /** @param {string} name */
  function compilePart(name) {
    // Workers that start together share one compilation. A failed one is tried again.
    modules[name] ||= part(name).then(WebAssembly.compile).catch((error) => {
      delete modules[name];
      throw error;
    });
    return modules[name];
  }

  /**
   * @param {Worker} worker
   * @param {MessageEvent} message
   */
  async function supplyPart(worker, message) {
    if (typeof message.data !== 'string') return;
    message.stopImmediatePropagation();
    const load = message.data.startsWith('game-') ? part : compilePart;
    worker.postMessage(await load(message.data).catch(() => null));
  }

  /**
   * @param {Bundle} bundle
   * @param {Element} container
   */
  async function launch(bundle, container) {
    const headers = { 'Content-Type': 'application/wasm' };
    const module = await WebAssembly.compileStreaming(new Response(unpack(decode(bundle.wasm)), { headers }));
    const bindings = bundle.bindings();
    await bindings({ module_or_path: module });
    const source = `(${serveJobs})((${bundle.bindings})(), (${bundle.readerBindings})(), (${bundle.engineBindings})());`;
    const script = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    /** @param {string} name */
    const spawnWorker = (name) => {
      const worker = new Worker(script, { name });
      worker.addEventListener('message', (message) => supplyPart(worker, message));
      worker.postMessage(module);
      return worker;
    };
    // Without its file the page opens in English, tries once more, and says so if that fails too.
    const tag = bindings.first_language();
    const languageFile = tag && (await loadLanguage(tag).catch(() => undefined));
    bindings.start(container, spawnWorker, loadLanguage, languageFile);
  }

  /**
   * @param {Record<string, string>} messages
   * @returns {string} the tag of the message that suits the reader best
   */
  function readersLanguage(messages) {
    const wanted = [new URLSearchParams(location.hash.slice(1)).get('lang') || '', ...navigator.languages];
    const tags = wanted.map((tag) => tag.toLowerCase().split('-'))
      .flatMap((parts) => [parts.slice(0, 2).join('-'), parts[0]]);
    return tags.find((tag) => tag in messages) || 'en';
  }

  const container = /** @type {HTMLElement} */ (document.getElementById('crossflip'));
  const obstacle = /** @type {HTMLElement} */ (document.getElementById('obstacle'));
  const bundle = window.crossflipBundle;
  if (!bundle) {
    obstacle.hidden = false;
    return;
  }
  launch(bundle, container).catch((error) => {
    console.error(error);
    obstacle.lang = readersLanguage(bundle.unsupported);
    obstacle.textContent = bundle.unsupported[obstacle.lang];
    obstacle.hidden = false;
    container.replaceChildren(obstacle);
  });
})();
