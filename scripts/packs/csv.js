import { csvFormat } from 'd3-dsv';

/** The text of a pack. The language is stated once, on the first row. */
export function formatPack(language, entries) {
  const rows = entries.map((entry, index) => ({ ...entry, language: index === 0 ? language : '' }));
  return `${csvFormat(rows, ['word', 'hint', 'category', 'language'])}\n`;
}
