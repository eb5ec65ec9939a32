// A static host on loopback, which a test can give the bad habits of real ones.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';

const SITE = new URL('../../dist/site/', import.meta.url);
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.json': 'application/json', '.png': 'image/png', '.bin': 'application/octet-stream' };

/** The files of dist/site by name. With `build`, they pass for another build of that name. */
export function siteFiles(build) {
  const files = Object.fromEntries(fs.readdirSync(SITE).map((name) => [name, fs.readFileSync(new URL(name, SITE))]));
  if (build) {
    const [, built] = String(files['index.html']).match(/data-build="(\w+)"/);
    for (const name of ['index.html', 'service-worker.js']) files[name] = String(files[name]).replaceAll(built, build);
  }
  return files;
}

/** Serves until `test` ends. Everything is sent as cacheable for a year. */
export async function startHost(test) {
  const folders = new Map();
  const server = http.createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    const { pathname } = new URL(request.url, origin);
    host.requests.push(pathname);
    const [, folder, name] = pathname.match(/(.*\/)(.*)/);
    if (host.intercept(name, response)) return;
    const file = name || 'index.html';
    const content = folders.get(folder)?.[file];
    if (!content) return response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': TYPES[path.extname(file)], 'Cache-Control': 'max-age=31536000' });
    response.end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  test.after(() => server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;

  const host = {
    requests: [],
    isDown: false,
    /** May answer the request for a file name itself, and returns something true if it did. */
    intercept: () => false,
    /** Replaces what `folder` holds, and returns its address. */
    publish(folder, files) {
      folders.set(folder, files);
      return origin + folder;
    },
  };
  return host;
}
