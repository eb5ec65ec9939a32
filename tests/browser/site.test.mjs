// dist/site on a static host: installing, playing offline, its policy, and moving to a new build.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { describe, test } from 'node:test';
import { chromium } from 'playwright-core';
import { button, fromMenu, newContext, open, pieceCount, pieces, play, reload, root } from './harness.mjs';
import { siteFiles, startHost } from './host.mjs';
import { LAUNCH_OPTIONS } from './launch-options.mjs';
import { AGAINST_EXPERT, FOLDER, cutOff, exchangeMoves, isData, visit } from './visitor.mjs';

const buildOf = (page) => page.getAttribute('[data-build]', 'data-build');
const cachedBuilds = (page) => page.evaluate(async () => (await caches.keys()).map((name) => name.split(' ').at(-1)).sort());

/** Has the browser look for a new build now, and returns whether that was `activated` or is `redundant`. */
const update = (page) => page.evaluate(async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!['activated', 'redundant'].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
  return worker.state;
});

function recordViolations() {
  window.violations = [];
  document.addEventListener('securitypolicyviolation', (event) => window.violations.push(event.effectiveDirective));
}

describe('the site', () => {
  test('installs as an app from a sub-path', async (t) => {
    const address = (await startHost(t)).publish(FOLDER, siteFiles());
    // The harness's profiles are private, and nothing installs from those.
    const context = await chromium.launchPersistentContext('', LAUNCH_OPTIONS);
    t.after(() => context.close());
    const page = await visit(address, '', { context });
    const session = await context.newCDPSession(page);
    assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
    const { errors, manifest, data } = await session.send('Page.getAppManifest');
    assert.deepEqual(errors, []);
    assert.deepEqual([manifest.scope, manifest.startUrl, manifest.id], [address, `${address}index.html`, `${address}index.html`]);

    const apple = { src: await page.getAttribute('[rel="apple-touch-icon"]', 'href'), sizes: '180x180', purpose: 'apple' };
    const icons = [...JSON.parse(data).icons, apple];
    assert.ok(icons.some((icon) => icon.purpose === 'maskable'));
    for (const { src, sizes, purpose } of icons) {
      const drawn = await page.evaluate(async (source) => {
        const image = Object.assign(new Image(), { src: source });
        await image.decode();
        const pen = new OffscreenCanvas(1, 1).getContext('2d');
        pen.drawImage(image, 0, 0);
        return { sizes: `${image.width}x${image.height}`, fillsCorner: pen.getImageData(0, 0, 1, 1).data[3] === 255 };
      }, src);
      assert.deepEqual(drawn, { sizes, fillsCorner: Boolean(purpose) }, src);
    }
  });

  test('leaves nothing of itself in the single file', () => {
    const single = fs.readFileSync(path.join(root, 'dist/crossflip.html'), 'utf8');
    for (const trace of ['serviceWorker', 'manifest.json', 'apple-touch-icon', 'data-build', "'self'"]) {
      assert.ok(String(siteFiles()['index.html']).includes(trace), trace);
      assert.ok(!single.includes(trace), trace);
    }
  });

  test('plays within its policy and asks only for its own files', async (t) => {
    const host = await startHost(t);
    const address = host.publish(FOLDER, siteFiles());
    const context = await newContext({ prepare: recordViolations });
    const requested = [];
    context.on('request', (request) => requested.push(request.url()));
    const page = await visit(address, AGAINST_EXPERT, { context });
    await exchangeMoves(page);
    // These two screens set styles from code.
    await fromMenu(page, 'Study', 'Review');
    await page.locator('.progress').waitFor({ state: 'detached' });
    await fromMenu(page, 'Learn', 'How it thinks');
    await button(page, 'Tree').click();

    assert.deepEqual(await page.evaluate(() => window.violations), []);
    assert.deepEqual(requested.filter((url) => !url.startsWith(address) && !url.startsWith('blob:')), []);
    const needed = Object.keys(siteFiles()).filter((name) => !name.startsWith('game-'));
    assert.deepEqual(new Set(host.requests), new Set(['', ...needed].map((name) => FOLDER + name)));
  });

  test('has a policy that blocks added scripts, handlers, styles and requests to other origins', async (t) => {
    const host = await startHost(t);
    const files = siteFiles();
    const added = `<script>window.ran = 'inline'</script><script src="added.js"></script>
      <button id="added" onclick="window.ran = 'handler'">Added</button><style>#added { display: none }</style>`;
    const address = host.publish(FOLDER, {
      ...files,
      'index.html': String(files['index.html']).replace('</body>', `${added}</body>`),
      'added.js': "window.ran = 'file'",
    });
    const page = await open('', { address, prepare: recordViolations, allowErrors: true });
    await page.click('#added');
    await assert.rejects(page.evaluate(() => fetch(`http://localhost:${location.port}/added.js`)));
    await page.waitForFunction(() => window.violations.length >= 5);
    assert.deepEqual((await page.evaluate(() => window.violations)).sort(),
      ['connect-src', 'script-src-attr', 'script-src-elem', 'script-src-elem', 'style-src-elem']);
    assert.equal(await page.evaluate(() => window.ran), undefined);
    assert.ok(!host.requests.some((request) => request.endsWith('added.js')));
  });
});

