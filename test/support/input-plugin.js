// Test commands for real key presses and clicks. The runner's own reject a custom launcher, and cannot press ñ in Chromium.

/** The same three gestures, for a browser that Puppeteer drives. */
function puppeteerInput(page, isChromium) {
  return {
    async type(text) {
      if (!isChromium || /^[ -~]*$/.test(text)) return page.keyboard.type(text);
      const devtools = await page.createCDPSession();
      for (const key of text) {
        for (const type of ['keyDown', 'keyUp']) await devtools.send('Input.dispatchKeyEvent', { type, key, text: key });
      }
      await devtools.detach();
    },
    async press(keys) {
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.toReversed()) await page.keyboard.up(key);
    },
    click: ([x, y]) => page.mouse.click(x, y),
  };
}

export const inputPlugin = {
  name: 'input',
  async executeCommand({ command, payload, session: { browser, id } }) {
    if (!['type', 'press', 'click'].includes(command)) return undefined;
    const input = browser.input ?? puppeteerInput(browser.getPage(id), browser.name === 'Chromium');
    await input[command](payload);
    return true;
  },
};
