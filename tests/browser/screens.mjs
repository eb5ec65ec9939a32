// A tour of every screen and sheet. It finds controls by place, so that it works in any language.
import { BEFORE_WIPE_OUT, FULL_GAME, action, paste, pickFile, play, reviewIsComplete, solvePuzzle, tournament, until } from './person.mjs';

const ANNOTATED = `[Event "Club evening"]\n[Black "player1"]\n[White "player2"]\n\n${
  FULL_GAME.slice(0, 24).replace(/../g, '$& ').replace('d3', 'd3 {A quiet move.} (e3 c6 {The other way.})')}`;

/** Ten short games of player1's, in each of which Black plays an X-square. */
export const CLUB = Array.from({ length: 10 }, (_, day) =>
  `[Date "2025.05.1${day}"]\n[Black "player1"]\n[White "player2"]\n\n${['d3c3b3b2b1', 'f5f6e6f4g7', 'f5f6e6d6g7'][day % 3]}\n`).join('\n');

/** X can force a win. */
const CUBE_OPENING = '1a12b11d13a21a44c4';

/** Calls `look` with the name of each screen while it is shown. */
export async function tour(page, look) {
  const [address, fragment = ''] = page.url().split('#');
  const follow = async (link, ready) => {
    await page.goto(`${address}#${link}&${fragment}`);
    await page.waitForSelector(ready);
  };
  const click = (selector, index = 0) => page.locator(selector).nth(index).click();
  const visit = async (name, link, ready) => {
    await follow(link, ready);
    await look(name);
  };
  const lookAtSheet = async (name) => {
    await look(name);
    await click('.sheet > .top .tool');
  };

  await look('the first screen');
  await follow(`p1=human&p2=max&moves=${BEFORE_WIPE_OUT}`, '[data-square=e6].last');
  await play(page, 'e3');
  await look('a result');
  await click('.levels [aria-haspopup]');
  await lookAtSheet('players');
  const openMenu = () => page.locator('.header > .tool').last().click();
  await openMenu();
  await lookAtSheet('the menu');
  await openMenu();
  await click('.sheet .row.even button');
  await lookAtSheet('settings');
  // A phone's menu has no button for this.
  await page.keyboard.press('?');
  await lookAtSheet('keys');
  await visit('learn', 'view=learn', '.stage .cards');
  await visit('the daily puzzle', 'view=daily&day=2026-12-28', '.playable');
  await solvePuzzle(page);
  await look('a solved day');
  await click('.panel [aria-haspopup]');
  await lookAtSheet('the calendar');
  await visit('the lessons', 'view=lessons', '[data-state] .rung');
  await visit('a demonstration', 'view=lesson&name=parity&step=2', '.caption-box');
  await visit('guided practice', 'view=lesson&name=tempo&step=5', '.playable');
  await visit('the test of a lesson', 'view=lesson&name=parity&done=0', '.teaching');
  await visit('counting', 'view=lesson&name=counting&done=0', '.ghost');
  await visit('the end of a lesson', 'view=lesson&name=wall&done=3', '.status.result');
  await visit('the ladder', 'view=ladder', '.rating');
  await follow('p1=human&p2=easy&moves=f5d6', '[data-square=d6].last');
  await openMenu();
  await action(page, 'resign').click();
  await look('a loss');
  await visit('statistics', 'view=stats', '.stage table');
  await visit('backup', 'view=backup', '.stage .primary');
  await visit('my games', 'view=games', '.listing');
  await click('.listing [role=checkbox]');
  await look('a selected game');
  await click('.selection > button:last-child');
  await visit('the bin', 'view=bin', '.listing');
  await paste(page, 'f5d6a1');
  await page.waitForSelector('.problem');
  await look('a refusal');
  await pickFile(page, 'games.pgn', `${tournament(30)}[Black "last"]\n\nf5 a1 *\nRoom b2\nRoom b3, too\n`);
  await page.waitForSelector('.listing');
  await look("a file's games");
  await click('.panel > .primary');
  await page.waitForSelector('[name=collection]');
  await look('importing a file');
  await click('.panel .primary');
  await page.waitForSelector('.name ~ .pages');
  await look('a collection');
  await click('.panel [aria-haspopup]');
  await lookAtSheet('filters');
  await click('.header [aria-haspopup]', 0);
  await lookAtSheet('renaming a collection');
  await visit('the collections', 'view=collections', '.tabs ~ * .card');
  await visit('the explorer', 'view=explorer&moves=c4', '[data-state=human] .explored');

  await visit('the openings', 'view=openings&name=Rose-Bill', '[data-state=human] .score');
  await click('.actions button', 0);
  await lookAtSheet('playing from an opening');
  await click('.actions button', 2);
  await click('.sheet [role=switch]');
  await lookAtSheet('marking a line');
  await page.fill('[name=search]', 'ti');
  await look('a search for an opening');
  await visit('the repertoire', 'view=repertoire', '.stage .entry');
  await visit('the trainer', 'view=trainer&source=mine', '.playable');
  await visit('the end of a line', 'view=trainer&moves=f5d6c3d3c4f4c5b3c2', '.status.result');
  await pickFile(page, 'club.pgn', CLUB);
  await page.waitForSelector('.pages ~ .primary, .primary ~ .pages');
  await click('.panel > .primary');
  await page.fill('[name=collection]', 'Club');
  await click('.panel .primary');
  await page.waitForSelector('.name ~ .pages');
  await visit('too few games', 'view=insights&collection=Club', '.steady');
  await click('.models button');
  await click('.named');
  await lookAtSheet('names');
  await click('.steady [aria-disabled=false]');
  await page.waitForSelector('[data-state=human] .measured');
  await look('insights');
  await click('.rating .primary');
  await page.waitForSelector('.playable');
  await look('practice');

  await follow('p1=medium&p2=expert&pace=600000', '.auto');
  await look('auto mode');
  await click('.auto [aria-haspopup]');
  for (const control of await page.locator('.sheet [role=switch]').all()) {
    if (!(await control.isChecked())) await control.click();
  }
  await lookAtSheet('watching');
  await follow(`p1=hard&p2=expert&pace=600000&moves=${FULL_GAME.slice(0, 50)}`, '.score');
  await look('thoughts');
  await follow('game=othello&p1=human&p2=easy&moves=d3c3b3b2f5a3a1c1', '.status.urgent');
  await look('a forced pass');
  await follow('seed=x', '.notice.warning');
  await look('a warning');
  await click('.notice .tool');

  await paste(page, ANNOTATED);
  await page.waitForSelector('.variation');
  await look('study');
  await click('.actions button', 3);
  await look('a note');
  await click('.actions button', 4);
  for (const overlay of [1, 2]) await click('.view-options button', overlay);
  await look('the overlays');
  await click('.actions button', 4);
  await click('.players .tool');
  await look("a game's details");
  await click('.sheet .row button', 1);
  await page.waitForSelector('.sheet form .note:not(.correction)');
  await lookAtSheet('adding to a collection');
  await click('.header [aria-haspopup]', 0);
  await look('sharing');
  await click('.sheet .tile', 0);
  await lookAtSheet('a diagram');
  await click('.header [aria-haspopup]', 0);
  await click('.sheet .tile', 2);
  await page.waitForSelector('.paper');
  await look('printing');
  await click('.header .tool', 0);
  await page.waitForSelector('.variation');
  await page.keyboard.press('i');
  await page.waitForSelector('.score');
  await look('analysis');
  await page.keyboard.press('i');
  await page.keyboard.press('v');
  await reviewIsComplete(page);
  await look('a review');
  await page.keyboard.press('k');
  await look('a mistake');
  await click('.panel .primary[aria-disabled=false]');
  await until(page, 'human');
  await look('a retry');
  await visit('the coach', `view=coach&moves=${FULL_GAME.slice(0, 24)}`, '.takeaway');
  await visit('a puzzle', 'view=puzzles', '[data-state=human] .playable');
  await follow('view=enter', '.entering');
  await play(page, 'f5d6');
  await look('entering a score sheet');
  await follow('view=editor', '.segments');
  await play(page, 'a1');
  await look('the editor');
  await visit('the weights', 'view=lab&tab=weights', '.heat');
  await click('.actions button', 2);
  await lookAtSheet('sharing a player');
  await visit('the lines', 'view=lab&game=tictactoe&tab=weights', '.tictactoe .heat');
  await visit('the tree', 'view=lab&game=othello&moves=f5d6c3&depth=3&step=40', '.visits');
  await visit('the whole tree', 'view=lab&game=othello&moves=f5d6&depth=4&step=end', '[data-state=human] .tree-node.cut');
  await page.locator('.efforts').scrollIntoViewIfNeeded();
  await look('the chart');
  await click('.guessing');
  await look('a guess');
  await visit('a cut', 'view=lab&game=tictactoe&moves=a1c1b2c3b3&depth=4&order=board&step=25', '.bound');
  await visit('a new series', 'view=series&game=othello&games=10', '.stage .primary');
  await click('.stage .primary');
  await page.waitForSelector('[data-state=over] .entry >> nth=9');
  await look('a series');

  await follow('game=othello&p1=human&p2=human', '.levels');
  await click('.levels [aria-haspopup]');
  await page.fill('[name=first-name]', 'player1');
  for (const [index, choice] of [2, 3].entries()) await page.locator('.field-grid select').nth(index).selectOption({ index: choice });
  await lookAtSheet('two people');
  await play(page, 'f5');
  await look('a clock');
  await click('.levels [aria-haspopup]');
  await click('dialog .segments button', 2);
  await lookAtSheet('by link');
  await play(page, 'f5');
  await look('a link to send');
  await click('.levels [aria-haspopup]');
  await action(page, 'resign').click();
  await look('a resignation');

  await follow('game=tictactoe&p1=human&p2=human&moves=a1b1b2c2', '.tictactoe .cell.last');
  await action(page, 'hint').click();
  await page.waitForSelector('.hinted');
  await look('a hint in tic-tac-toe');
  await play(page, 'c3');
  await look('a win in tic-tac-toe');

  await visit('6x6', 'game=othello6&p1=human&p2=human&moves=c2b4', '.othello6 .cell.last');
  await visit('anti-Othello', 'game=anti&p1=human&p2=easy', '.board.anti');
  await visit('learning a variant', 'view=learn&game=anti', '.variants');
  await visit('the rules of a record', 'view=study&game=anti&moves=f5d6', '.anti .cell.last');
  await click('.players .tool');
  await lookAtSheet('choosing the rules');
  await follow(`game=cube&p1=human&p2=human&moves=${CUBE_OPENING}1b14a2`, '.cube .cell.last');
  await look('the cube');
  await click('.levels [aria-haspopup]');
  await lookAtSheet('the variants');
  await play(page, '1c1');
  await look('a win in the cube');
  await visit('a lesson in the cube', 'view=lesson&name=cube&step=2', '.caption-box');
  await follow(`view=review&game=cube&moves=${CUBE_OPENING}2c3&at=7`, '.missed-win');
  await click('.missed-win button', 2);
  await look('a missed win');
  await visit('analysis in the cube', `view=study&game=cube&moves=${CUBE_OPENING}&analyse=on`, '.cube .score');
  await visit('the lines of the cube', 'view=lab&game=cube&tab=weights', '.cube .heat');
  await follow('game=othello&p1=human&p2=human', '.board.othello');

  await visit('no profiles', 'view=profiles', '.group-picture');
  await click('.profile-controls button');
  await click('.profile-form button');
  await look('a profile without a name');
  const saveName = async (name) => {
    await page.fill('[name=profile-name]', name);
    await page.keyboard.press('Enter');
  };
  await saveName('Maximiliane Schmidt');
  await saveName('Ann');
  await click('.profile-controls button');
  await saveName('Bo');
  await click('.profile-controls button', 1);
  await click('.profile');
  await look('editing a profile');
  await click('.sheet .content > .button');
  await look('profiles');
  await click('.deleted-profile button', 1);
  await lookAtSheet('deleting a profile for good');
  await visit('learn with a profile', 'view=learn', '.daily');
  await visit('playing with a profile', 'game=othello', '.levels');
  await openMenu();
  await lookAtSheet('the menu with a profile');
}
