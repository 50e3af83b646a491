import { strToU8, zipSync } from 'fflate';
import type { Game } from '../game.js';
import { escapeMarkup } from './escape.js';
import { htmlFile, type PlayerFiles } from './html-file.js';
import { titleOf } from './text.js';

function manifest(title: string, id: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hangman-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeMarkup(title)}</title>
      <item identifier="lesson" identifierref="game">
        <title>${escapeMarkup(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="game" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

export function scormPackage(game: Game, player: PlayerFiles): Uint8Array<ArrayBuffer> {
  const page = htmlFile(game, player, { isScorm: true });
  return zipSync({ 'imsmanifest.xml': strToU8(manifest(titleOf(game), game.id)), 'index.html': strToU8(page) });
}
