// The same games in Firefox and WebKit. With SCREENSHOTS set to a folder, pictures of each are saved there.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, before, describe, test } from 'node:test';
import { eventually } from './drivers/eventually.mjs';
import { firefox } from './drivers/firefox.mjs';
import { Player } from './drivers/player.mjs';
import { webkit } from './drivers/webkit.mjs';
import { siteFiles, startHost } from './host.mjs';

const PAGES = ['www/index.html', 'dist/crossflip.html'];
const SIZES = { phone: [360, 640], laptop: [1366, 768] };
/** Black takes every disc in nine moves. */
const WIPEOUT = 'e6f4e3f6g5d6e7f5c5';

const addressOf = (page) => new URL(`../../${page}`, import.meta.url).href;
const countOf = (pieces, kind) => Object.values(pieces).filter((piece) => piece === kind).length;

async function review(player) {
  await player.press('.actions button', 'Review');
  await player.sees('.graph');
  await eventually('the review', async () => (await player.texts('.progress')).length === 0);
}

async function playTicTacToe(player, address) {
  await player.open(address, 'game=tictactoe&p2=hard&pace=0&seed=1');
  await player.playToTheEnd();
  // Always taking the first free square loses to perfect play.
  const pieces = await player.pieces();
  assert.equal(countOf(pieces, 'x'), countOf(pieces, 'o'));
  assert.equal((await player.texts('.result .badge.loss')).length, 1);
}

async function playExpert(player, address) {
  await player.open(address, 'game=othello&p2=expert&pace=0&seed=1');
  await player.takeTurn();
  await player.takeTurn();
  const position = await player.pieces();
  assert.equal(Object.keys(position).length, 8);
  await player.reload();
  assert.deepEqual(await player.pieces(), position);

  await player.playToTheEnd();
  const end = await player.pieces();
  const counts = [countOf(end, 'black'), countOf(end, 'white')];
  assert.deepEqual((await player.texts('.players .count')).map(Number), counts);
  assert.ok(counts[1] > counts[0], `Expert lost ${counts}`);
  assert.ok((await player.workerReplies()) > 0);
}

async function openAndReview(player, address, t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crossflip-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const file = path.join(folder, 'game.txt');
  fs.writeFileSync(file, WIPEOUT);

  await player.open(address, 'game=othello&p1=human&p2=human');
  await player.driver.chooseFile('input[type="file"]', file);
  await player.sees('[data-move], .problem');
  assert.deepEqual(await player.texts('.problem'), []);
  assert.equal((await player.texts('.moves button')).length, 9);
  await review(player);
  assert.match((await player.texts('.moves .second.blunder')).at(-1), /f5/);
}

/** Only the database can know of the game once `localStorage` is cleared. */
async function keepInTheLibrary(player, address, opening) {
  await player.open(address, 'game=othello&p1=human&p2=human');
  for (const square of opening.match(/../g)) await player.press(`[data-square=${square}]`);
  await eventually('the commit', () => player.driver.run(() => !Object.keys(localStorage).some((key) => key.includes('.pending.'))));
  await player.driver.run(() => localStorage.clear());
  await player.open(address, 'view=games');
  await player.sees(`[data-game=${opening}]`);
  assert.deepEqual(await player.texts('.notice'), []);
}

/** The browser may freeze a page that is left, with whatever transaction it has open. */
async function leaveWhileSaving(player, address) {
  for (const opening of ['e6f6', 'e6d6', 'e6f4']) {
    await player.open(address, 'game=othello&p1=human&p2=human');
    await player.driver.run((squares) => {
      for (const square of squares) document.querySelector(`[data-square=${square}]`).click();
      setTimeout(() => location.assign('about:blank'));
    }, opening.match(/../g));
    await eventually('the next page', () => player.driver.run(() => location.href === 'about:blank').catch(() => false));
    await player.open(address, 'view=games');
    await player.sees(`[data-game=${opening}]`);
  }
}

async function playOffline(player, t) {
  const host = await startHost(t);
  const address = host.publish('/crossflip/', siteFiles());
  await player.open(address, '');
  await eventually('the service worker', () => player.driver.run(() => navigator.serviceWorker.controller !== null));
  host.isDown = true;
  // No HTTP cache has seen this address.
  await player.open(`${address}?offline`, 'game=othello&p2=expert&pace=0');
  await player.takeTurn();
  assert.equal(Object.keys(await player.pieces()).length, 6);
}

async function assertFits(player, picture) {
  const { driver } = player;
  for (const [size, [width, height]] of Object.entries(SIZES)) {
    await driver.resize(width, height);
    await driver.run(() => scrollTo(0, 0));
    await player.waitForRest('body');
    if (process.env.SCREENSHOTS) {
      fs.mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      fs.writeFileSync(path.join(process.env.SCREENSHOTS, `${picture}-${size}.png`), await driver.screenshot());
    }
    const fit = await driver.run(() => {
      const { scrollWidth, clientWidth } = document.documentElement;
      const { bottom } = document.querySelector('.board, .tree').getBoundingClientRect();
      return { scrollsSideways: scrollWidth > clientWidth, isBoardInView: bottom <= innerHeight };
    });
    assert.deepEqual(fit, { scrollsSideways: false, isBoardInView: true }, `${picture} on a ${size}`);
  }
}

async function fitScreens(player, engine) {
  await player.open(addressOf(PAGES[1]), 'game=othello&p2=medium');
  await assertFits(player, `${engine.name}-first`);
  await player.open(addressOf(PAGES[1]), `game=othello&moves=${WIPEOUT.slice(0, 8)}`);
  await review(player);
  await assertFits(player, `${engine.name}-review`);
  await player.fromMenu('Learn');
  await player.sees('.stage .cards');
  await player.press('.card button', 'How it thinks');
  await player.press('.header button', 'Tree');
  await player.sees('[data-node]');
  await player.press('.panel button', 'Skip to the next cut');
  await assertFits(player, `${engine.name}-tree`);
}

for (const engine of [firefox, webkit]) {
  if (engine.missing) {
    const isRequired = engine === firefox && process.env.CI === 'true';
    test(engine.name, { skip: !isRequired && engine.missing }, () => assert.fail(engine.missing));
    continue;
  }

  describe(engine.name, () => {
    let player;
    before(async () => {
      player = new Player(await engine.launch());
      console.log(player.driver.version);
      await player.driver.resize(...SIZES.laptop);
    });
    after(() => player?.driver.close());

    const scenario = (name, act) => test(name, async (t) => {
      await act(t);
      assert.deepEqual(await player.takeFaults(), [], 'the page reported errors');
    });
    for (const [index, page] of PAGES.entries()) {
      scenario(`${page}: a game is kept in the library`, () => keepInTheLibrary(player, addressOf(page), ['c4e3f2', 'd3c5b6'][index]));
      scenario(`${page}: tic-tac-toe against Hard`, () => playTicTacToe(player, addressOf(page)));
      scenario(`${page}: Othello against Expert, across a reload`, () => playExpert(player, addressOf(page)));
      scenario(`${page}: a file is opened and reviewed`, (t) => openAndReview(player, addressOf(page), t));
    }
    scenario('a page that is left while it saves does not hold up the next', async (t) => {
      await leaveWhileSaving(player, addressOf(PAGES[1]));
      await leaveWhileSaving(player, (await startHost(t)).publish('/left/', siteFiles()));
    });
    scenario('dist/site: it plays offline', (t) => playOffline(player, t));
    scenario('the screens fit a phone and a laptop', () => fitScreens(player, engine));
  });
}
