// What the maker's menus offer.
import { ALPHABETS } from '../../src/core/game/alphabets.js';
import type { ListFormat } from '../../src/index.js';

export const FORMAT_NAMES: Readonly<Record<ListFormat, string>> = {
  lines: 'Words only',
  pairs: 'Word and hint',
  table: 'Table or CSV',
  columns: 'A column a category',
  inline: 'Many words a line',
  counts: 'Frequency list',
  hunspell: 'Spelling dictionary',
  anki: 'Anki notes',
  json: 'JSON',
  kvtml: 'KHangMan',
};

export const ENCODING_NAMES: Readonly<Record<string, string>> = {
  'utf-8': 'Unicode (UTF-8)',
  'windows-1252': 'Western (Windows, Excel)',
  macintosh: 'Western (Mac)',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  'utf-16le': 'Unicode (UTF-16)',
};

/** Named here, since importing the library's table would bundle all of its text a second time. A test compares the two. */
export const INTERFACE_LANGUAGES = 'ar cs de el en es fr he it nl pl pt ru sv tr uk'.split(' ');
export const WORD_LANGUAGES = Object.keys(ALPHABETS).flatMap((languages) => languages.split(' '));

const names = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(tag: string): string {
  return names.of(tag) ?? tag;
}

/** In the order of their names. Two tags with one name count once. */
export function languageNames(tags: readonly string[]): Record<string, string> {
  const byName = new Map(tags.map((tag) => [languageName(tag), tag]));
  return Object.fromEntries([...byName].sort(([one], [other]) => one.localeCompare(other)).map(([name, tag]) => [tag, name]));
}

export function addOptions(select: HTMLSelectElement, labels: Readonly<Record<string, string>>): void {
  select.append(...Object.entries(labels).map(([value, label]) => new Option(label, value)));
}
