/** A test command for keys that `sendKeys` cannot press in Chromium: those beyond a US keyboard. */
export const rawKeyPlugin = {
  name: 'raw-key',
  async executeCommand({ command, payload, session }) {
    if (command !== 'raw-key') return undefined;
    const devtools = await session.browser.getPage(session.id).createCDPSession();
    for (const type of ['keyDown', 'keyUp']) await devtools.send('Input.dispatchKeyEvent', { type, ...payload });
    await devtools.detach();
    return true;
  },
};
