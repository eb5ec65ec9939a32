// Shows a board and a progress bar while the rest of the page arrives. Only the page in dist/site
// carries this script, and the build fills in the {{blanks}}. The app replaces the splash when it starts.
(() => {
  'use strict';

  const BUNDLE_LENGTH = Number('{{bundle_length}}');
  const TICK_MS = 50;
  // A page that is about to start shows no splash, which would only flash.
  const DELAY_MS = 250;
  const DELAY_WHEN_HALF_DONE_MS = 900;
  /** @type {Record<number, string>} By the cell's number, row by row. */
  const FIRST_DISCS = { 27: 'white', 28: 'black', 35: 'black', 36: 'white' };

  const splash = /** @type {HTMLElement} */ (document.getElementById('splash'));
  const board = /** @type {HTMLElement} */ (splash.querySelector('.board'));
  const bar = /** @type {HTMLProgressElement} */ (splash.querySelector('progress'));

  /**
   * @param {string} className
   * @param {Element[]} children
   */
  function box(className, children = []) {
    const element = Object.assign(document.createElement('div'), { className });
    element.append(...children);
    return element;
  }

  /**
   * @param {string} game
   * @param {number} size
   * @param {Record<number, string>} discs
   */
  function drawBoard(game, size, discs) {
    const lines = [...Array(size).keys()];
    /** @param {number} index */
    const cell = (index) => box('cell', index in discs ? [box(`disc ${discs[index]}`)] : []);
    board.classList.add(game);
    board.firstElementChild?.append(...lines.map((row) => box('rank', lines.map((column) => cell(row * size + column)))));
  }

  function hasBeenHere() {
    try {
      return Object.keys(localStorage).some((key) => key.startsWith('crossflip.'));
    } catch {
      return false;
    }
  }

  /** The bundle is an inline script, whose text grows as it arrives. */
  function shareArrived() {
    if (window.crossflipBundle) return 1;
    const last = document.scripts[document.scripts.length - 1];
    return last.text.startsWith('window.crossflipBundle') ? last.text.length / BUNDLE_LENGTH : 0;
  }

  const link = new URLSearchParams(location.hash.slice(1));
  const game = link.get('game') ?? 'othello';
  if (link.has('view') || hasBeenHere()) {
    splash.classList.add('bare');
  } else if (game === 'othello' || game === 'anti') {
    drawBoard('othello', 8, link.has('moves') || link.has('start') ? {} : FIRST_DISCS);
  } else if (game === 'tictactoe') {
    drawBoard(game, 3, {});
  } else {
    splash.classList.add('bare');
  }

  const started = performance.now();
  const timer = setInterval(() => {
    if (!splash.isConnected) return clearInterval(timer);
    const share = shareArrived();
    // Without a value the bar just moves, which suits a browser that does not show unfinished scripts.
    if (share > 0) bar.value = share;
    if (performance.now() - started >= (share < 0.5 ? DELAY_MS : DELAY_WHEN_HALF_DONE_MS)) splash.hidden = false;
  }, TICK_MS);
})();
