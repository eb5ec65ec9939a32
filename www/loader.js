// Loads the wasm and starts it. Everything here also works from file://, where a page may neither
// fetch, nor import, nor start a worker from a file.
(() => {
  'use strict';

  /**
   * The whole of a worker. Its first message is the compiled module, and the others are jobs.
   * @param {Bindings} bindings
   */
  function serveJobs(bindings) {
    self.onmessage = (first) => {
      bindings.initSync({ module: first.data });
      const runner = new bindings.JobRunner();
      self.onmessage = (job) => runner.run(job.data);
    };
  }

  /**
   * @param {string} base64
   * @returns {Promise<ArrayBuffer>}
   */
  function unpack(base64) {
    const text = atob(base64);
    const packed = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index += 1) packed[index] = text.charCodeAt(index);
    const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'));
    return new Response(stream).arrayBuffer();
  }

  /**
   * @param {Bundle} bundle
   * @param {Element} container
   */
  async function launch(bundle, container) {
    const module = await WebAssembly.compile(await unpack(bundle.wasm));
    const bindings = bundle.bindings();
    await bindings({ module_or_path: module });
    const source = `(${serveJobs})((${bundle.bindings})());`;
    const script = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    bindings.start(container, (name) => {
      const worker = new Worker(script, { name });
      worker.postMessage(module);
      return worker;
    });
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
