// Links and files of the first release. The format is fixed: see docs/formats.md.
import type { Game } from '../game.js';
import { check, choice, fields, language, list, whole } from './check.js';
import { hashOfText } from './hash.js';
import { fromJson } from './json.js';

const FIELDS = ['title', 'lang', 'wordsLang', 'lives', 'rounds', 'picture', 'accent', 'paper', 'words'];
const MAX_CELLS = 3;

/** Version 1 has no purpose, but its maker gave every challenge this title, whatever the language. */
const CHALLENGE_TITLE = 'Can you guess my word?';

/** Version 1 has no id, so the same content gets the same one, in a link, a file or a zip. */
const idOf = (content: string): string => `v1-${hashOfText(content).toString(36)}`;

/** Version 1 is version 2 with fewer fields, fewer choices and nothing left out. */
export function fromVersion1(value: unknown): Game {
  const data = fields(value, 'content');
  for (const field of FIELDS) check(field in data, field);
  const rows = list(data.words, 'list');
  for (const cells of rows) check(list(cells, 'word').length <= MAX_CELLS, 'word');
  language(data.lang);
  whole(data.rounds, 'rounds', 1);
  choice(data.picture, 'picture', ['gallows', 'flower', 'none']);
  const known = Object.fromEntries(FIELDS.map((field) => [field, data[field]]));
  const purpose = data.title === CHALLENGE_TITLE && rows.length === 1 ? 'challenge' : 'play';
  return fromJson({ ...known, purpose, id: idOf(JSON.stringify(known)) }, 1);
}
