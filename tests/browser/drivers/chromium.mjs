// Chromium, through Playwright: the part of a driver that the scenarios for all engines need.
export const chromiumDriver = (page) => ({
  goto: (address) => page.goto(address),
  reload: () => page.reload(),
  run: (script, ...values) => page.evaluate(`(${script})(...${JSON.stringify(values)})`),
  click: async (find, ...values) => (await page.evaluateHandle(`(${find})(...${JSON.stringify(values)})`)).click(),
});
