import type { Game } from '../format/game.js';
import { pack } from '../format/pack.js';
import { escapeMarkup, inlineScript } from './escape.js';

/** The site's own files, which go into each game file whole. */
export interface Player {
  readonly library: string;
  readonly script: string;
  readonly styles: string;
}

async function fetchText(name: string): Promise<string> {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} could not be loaded (HTTP ${response.status}).`);
  // This drops the byte order mark, and keeps the licence banner after it.
  return response.text();
}

export async function fetchPlayer(): Promise<Player> {
  const [library, script, styles] = await Promise.all([
    fetchText('hangman.js'),
    fetchText('file-player.js'),
    fetchText('play.css'),
  ]);
  return { library, script, styles };
}

/** A page that needs no other file and no network. */
export function htmlFile(game: Game, { library, script, styles }: Player, { isScorm = false } = {}): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(game.title)}</title>
<link rel="icon" href="data:,">
<style>${styles}</style>
</head>
<body>
<main${isScorm ? ' data-scorm="1.2"' : ''} data-game="${pack(game)}">
<p>If no game appears, open this file in a web browser, with JavaScript on.</p>
</main>
${inlineScript(library)}
${inlineScript(script)}
</body>
</html>
`;
}
