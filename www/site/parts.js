// Fetches the engine's data and the reader when they are first needed. Only the page in dist/site
// carries this script, and the build fills in the {{blanks}}.
(() => {
  'use strict';

  // A stalled download must fail before the page takes the waiting worker for dead.
  const PATIENCE_MS = 30_000;

  /**
   * @param {string} file
   * @param {string} integrity
   */
  async function download(file, integrity) {
    const request = { integrity, signal: AbortSignal.timeout(PATIENCE_MS) };
    // The browser's cache may have kept an error page under the name.
    const response = await fetch(file, request).catch(() => fetch(file, { ...request, cache: 'reload' }));
    return response.blob();
  }

  /**
   * @param {string} file
   * @param {string} integrity
   */
  function fetcher(file, integrity) {
    /** @type {Promise<Blob> | undefined} */
    let fetched;
    const fetchOnce = () => {
      fetched ??= download(file, integrity);
      fetched.catch(() => (fetched = undefined));
      return fetched;
    };
    // Once a part is stored it costs nothing, and a later build may delete it while this page is open.
    if (navigator.serviceWorker?.controller) fetchOnce();
    navigator.serviceWorker?.addEventListener('controllerchange', fetchOnce);
    return fetchOnce;
  }

  window.crossflipParts = {
    engine: fetcher('{{engine}}', '{{engine integrity}}'),
    reader: fetcher('{{reader}}', '{{reader integrity}}'),
  };
})();