describe('offline after one visit', () => {
  test('it plays, and opens links with a query or a fragment', async (t) => {
    const host = await startHost(t);
    const address = host.publish(FOLDER, siteFiles());
    const first = await visit(address);
    await cutOff(host, first);
    const context = first.context();
    await first.close();

    await exchangeMoves(await open(AGAINST_EXPERT, { context, address }));
    for (const ending of ['?from=a-friend', 'index.html', 'index.html?from=a-friend']) {
      const page = await open('game=tictactoe&moves=b2a1', { context, address: address + ending });
      assert.deepEqual(await pieces(page), { a1: 'o', b2: 'x' }, ending);
    }
  });

  const habits = {
    'redirects index.html to its folder': (name, response) => name === 'index.html' && response.writeHead(308, { Location: './' }).end(),
    'serves no page for a folder': (name, response) => name === '' && response.writeHead(404).end(),
    'forbids caching with Vary': (name, response) => void response.setHeader('Vary', '*'),
  };
  for (const [habit, intercept] of Object.entries(habits)) {
    test(`it opens from a host that ${habit}`, async (t) => {
      const host = Object.assign(await startHost(t), { intercept });
      const address = host.publish(FOLDER, siteFiles());
      const first = await visit(`${address}index.html`);
      await cutOff(host, first);
      for (const ending of ['', 'index.html']) {
        assert.equal(await pieceCount(await open('game=othello', { context: first.context(), address: address + ending })), 4);
      }
    });
  }

  test('it stores itself again after its cache is deleted', async (t) => {
    const host = await startHost(t);
    const page = await visit(host.publish(FOLDER, siteFiles('first')));
    await page.evaluate(async () => caches.delete((await caches.keys())[0]));
    await reload(page);
    await page.evaluate(async () => {
      while (!(await caches.match('index.html'))) await new Promise(requestAnimationFrame);
    });
    await cutOff(host, page);
    await reload(page);
    assert.equal(await buildOf(page), 'first');
  });
});

describe('a new build', () => {
  test('is found at a visit and takes over at the next, with the game in progress', async (t) => {
    const host = await startHost(t);
    const page = await visit(host.publish(FOLDER, siteFiles('old')), AGAINST_EXPERT);
    await exchangeMoves(page);

    host.publish(FOLDER, siteFiles('new'));
    await page.context().addInitScript(() => {
      navigator.serviceWorker.addEventListener('controllerchange', () => (window.isTakenOver = true));
    });
    await reload(page);
    await page.waitForFunction(() => window.isTakenOver && navigator.serviceWorker.controller.state === 'activated');
    assert.deepEqual(await cachedBuilds(page), ['new']);

    // The old page starts its first worker only now, when nothing of its build is left anywhere.
    host.isDown = true;
    assert.equal(await buildOf(page), 'old');
    await exchangeMoves(page);
    const position = await pieces(page);

    await reload(page);
    assert.equal(await buildOf(page), 'new');
    assert.deepEqual(await pieces(page), position);
    await exchangeMoves(page);
  });

  test('waits until the host has all of it', async (t) => {
    const host = await startHost(t);
    const [old, files] = [siteFiles('old'), siteFiles('new')];
    const page = await visit(host.publish(FOLDER, old), 'game=othello&p1=human&p2=human');
    await play(page, 'f5d6');
    const position = await pieces(page);

    const data = Object.keys(files).find(isData);
    const accidents = {
      'a stale page': { 'index.html': old['index.html'] },
      'a half-uploaded page': { 'index.html': files['index.html'].slice(0, files['index.html'].length / 2) },
      'half-uploaded data': { [data]: files[data].subarray(0, 1000) },
      'a missing file': { 'icon-512.png': undefined },
    };
    for (const [accident, damage] of Object.entries(accidents)) {
      host.publish(FOLDER, { ...files, ...damage });
      assert.deepEqual([await update(page), await cachedBuilds(page)], ['redundant', ['old']], accident);
    }
    host.publish(FOLDER, files);
    host.intercept = (name, response) => name === 'icon-192.png' && response.destroy();
    assert.deepEqual([await update(page), await cachedBuilds(page)], ['redundant', ['old']], 'a dropped connection');
    await reload(page);
    assert.equal(await buildOf(page), 'old');

    // By now the browser has seen the damaged files, and was told that it may keep them for a year.
    host.intercept = () => false;
    assert.equal(await update(page), 'activated');
    await reload(page);
    assert.deepEqual([await buildOf(page), await cachedBuilds(page)], ['new', ['new']]);
    assert.deepEqual(await pieces(page), position);
  });

  test('leaves alone another install and other caches on its origin', async (t) => {
    const host = await startHost(t);
    const outer = await visit(host.publish('/play/', siteFiles('old')));
    const inner = await visit(host.publish('/play/beta/', siteFiles('beta')), '', { context: outer.context() });
    await outer.evaluate(() => caches.open('unrelated'));

    host.publish('/play/', siteFiles('new'));
    assert.equal(await update(outer), 'activated');
    assert.deepEqual(await cachedBuilds(outer), ['beta', 'new', 'unrelated']);
    host.isDown = true;
    await reload(outer);
    await reload(inner);
    assert.deepEqual([await buildOf(outer), await buildOf(inner)], ['new', 'beta']);
  });
});
