// WebKitGTK, through plain WebDriver. It has no headless mode, so it gets a screen of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import net from 'node:net';
import { findProgram } from '../programs.mjs';
import { eventually } from './eventually.mjs';

const driverPath = findProgram('WEBKIT_DRIVER', 'WebKitWebDriver');
const xvfbPath = findProgram('XVFB', 'Xvfb');

async function freePort() {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function request(method, address, body) {
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${address}: ${value.error} ${value.message}`);
  return value;
}

/** Starts a screen, the driver and the browser, adding the programs to `started` as it goes. */
async function startSession(started) {
  const screen = spawn(xvfbPath, ['-displayfd', '1', '-screen', '0', '1600x1000x24'], { stdio: ['ignore', 'pipe', 'ignore'] });
  started.push(screen);
  const [display] = await Promise.race([once(screen.stdout, 'data'), once(screen, 'exit').then(() => [])]);
  if (!display) throw new Error('Xvfb did not start');

  const port = await freePort();
  const env = { ...process.env, DISPLAY: `:${parseInt(display)}`, GDK_BACKEND: 'x11' };
  started.push(spawn(driverPath, [`--port=${port}`], { env, stdio: 'ignore' }));
  const driver = `http://127.0.0.1:${port}`;
  await eventually('WebKitWebDriver to listen', () => request('GET', `${driver}/status`).catch(() => false));
  const { sessionId, capabilities } = await request('POST', `${driver}/session`, { capabilities: {} });
  return { session: `${driver}/session/${sessionId}`, version: capabilities.browserVersion };
}

async function launch() {
  const started = [];
  const stop = () => started.reverse().forEach((program) => program.kill());
  const { session, version } = await startSession(started).catch((error) => {
    stop();
    throw error;
  });
  const post = (command, body = {}) => request('POST', `${session}/${command}`, body);
  const run = (script, ...args) => post('execute/sync', { script: `return (${script})(...arguments)`, args });
  const element = async (find, ...values) => `element/${Object.values(await run(find, ...values))[0]}`;
  const type = async (selector, text) => post(`${await element((css) => document.querySelector(css), selector)}/value`, { text });
  return {
    version: `WebKitGTK/${version}`,
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    run,
    click: async (find, ...values) => post(`${await element(find, ...values)}/click`),
    chooseFile: type,
    type,
    async resize(width, height) {
      const [across, down] = await run(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await post('window/rect', { width: width + across, height: height + down });
      // Only the height is sure to be granted: the toolbar keeps the window wider than a phone.
      await eventually('the new size', async () => (await run(() => innerHeight)) === height);
    },
    screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
    close: () => request('DELETE', session).finally(stop),
  };
}

export const webkit = {
  name: 'WebKit',
  missing: !(driverPath && xvfbPath) && 'install WebKitWebDriver and Xvfb (on Debian: webkit2gtk-driver and xvfb)',
  launch,
};
