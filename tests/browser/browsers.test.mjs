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
import { SHEET_HISTORY } from './sheet-history.mjs';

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

async function chooseFile(player, name, content, t) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crossflip-'));
  t.after(() => fs.rmSync(folder, { recursive: true }));
  const file = path.join(folder, name);
  fs.writeFileSync(file, content);
  await player.driver.chooseFile('input[type="file"]', file);
}

async function openAndReview(player, address, t) {
  await player.open(address, 'game=othello&p1=human&p2=human');
  await chooseFile(player, 'game.txt', WIPEOUT, t);
  await player.sees('[data-move], .problem');
  assert.deepEqual(await player.texts('.problem'), []);
  assert.equal((await player.texts('.moves button')).length, 9);
  await review(player);
  assert.match((await player.texts('.moves .second.blunder')).at(-1), /f5/);
}

async function shareTheBrowser(player, address) {
  await player.open(address, 'view=profiles');
  await player.openSheet('.profile-controls button');
  for (const name of ['Ann', 'Bo']) {
    await player.driver.type('[name=profile-name]', name);
    await player.press('.profile-form button');
    await player.sees(name === 'Ann' ? '.profile' : '.profile + .profile');
  }
  await player.press('.profile', 'Bo');
  await player.reads('New to Othello?');
  await player.press('[data-square=c4]');
  await player.reload();
  await player.fromMenu('Games');
  await player.sees('[data-game^=c4]');
  const ids = () => player.driver.run(() => [...document.querySelectorAll('[data-id]')].map((row) => row.dataset.id));
  const bos = await ids();
  assert.deepEqual([await player.texts('.switcher'), bos.length], [['Bo'], 1]);
  await player.press('.switcher');
  await player.press('.profile', 'Ann');
  await player.sees('[data-state] .tabs');
  assert.ok(!(await ids()).includes(bos[0]));
}

async function annotate(player, address) {
  await player.open(address, 'view=study&game=othello&moves=f5d6c3d3');
  await player.press('[data-move=f5]');
  await player.press('[data-square=f6]');
  await player.sees('.variation [data-move=f5f6]');
  await player.press('.actions button', 'Note');
  await player.driver.type('[name=note]', 'the diagonal');
  await player.reload();
  await player.sees('.variation [data-move=f5f6][aria-current]');
  await player.reads('the diagonal');
  await player.press('.actions button', 'Analyse');
  await player.sees('[data-square=e6] .score');
}

async function takeALesson(player, address) {
  await player.open(address, 'view=lessons&game=othello');
  await player.press('.rung');
  await player.press('.panel .primary', 'Next');
  await player.sees('.wrong-way');
  await player.open(address, 'view=lesson&name=trap&done=0');
  for (let task = 0; task < 3; task += 1) {
    await player.sees('[data-state=human] .panel .row [aria-disabled=false]');
    await player.press('.panel button', 'Show me');
    await player.sees('.hinted');
    await player.press('[data-square]:has(.hinted)');
    await player.press('.panel .primary', 'Next');
  }
  await player.open(address, 'view=learn&game=othello');
  await player.reads('1 of 16 done');
}

async function exploreACollection(player, address, t) {
  const games = ['f5d6c3', 'f5d6c5', 'f5f6e6'].map((moves, index) => `[Black "player${index}"]\n[White "guest"]\n\n${moves}\n`);
  await player.open(address, 'game=othello');
  await chooseFile(player, 'club.pgn', games.join('\n'), t);
  await player.sees('.listing');
  await player.press('.panel button', 'Import as a collection');
  await player.sees('.panel .primary[aria-disabled=false]');
  await player.press('.panel button', 'Import');
  await player.reads('3 of 3 games were new');
  await player.reload();
  await player.sees('[data-game=f5f6e6]');
  await player.press('.panel button', 'Explore');
  await player.sees('[data-state=human] .explored');
  await player.press('[data-square=f5]');
  await player.sees('[data-square=d6] .score');
  assert.deepEqual(await player.texts(':is([data-square=d6], [data-square=f6]) .score'), ['67%', '33%']);
}

