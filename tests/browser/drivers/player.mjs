// What a person does with the page, in terms of any engine's driver. A driver has `goto`, `reload`,
// `run(script, ...values)`, `click(find, ...values)`, `chooseFile`, `type`, `resize`, `screenshot`
// and `close`. `script` and `find` are functions that run in the page; `find` returns an element.
import { eventually } from './eventually.mjs';

const PLAYABLE = '.cell.playable, [data-action="pass"][aria-disabled="false"]';

/** Notes errors, and counts the replies of workers. */
function watch() {
  const seen = (window.seen = { faults: [], replies: 0 });
  addEventListener('error', (event) => seen.faults.push(event.message));
  addEventListener('unhandledrejection', (event) => seen.faults.push(String(event.reason)));
  addEventListener('securitypolicyviolation', (event) => seen.faults.push(event.effectiveDirective));
  console.error = (...parts) => seen.faults.push(parts.join(' '));
  const countReply = () => (seen.replies += 1);
  const noteFault = (event) => seen.faults.push(`worker: ${event.message}`);
  // The page may have started a worker already, so each is met when it is sent something.
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    this.addEventListener('message', countReply);
    this.addEventListener('error', noteFault);
    postMessage.apply(this, message);
  };
}

function findControl(selector, name) {
  const isNamed = (control) => !name || (control.ariaLabel ?? control.textContent) === name;
  return [...document.querySelectorAll(selector)].find(isNamed);
}

function standing() {
  const board = [...document.querySelectorAll('[data-square]')].map((cell) => cell.dataset.piece).join();
  return { board, state: document.querySelector('[data-state]').dataset.state };
}

export class Player {
  #faults = [];

  constructor(driver) {
    this.driver = driver;
  }

  async open(address, link) {
    // A change of the fragment alone would not load the page again.
    await this.#collectFaults();
    await this.driver.goto('about:blank');
    await this.driver.goto(`${address}#lang=en&${link}`);
    await this.#arrive();
  }

  async reload() {
    await this.#collectFaults();
    await this.driver.reload();
    await this.#arrive();
  }

  async #arrive() {
    await this.driver.run(watch);
    await this.sees('[data-state]').catch(async (error) => {
      const found = await this.driver.run(() => [location.href, document.readyState, document.body?.innerText, ...window.seen?.faults ?? []]);
      throw new Error(`${error.message}: ${found.join(' | ')}`);
    });
  }

  async #collectFaults() {
    this.#faults.push(...(await this.driver.run(() => window.seen?.faults.splice(0) ?? [])));
  }

  /** The errors since the last call. */
  async takeFaults() {
    await this.#collectFaults();
    return this.#faults.splice(0);
  }

  workerReplies() {
    return this.driver.run(() => window.seen.replies);
  }

  texts(selector) {
    return this.driver.run((css) => [...document.querySelectorAll(css)].map((element) => element.textContent), selector);
  }

  sees(selector) {
    return eventually(selector, async () => (await this.texts(selector)).length > 0);
  }

  /** Waits until the page shows these words. */
  reads(words) {
    return eventually(`"${words}"`, async () => (await this.texts('.app')).join().includes(words));
  }

  /** The pieces by square, as in `{ d4: 'white' }`. */
  pieces() {
    return this.driver.run(() => Object.fromEntries([...document.querySelectorAll('[data-square]:not([data-piece="none"])')]
      .map((cell) => [cell.dataset.square, cell.dataset.piece])));
  }

  /** Waits until nothing within `selector` moves. */
  waitForRest(selector) {
    const isStill = (css) => document.querySelector(css).getAnimations({ subtree: true }).every(({ playState }) => playState !== 'running');
    return eventually(`${selector} to rest`, () => this.driver.run(isStill, selector));
  }

  /** Clicks the first control that fits `selector` and, if one is given, has this name. */
  async press(selector, name = '') {
    await this.driver.click(findControl, selector, name);
  }

  async openSheet(selector, name) {
    await this.press(selector, name);
    // A sheet that is still sliding in would move from under the pointer.
    await this.sees('dialog[open]');
    await this.waitForRest('dialog');
  }

  async fromMenu(item) {
    await this.openSheet('header button', 'Menu');
    await this.press('dialog button', item);
  }

  /** Plays the first legal move, or passes, and waits for the answer. Returns whether the game goes on. */
  async takeTurn() {
    const before = await this.driver.run(standing);
    await this.press(PLAYABLE);
    const after = await eventually('the answer', async () => {
      const now = await this.driver.run(standing);
      return now.board !== before.board && now.state !== 'thinking' && now;
    });
    return after.state === 'human';
  }

  async playToTheEnd() {
    while (await this.takeTurn());
  }
}
