// Firefox, through Puppeteer and WebDriver BiDi.
import puppeteer from 'puppeteer-core';
import { findProgram } from '../programs.mjs';

const executablePath = findProgram('FIREFOX', 'firefox-esr', 'firefox');

async function launch() {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    run: (script, ...values) => page.evaluate(script, ...values),
    click: async (find, ...values) => (await page.evaluateHandle(find, ...values)).click(),
    chooseFile: async (selector, file) => (await page.$(selector)).uploadFile(file),
    type: (selector, text) => page.type(selector, text),
    resize: (width, height) => page.setViewport({ width, height }),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

export const firefox = {
  name: 'Firefox',
  missing: !executablePath && 'install Firefox (on Debian: firefox-esr), or set FIREFOX to its path',
  launch,
};
