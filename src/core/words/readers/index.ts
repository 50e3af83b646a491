import { checkChoice } from '../../checks.js';
import { lineEntries, type Reading } from '../entries.js';

export type ListFormat = 'lines';

/** Reads a text in the given format, or in the one that its content suggests. */
export function read(text: string, format?: ListFormat): Reading<ListFormat> {
  checkChoice('format', format, ['lines']);
  return { format: 'lines', entries: lineEntries(text, (line) => line) };
}
