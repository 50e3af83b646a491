// Links and files of the first release. The format is fixed: see docs/links-and-files.md.
import type { Game } from '../game.js';
import { check, choice, fields, language, list, whole } from './check.js';
import { fromVersion2 } from './version-2.js';

const FIELDS = ['title', 'lang', 'wordsLang', 'lives', 'rounds', 'picture', 'accent', 'paper', 'words'];
const MAX_CELLS = 3;

const FNV_BASIS = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** Version 1 has no id, so the same content gets the same one, in a link, a file or a zip. */
function idOf(content: string): string {
  let hash = FNV_BASIS;
  for (let index = 0; index < content.length; index++) hash = Math.imul(hash ^ content.charCodeAt(index), FNV_PRIME);
  return `v1-${(hash >>> 0).toString(36)}`;
}

/** Version 1 is version 2 with fewer fields, fewer choices and nothing left out. */
export function fromVersion1(value: unknown): Game {
  const data = fields(value, 'content');
  for (const field of FIELDS) check(field in data, field);
  for (const cells of list(data.words, 'list')) check(list(cells, 'word').length <= MAX_CELLS, 'word');
  language(data.lang);
  whole(data.rounds, 'rounds', 1);
  choice(data.picture, 'picture', ['gallows', 'flower', 'none']);
  const known = Object.fromEntries(FIELDS.map((field) => [field, data[field]]));
  return fromVersion2({ ...known, id: idOf(JSON.stringify(known)) });
}
