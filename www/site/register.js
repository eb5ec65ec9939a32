// Starts the service worker. Only the page in dist/site carries this script.
if ('serviceWorker' in navigator && location.protocol !== 'file:') {
  navigator.serviceWorker.register('service-worker.js').catch((error) => {
    console.warn('Crossflip will not be available offline.', error);
  });
}
