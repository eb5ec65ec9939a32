// Fetches the engine's data and the reader when they are first needed. Only the page in dist/site
// carries this script, and the build fills in the {{blanks}}.
(() => {
  'use strict';

  // The wait must end before the page takes the waiting worker for dead.
  const PATIENCE_MS = 30_000;

  /** @returns {Promise<never>} */
  function losePatience() {
    return new Promise((_, reject) => setTimeout(reject, PATIENCE_MS));
  }

  /**
   * @param {string} file
   * @param {string} integrity
   */
  function fetcher(file, integrity) {
    /** @param {RequestCache} cache */
    const download = (cache) => fetch(file, { integrity, cache }).then((response) => response.blob());
    /**
     * None is aborted: on a slow line, the one that was given up on is the first to end.
     * @type {Promise<Blob>[]}
     */
    const downloads = [];
    /** @type {Promise<Blob> | undefined} */
    let fetched;
    const fetchOnce = () => {
      if (fetched) return fetched;
      // The browser's cache may hold an error page under the name, or a download that has stalled.
      downloads.push(downloads.length > 0 ? download('reload') : download('default').catch(() => download('reload')));
      const arrival = Promise.any(downloads);
      // One that arrives late need not be fetched again.
      arrival.then(() => (fetched = arrival), () => {});
      fetched = Promise.race([arrival, losePatience()]);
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
