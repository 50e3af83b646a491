import { render } from 'lit';
import type { Game } from '../game.js';
import { loadLanguage } from '../text.js';
import type { WorksheetOptions } from './sheet.js';
import { worksheet, type SheetKind } from './worksheet.js';

/** A picture on a slow site does not hold up the printing for longer than this. */
const PICTURE_WAIT_MS = 3000;

function removeSheet(): void {
  document.querySelector('.worksheet')?.remove();
}

/** The sheet shows only on paper, where it takes the place of the page. */
export async function printWorksheet(game: Game, kind: SheetKind, options: WorksheetOptions): Promise<void> {
  await loadLanguage(game.lang);
  removeSheet();
  const sheet = Object.assign(document.createElement('div'), { className: 'worksheet' });
  render(worksheet(game, kind, options), sheet);
  document.body.append(sheet);
  const pictures = Array.from(sheet.querySelectorAll('img'), (image) => image.decode().catch(() => image.remove()));
  await Promise.race([Promise.all(pictures), new Promise((resolve) => setTimeout(resolve, PICTURE_WAIT_MS))]);
  if (!sheet.isConnected) return;
  // Not on `afterprint`, which a phone may fire before it has drawn the pages.
  for (const type of ['pointerdown', 'keydown', 'hashchange']) addEventListener(type, removeSheet, { once: true });
  print();
}
