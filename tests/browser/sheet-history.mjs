// Back, Forward and reload around a sheet. Engines order history changes differently, so all three run these.
import assert from 'node:assert/strict';
import { eventually } from './drivers/eventually.mjs';

const PLAY = 'Crossflip';

const back = (player) => player.driver.run(() => history.back());
const forward = (player) => player.driver.run(() => history.forward());
const fragment = (player) => player.driver.run(() => location.hash);

/** Waits for the screen with this title, with no sheet over it. */
const isOn = (player, title) =>
  eventually(title, async () => (await player.texts('h1, dialog[open] h2')).join() === title);

/** Opens Learn with the lessons one step behind it. Stepping off the page instead would hang Firefox's driver. */
async function openLearn(player, address) {
  await player.open(address, 'view=lessons');
  await player.driver.run(() => (location.hash = 'view=learn&lang=en'));
  await isOn(player, 'Learn');
}

/** Runs `act`, and waits until the browser has moved to another entry. */
async function stepping(player, act) {
  await player.driver.run(() => {
    window.hasStepped = false;
    addEventListener('popstate', () => (window.hasStepped = true), { once: true });
  });
  await act();
  await eventually('a step in the history', () => player.driver.run(() => window.hasStepped));
}

const closeSheet = (player) => stepping(player, () => player.press('dialog button', 'Close'));

export const SHEET_HISTORY = {
  async 'Back closes a sheet on the first screen'(player, address) {
    await player.open(address, 'game=othello');
    const first = await fragment(player);
    await player.fromMenu('Settings');
    await back(player);
    await isOn(player, PLAY);
    assert.equal(await fragment(player), first);
  },

  async 'sheets that were closed leave nothing for Back to stop at'(player, address) {
    await openLearn(player, address);
    for (let round = 0; round < 2; round += 1) {
      await player.openSheet('header button', 'Menu');
      await closeSheet(player);
    }
    await back(player);
    await isOn(player, 'Lessons');
    for (let step = 0; step < 2; step += 1) await stepping(player, () => forward(player));
    await isOn(player, 'Learn');
    await back(player);
    await isOn(player, 'Lessons');
  },

  async 'a place that is reached from the menu is one step away'(player, address) {
    await player.open(address, 'game=othello');
    await player.fromMenu('Learn');
    await player.fromMenu('Games');
    for (const [step, title] of [[back, 'Learn'], [back, PLAY], [forward, 'Learn'], [forward, 'Games']]) {
      await step(player);
      await isOn(player, title);
    }
    await player.reload();
    await isOn(player, 'Games');
    await back(player);
    await isOn(player, 'Learn');
  },

  async 'what a sheet has changed in the address outlasts Back'(player, address) {
    await player.open(address, 'view=learn');
    await player.fromMenu('Settings');
    await player.driver.run(() => document.querySelector('dialog select').dispatchEvent(new Event('change')));
    const changed = await fragment(player);
    assert.doesNotMatch(changed, /lang=/);
    await back(player);
    await isOn(player, 'Learn');
    assert.equal(await fragment(player), changed);
  },

  async 'a screen that opens before the browser has stepped back keeps its own entry'(player, address) {
    await openLearn(player, address);
    await player.openSheet('header button', 'Menu');
    await stepping(player, () => player.driver.run(() => {
      for (const control of ['dialog .top button', '.header > .tool:last-child', 'dialog .card:last-child button']) {
        document.querySelector(control).click();
      }
    }));
    assert.match(await fragment(player), /view=games/);
    await isOn(player, 'Games');
    await back(player);
    await isOn(player, 'Learn');
    await back(player);
    await isOn(player, 'Lessons');
  },

  async 'a link that is followed as a sheet closes is not undone'(player, address) {
    await openLearn(player, address);
    await player.openSheet('header button', 'Menu');
    await player.driver.run(() => {
      window.steps = 0;
      addEventListener('popstate', () => (window.steps += 1));
      document.querySelector('dialog .top button').click();
      location.hash = 'view=ladder&lang=en';
    });
    await eventually('the link and the step back', () => player.driver.run(() => window.steps === 2));
    await isOn(player, 'Ladder');
    assert.match(await fragment(player), /view=ladder/);
    await back(player);
    await isOn(player, 'Learn');
  },

  async 'a link or a reload over an open sheet adds no step'(player, address) {
    await openLearn(player, address);
    await player.openSheet('header button', 'Menu');
    await player.driver.run(() => (location.hash = 'view=ladder&lang=en'));
    await isOn(player, 'Ladder');
    await player.openSheet('header button', 'Menu');
    await player.reload();
    await back(player);
    await isOn(player, 'Learn');
    await back(player);
    await isOn(player, 'Lessons');
  },
};
