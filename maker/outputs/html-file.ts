import { pack } from '../format/pack.js';
import type { Game } from '../game.js';
import { language } from '../text.js';
import { escapeMarkup, inlineScript } from './escape.js';
import { t, titleOf } from './text.js';

/** What a game file takes from the site. */
export interface PlayerFiles {
  readonly script: string;
  readonly styles: string;
  /** The maker's address, for the links that a pupil gets from the file. */
  readonly maker?: string;
}

async function fetchText(name: string): Promise<string> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be loaded (HTTP ${response.status}).`);
  // This drops the byte order mark, and keeps the licence banner after it.
  return response.text();
}

export async function fetchPlayer(): Promise<PlayerFiles> {
  const [script, styles] = await Promise.all([fetchText('file-player.js'), fetchText('play.css')]);
  return { script, styles, maker: new URL('maker.html', location.href).href };
}

/** A page that needs no other file and no network. */
export function htmlFile(game: Game, { script, styles, maker }: PlayerFiles, { isScorm = false } = {}): string {
  const makerAttribute = maker ? ` data-maker="${escapeMarkup(maker)}"` : '';
  const scormAttribute = isScorm ? ' data-scorm="1.2"' : '';
  return `<!doctype html>
<html lang="${escapeMarkup(language())}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(titleOf(game))}</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
</head>
<body>
<main data-game="${pack(game)}"${makerAttribute}${scormAttribute} data-press-guard>
<p dir="auto">${escapeMarkup(t('fileNeedsBrowser'))}</p>
</main>
${inlineScript(script)}
</body>
</html>
`;
}
