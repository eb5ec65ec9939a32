import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FULL_GAME, PHONE, action, button, open, pickFile, pieceCount, pieces, play, reload, searchers, sees, until } from './harness.mjs';

test('an opening is chosen, prepared, trained and played from on a phone', async () => {
  const page = await open('view=openings&pace=0', PHONE);
  await page.getByRole('button', { name: /^Tiger/ }).tap();
  await sees(page, 'Best replies: f4');
  const tiger = await pieces(page);
  await button(page, 'Repertoire').tap();
  await page.getByRole('switch', { name: 'I play this line as Black' }).tap();
  await button(page, 'All my lines').tap();
  await button(page, 'Train').tap();
  for (const square of ['f5', 'c3', 'c4']) {
    await until(page, 'human');
    await play(page, square);
  }
  await sees(page, 'That is the whole line');

  await page.goto(page.url().replace(/#.*/, '#view=openings&name=Tiger&pace=0'));
  await button(page, 'Play').tap();
  await page.getByRole('combobox', { name: 'Opponent' }).selectOption('Friend');
  await button(page, 'Start').tap();
  await play(page, 'f4');
  await reload(page);
  await action(page, 'reset').tap();
  assert.deepEqual(await pieces(page), tiger);
});

test('all games are reviewed across a reload and behind a game, on no more workers than a review has', async () => {
  const page = await open();
  const game = (plies) => `[Black "player1"]\n[White "player2"]\n\n${FULL_GAME.slice(0, 2 * plies)}\n`;
  await pickFile(page, 'games.pgn', [20, 21, 22, 23, 24].map(game).join('\n'));
  await button(page, 'Import as a collection').click();
  await button(page, 'Import').click();
  await sees(page, '5 of 5 games were new');
  const follow = (link) => page.goto(page.url().replace(/#.*/, `#${link}`));
  await follow('view=insights&collection=Collection');
  await button(page, 'Your names').click();
  await page.getByRole('checkbox', { name: 'player2' }).click();
  await page.keyboard.press('Escape');
  await button(page, 'Review all').click();
  await sees(page, '1 of 5 reviewed');

  await follow('p2=expert&pace=0');
  await reload(page);
  await play(page, 'f5');
  await until(page, 'human');
  assert.equal(await pieceCount(page), 6);
  assert.ok((await searchers(page)).length <= 4);
  await follow('view=insights&collection=Collection');
  await sees(page, '5 of 5 reviewed');
  await button(page, 'Practise').click();
  await sees(page, 'Find a better move for White');
});
