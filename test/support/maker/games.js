// Puts a finished game into the built maker, and reads what comes out of it.
import { deflateSync } from 'node:zlib';
import jsQR from 'jsqr';
import { visit } from '../browser.js';
import { site } from './site.js';

/** A fresh maker, on its last step, with the game from a file's path or content. */
export async function reopenInMaker(file, options) {
  const page = await visit(`${site}maker.html#games`, options);
  await page.locator('input[type=file]').first().setInputFiles(file);
  await page.getByRole('heading', { name: 'Hand it out' }).waitFor();
  return page;
}

/** Takes the fields of a packed game of version 2, with a row as its text or its cells. */
export function makerWith(rows, fields, options) {
  const game = { id: 'test', wordsLang: 'en', ...fields, words: rows.map((row) => [row].flat()) };
  const page = `<main data-game="2.${deflateSync(JSON.stringify(game)).toString('base64url')}">`;
  return reopenInMaker({ name: 'game.html', mimeType: 'text/html', buffer: Buffer.from(page) }, options);
}

/** Reads a QR code from the pixels on screen, as a phone would. */
export async function scan(page, shown = page) {
  const picture = (await shown.screenshot()).toString('base64');
  const { pixels, width, height } = await page.evaluate(async (picture) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { pixels: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer), width, height };
  }, picture);
  return jsQR(new Uint8ClampedArray(pixels), width, height)?.data;
}
