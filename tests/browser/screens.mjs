// A tour of every screen and sheet. It finds controls by place, so that it works in any language.
import { BEFORE_WIPE_OUT, FULL_GAME, action, paste, pickFile, play, reviewIsComplete, tournament, until } from './person.mjs';

/** Calls `look` with the name of each screen while it is shown. */
export async function tour(page, look) {
  const [address, fragment = ''] = page.url().split('#');
  const follow = async (link, ready) => {
    await page.goto(`${address}#${link}&${fragment}`);
    await page.waitForSelector(ready);
  };
  const click = (selector, index = 0) => page.locator(selector).nth(index).click();
  const choose = async (group, item) => {
    await click('.header > .tool');
    await page.locator('.menu').nth(group).locator('button').nth(item).click();
  };
  const lookAtSheet = async (name) => {
    await look(name);
    await click('.sheet > .top .tool');
  };

  await look('the first screen');
  await follow(`p1=human&p2=max&moves=${BEFORE_WIPE_OUT}`, '[data-square=e6].last');
  await play(page, 'e3');
  await look('a result');
  await click('.header > .tool');
  await lookAtSheet('the menu');
  for (const [group, item, name] of [
    [0, 0, 'players'], [0, 1, 'statistics'], [0, 2, 'settings'], [0, 3, 'keys'], [1, 0, 'how to play'],
    [2, 1, 'my games'], [2, 2, 'sharing'],
  ]) {
    await choose(group, item);
    await lookAtSheet(name);
  }
  await paste(page, 'f5d6a1');
  await page.waitForSelector('.problem');
  await lookAtSheet('a refusal');
  await pickFile(page, 'games.pgn', `${tournament(30)}[Black "last"]\n\nf5 a1\n`);
  await page.waitForSelector('.listing');
  await lookAtSheet("a file's games");

  await follow('p1=medium&p2=expert&pace=600000', '.auto');
  await look('auto mode');
  await follow('game=othello&p1=human&p2=easy&moves=d3c3b3b2f5a3a1c1', '.status.urgent');
  await look('a forced pass');
  await follow('seed=x', '.notice.warning');
  await look('a warning');
  await click('.notice .tool');

  await follow(`moves=${FULL_GAME.slice(0, 24)}`, '.study.open');
  await page.keyboard.press('i');
  await page.waitForSelector('.score');
  await look('analysis');
  await page.keyboard.press('i');
  await page.keyboard.press('v');
  await reviewIsComplete(page);
  await look('a review');
  await click('.panel .primary[aria-disabled=false]');
  await look('a retry');
  await choose(1, 1);
  await until(page, 'human');
  await look('a puzzle');
  await choose(2, 3);
  await play(page, 'a1');
  await look('the editor');
  await choose(1, 3);
  await look('the weights');
  await click('.title .segments button', 1);
  await click('.stepper .tool', 5);
  await look('the tree');

  await follow('game=tictactoe&p1=human&p2=human&moves=a1b1b2c2', '.tictactoe .cell.last');
  await action(page, 'hint').click();
  await page.waitForSelector('.hinted');
  await look('a hint in tic-tac-toe');
  await play(page, 'c3');
  await look('a win in tic-tac-toe');
}
