import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import {
  PHONE, button, fromMenu, open, paste, pickFile, pieceCount, pieces, play, root, save, sees,
  square, tournament,
} from './harness.mjs';

test('a copied game is pasted back with the real clipboard', async () => {
  const page = await open('moves=f5d6c3d3c4', { permissions: ['clipboard-read', 'clipboard-write'] });
  const game = await pieces(page);
  for (const copy of ['Copy the transcript', 'Copy the link']) {
    await button(page, 'Share').click();
    await button(page, copy).click();
    await sees(page, 'Copied.');
    await button(page, 'Close').click();
    await fromMenu(page, 'Play');
    await page.keyboard.press('ControlOrMeta+v');
    await sees(page, 'Opening: Tiger');
    assert.deepEqual(await pieces(page), game);
  }
});

test('what was left out is said beside the game, and all of it can be listed', async () => {
  const page = await open('', PHONE);
  await paste(page, 'f5d6c3d3c4\nNext f4, I think\nOr a1');
  await sees(page, '“f4” in “Next f4, I think” was not read');
  await button(page, 'Show all').click();
  await sees(page, '“a1” in “Or a1” was not read');
});

test('a refused text can be mended in its box, or opened in part', async () => {
  const page = await open('', PHONE);
  await paste(page, 'f5 d6 c3 a1');
  await sees(page, 'Move 4, a1, is not legal for White.');
  await page.getByRole('textbox').pressSequentially(' ');
  await page.getByRole('textbox').fill('f5 d6 c3 d3');
  await button(page, 'Open').tap();
  await page.waitForSelector('[data-square=d3][data-piece=white]');
  await paste(page, 'f5 f6 a1');
  await button(page, 'Open the legal part').tap();
  assert.equal(await pieceCount(page), 6);
});

test('a dropped file of many games is searched, and names stay text', async () => {
  const page = await open();
  const dataTransfer = await page.evaluateHandle((text) => {
    const data = new DataTransfer();
    data.items.add(new File([text], 'games.dat'));
    return data;
  }, tournament(300));
  await square(page, 'a1').dispatchEvent('drop', { dataTransfer });
  await sees(page, '300 games');
  await page.getByRole('searchbox').pressSequentially('player217');
  await sees(page, '1 of 300 games');
  await page.locator('.entry').click();
  assert.deepEqual(await page.locator('.name').allTextContents(), ['player217', '<b>guest</b>']);

  await page.locator('.moves button').nth(9).click();
  await page.keyboard.press('ArrowRight');
  assert.equal(await pieceCount(page), 15);
  assert.match(await page.evaluate(() => document.activeElement.textContent), /^11 /);
});

test('a very long paste opens as a file, and one past the limit is refused', async () => {
  const page = await open();
  await paste(page, tournament(200));
  await sees(page, '200 games');
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new ArrayBuffer(65 << 20)], 'huge.pgn'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await sees(page, 'limit is 64 MiB');
});

const wthor = path.join(root, '../shared/records/wthor');
test('WTHOR opens with its name files', { skip: !fs.existsSync(wthor) && 'no shared records' }, async () => {
  const page = await open();
  await fromMenu(page, 'Games', 'Open a game');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files').click()]);
  await chooser.setFiles(['WTHOR.JOU', 'WTH_1977.wtb', 'WTHOR.TRN'].map((name) => path.join(wthor, name)));
  await sees(page, '12 games');
  await sees(page, 'World Championship');
});

test("WTHOR's name files can follow its games", { skip: !fs.existsSync(wthor) && 'no shared records' }, async () => {
  const page = await open();
  await page.setInputFiles('input[type=file]', path.join(wthor, 'WTH_1977.wtb'));
  await sees(page, '12 games');
  await page.setInputFiles('input[type=file]', ['WTHOR.JOU', 'WTHOR.TRN'].map((name) => path.join(wthor, name)));
  await sees(page, 'World Championship');
});

test('GGF, PGN and SGF are saved and open again, and the picture shows the board', async () => {
  const page = await open('moves=f5d6c3');
  await button(page, 'Share').click();
  for (const format of ['GGF', 'PGN', 'SGF']) {
    const file = await save(page, format);
    const other = await open();
    await pickFile(other, file.name, file.bytes);
    await other.waitForSelector('[data-square=c3][data-piece=black]');
    assert.deepEqual(await pieces(other), await pieces(page));
  }
  const picture = await save(page, 'Picture');
  const reds = await page.evaluate(async (bytes) => {
    const pen = new OffscreenCanvas(1040, 1040).getContext('2d');
    pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
    return [[5, 4], [3, 5]].map(([column, row]) => pen.getImageData(100 + 120 * column, 100 + 120 * row, 1, 1).data[0]);
  }, [...picture.bytes]);
  assert.deepEqual(reds, [0, 255], 'f5 is black and d6 is white');
});

test('a position is set up and played on a phone', async () => {
  const page = await open('game=tictactoe&pace=0', PHONE);
  await fromMenu(page, 'Study', 'Set up a position');
  await play(page, 'a1b1');
  await sees(page, 'X has too many marks');
  await page.getByRole('group', { name: 'Place' }).getByRole('button', { name: 'O' }).tap();
  await play(page, 'a2b2');
  await button(page, 'Play from here').tap();
  await play(page, 'c1');
  await sees(page, 'You win!');
});