async function openInJapanese(player, address) {
  await player.driver.goto('about:blank');
  await player.driver.goto(`${address}#lang=ja&game=othello`);
  await player.reads('パス');
}

/** Runs in the page. Keeps the text of a download, which not every driver can fetch. */
function catchDownloads() {
  const { createObjectURL } = URL;
  const blobs = new Map();
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = async function download() {
    window.downloaded = await blobs.get(this.href).text();
  };
}

/** A new host has storage of its own, as another browser would. */
async function carryABackup(player, address, t) {
  await player.open(address, 'game=othello&p1=human&p2=human');
  for (const square of ['d3', 'e3', 'f4']) await player.press(`[data-square=${square}]`);
  await player.open(address, 'view=backup');
  await player.driver.run(catchDownloads);
  await player.press('.panel button', 'Save a backup');
  const backup = await eventually('the backup', () => player.driver.run(() => window.downloaded));

  const elsewhere = (await startHost(t)).publish('/backup/', siteFiles());
  await player.open(elsewhere, 'view=backup');
  await chooseFile(player, 'backup.json', backup, t);
  await player.reads('The backup is merged');
  await player.open(elsewhere, 'view=games');
  await player.sees('[data-game=d3e3f4]');
}

/** Only the database can know of the game once `localStorage` is cleared. */
async function keepInTheLibrary(player, address, opening) {
  await player.open(address, 'game=othello&p1=human&p2=human');
  for (const square of opening.match(/../g)) await player.press(`[data-square=${square}]`);
  await eventually('the commit', () => player.driver.run(() => !Object.keys(localStorage).some((key) => key.includes('.pending.'))));
  await player.driver.run(() => localStorage.clear());
  await player.open(address, 'view=games');
  await player.sees(`[data-game=${opening}]`);
  assert.deepEqual(await player.texts('.notice.warning'), []);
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
  // WebKit's driver does not scroll a list to reach a button.
  await player.driver.run(() => [...document.querySelectorAll('.card')].at(-1).scrollIntoView({ block: 'center' }));
  await player.press('.card button', 'How it thinks');
  await player.sees('[data-node]');
  await player.press('.panel button', 'First');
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
    // These wait until nothing is pending, so they come first. A late write from an earlier
    // scenario's page would pass for that of an open tab, and be left for that tab to remove.
    for (const [index, page] of PAGES.entries()) {
      scenario(`${page}: a game is kept in the library`, () => keepInTheLibrary(player, addressOf(page), ['c4e3f2', 'd3c5b6'][index]));
    }
    for (const page of PAGES) {
      scenario(`${page}: it opens in Japanese`, () => openInJapanese(player, addressOf(page)));
      scenario(`${page}: tic-tac-toe against Hard`, () => playTicTacToe(player, addressOf(page)));
      scenario(`${page}: Othello against Expert, across a reload`, () => playExpert(player, addressOf(page)));
      scenario(`${page}: a file is opened and reviewed`, (t) => openAndReview(player, addressOf(page), t));
    }
    scenario('Study: a variation and its note survive a reload, and are analysed', () => annotate(player, addressOf(PAGES[0])));
    scenario('Learn: a lesson is done, and remembered', () => takeALesson(player, addressOf(PAGES[0])));
    scenario('collections: a file is kept and explored', (t) => exploreACollection(player, addressOf(PAGES[0]), t));
    scenario('the backup carries a game to other storage', (t) => carryABackup(player, addressOf(PAGES[0]), t));
    for (const [name, act] of Object.entries(SHEET_HISTORY)) scenario(name, () => act(player, addressOf(PAGES[0])));
    scenario('a page that is left while it saves does not hold up the next', async (t) => {
      await leaveWhileSaving(player, addressOf(PAGES[1]));
      await leaveWhileSaving(player, (await startHost(t)).publish('/left/', siteFiles()));
    });
    scenario('dist/site: it plays offline', (t) => playOffline(player, t));
    scenario('the screens fit a phone and a laptop', () => fitScreens(player, engine));
    // It leaves profiles behind, so it comes last.
    scenario('profiles: each has its own games, across a reload', () => shareTheBrowser(player, addressOf(PAGES[0])));
  });
}
