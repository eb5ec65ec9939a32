// Fetches the engine, the reader, the games' data and the languages when they are first needed. Only
// the page in dist/site carries this script, and the build fills in the {{blanks}}.
(() => {
  'use strict';

  /** @type {{ name: string, file: string, integrity: string }[]} */
  const PARTS = JSON.parse('{{parts}}');
  // The wait must end before the page takes the waiting worker for dead.
  const PATIENCE_MS = 30_000;
  // A language is small, and the page stays empty until its first one has come.
  const LANGUAGE_PATIENCE_MS = 5_000;

  /**
   * @param {string} name
   * @returns {Promise<never>}
   */
  function losePatience(name) {
    return new Promise((_, reject) => setTimeout(reject, name.startsWith('language-') ? LANGUAGE_PATIENCE_MS : PATIENCE_MS));
  }

  /** @param {typeof PARTS[number]} part */
  function fetcher({ name, file, integrity }) {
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
      fetched = Promise.race([arrival, losePatience(name)]);
      fetched.catch(() => (fetched = undefined));
      return fetched;
    };
    if (name.startsWith('game-')) return fetchOnce;
    // Once any other part is stored it costs nothing, and a later build may delete it while this page is open.
    if (navigator.serviceWorker?.controller) fetchOnce();
    navigator.serviceWorker?.addEventListener('controllerchange', fetchOnce);
    return fetchOnce;
  }

  window.crossflipParts = Object.fromEntries(PARTS.map((part) => [part.name, fetcher(part)]));
})();
