// Fetches the engine's data when it is first needed. Only the page in dist/site carries this script,
// and the build fills in the {{blanks}}.
(() => {
  'use strict';

  // A stalled download must fail before the page takes the waiting worker for dead.
  const PATIENCE_MS = 30_000;

  /** @type {Promise<Blob> | undefined} */
  let fetched;

  async function download() {
    const request = { integrity: '{{integrity}}', signal: AbortSignal.timeout(PATIENCE_MS) };
    // The browser's cache may have kept an error page under the name.
    const response = await fetch('{{engine}}', request).catch(() => fetch('{{engine}}', { ...request, cache: 'reload' }));
    return response.blob();
  }

  window.crossflipEngine = () => {
    fetched ??= download();
    fetched.catch(() => (fetched = undefined));
    return fetched;
  };

  // Once the data is stored it costs nothing, and a later build may delete it while this page is open.
  if (navigator.serviceWorker?.controller) window.crossflipEngine();
  navigator.serviceWorker?.addEventListener('controllerchange', window.crossflipEngine);
})();
