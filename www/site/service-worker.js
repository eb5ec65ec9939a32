// Keeps one build of the site in a cache and answers from it. The build fills in the {{blanks}}.
'use strict';

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const BUILD = '{{build}}';
const FILES = '{{files}}'.split(' ');
const PAGE = 'index.html';
/** @type {{ file: string, integrity: string }[]} */
const PARTS = JSON.parse('{{parts}}');
const FOLDER = new URL('.', location.href).href;
// Caches belong to the whole origin. No address holds a space, so no other folder's prefix fits.
const CACHE_PREFIX = `crossflip ${FOLDER} `;
const CACHE = CACHE_PREFIX + BUILD;

/** @param {string} name */
async function download(name) {
  const integrity = PARTS.find((part) => part.file === name)?.integrity ?? '';
  // The query gets past the host's cache, and no-store past the browser's.
  const response = await fetch(`${name}?build=${BUILD}`, { cache: 'no-store', integrity });
  if (!response.ok) throw new Error(`${name}: status ${response.status}`);
  const body = await response.blob();
  // The page ends with its build's name. A hash would also refuse hosts that add to every page.
  if (name === PAGE && !(await body.text()).includes(`data-build="${BUILD}"`)) {
    throw new Error(`${name} is stale or cut short`);
  }
  const headers = new Headers(response.headers);
  headers.delete('Vary');
  // Made anew, because a browser will not open a page from a response that was redirected.
  return new Response(body, { headers });
}

/**
 * A game's data is stored only once that game has been played.
 * @param {string} name
 */
const isGameData = (name) => name.startsWith('game-');

/** Stores nothing unless every file arrives. */
async function storeBuild() {
  // A part is named after its content, so an earlier build's copy will do.
  const responses = await Promise.all(FILES.map((name) => (isGameData(name) ? caches.match(name) : download(name))));
  const cache = await caches.open(CACHE);
  await Promise.all(responses.map((response, index) => response && cache.put(FILES[index], response)));
}

/** @param {string} name */
async function downloadAndStore(name) {
  const response = await download(name);
  await caches.open(CACHE).then((cache) => cache.put(name, response.clone())).catch(() => {});
  return response;
}

async function deleteOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @param {string} name
 */
async function answer(event, name) {
  const stored = await caches.match(name, { cacheName: CACHE }).catch(() => undefined);
  if (stored) return stored;
  if (isGameData(name)) return downloadAndStore(name);
  // Anything else on the origin can delete the cache. If this fails, the next visit tries again.
  if (name === PAGE) event.waitUntil(storeBuild().catch(() => {}));
  return fetch(event.request);
}

// An open page has all its code by now, so a new build need not wait for it to close.
worker.addEventListener('install', (event) => {
  event.waitUntil(storeBuild().then(() => worker.skipWaiting()));
});

worker.addEventListener('activate', (event) => {
  event.waitUntil(deleteOtherBuilds().then(() => worker.clients.claim()));
});

worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const name = address === FOLDER ? PAGE : FILES.find((file) => FOLDER + file === address);
  if (name && event.request.method === 'GET') event.respondWith(answer(event, name));
});
