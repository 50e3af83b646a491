// Anki's "Notes in Plain Text", which describes itself in lines such as "#separator:tab".
import { parse } from 'txml/txml';
import { lineEntries, type Entry, type Reading } from '../entries.js';
import type { Outline } from './outline.js';
import { separator } from './separators.js';

const DIRECTIVES = /^(#(separator|html|tags|columns|notetype|deck|\w+ column):.*[\r\n]+)+/;
const MARKS: Readonly<Record<string, string>> = { tab: '\t', comma: ',', semicolon: ';', pipe: '|' };

export function isAnki(head: string): boolean {
  return DIRECTIVES.test(head);
}

function textOf(html: string): string {
  const bare = html.replace(/<(br|\/?div|\/?p|li)\b[^<>]*>|&nbsp;|\[sound:[^[\]]*\]/g, ' ').replace(/<[^<>]*>|</g, '');
  const [text] = parse(bare, { decodeEntities: true });
  return typeof text === 'string' ? text : '';
}

export function readAnki({ text, lineOf }: Outline): Reading<'anki'> {
  const [directives = ''] = DIRECTIVES.exec(text) ?? [];
  const setting = (name: string): string => new RegExp(`#${name}:(.*)`).exec(directives)?.[1] ?? '';
  const stated = setting('separator');
  const { split } = separator(MARKS[stated.toLowerCase()] ?? (stated.length === 1 ? stated : '\t'));
  const [deck = -1, ...others] = ['deck', 'guid', 'notetype', 'tags'].map((name) => Number(setting(`${name} column`)) - 1);
  const clean = setting('html').includes('true') ? textOf : String;

  const read = (line: string, place: number): Entry | undefined => {
    if (place < directives.length) return undefined;
    const row = split(line);
    const [front = '', back = ''] = row.filter((_, index) => index !== deck && !others.includes(index));
    return { text: clean(front), hint: clean(back), category: row[deck]?.split('::').at(-1) };
  };
  return { format: 'anki', entries: { ...lineEntries(text, read), lineOf } };
}
