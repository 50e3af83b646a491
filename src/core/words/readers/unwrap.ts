import { GLIMPSE } from './sample.js';

const WRAPPED = /^(?:["“„«‘'`]|\*\*?|__)([^]+?)(?:["”“»’'`]|\*\*?|__)$|^\[([^[\]]+)\]$/;

/** An entry without the quotes, brackets, emphasis or trailing comma around it. */
export function unwrap(entry: string): string {
  if (entry.length > GLIMPSE) return entry;
  const bare = entry.trim().replace(/[\s,;]+$/, '');
  const [, quoted, bracketed] = WRAPPED.exec(bare) ?? [];
  return quoted?.replaceAll('""', '"') ?? bracketed ?? bare;
}
