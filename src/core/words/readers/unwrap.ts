import { GLIMPSE } from './sample.js';

const WRAPPED = /^(?:["“„«‘'`]|\*\*?|__)([^]+?)(?:["”“»’'`]|\*\*?|__)$|^\[([^[\]]+)\]$/;
/** What is left of "**owl:** a bird" once it is parted. */
const OPEN_BOLD = /^\*\*(?=[^*]+$)/;

/** An entry without the quotes, brackets or emphasis around it, and without a comma or a line to write on after it. */
export function unwrap(entry: string): string {
  if (entry.length > GLIMPSE) return entry;
  const bare = entry.trim().replace(/[\s,;]+$|\s+___[_\s]*$/, '');
  const [, quoted, bracketed] = WRAPPED.exec(bare) ?? [];
  return quoted?.replaceAll('""', '"') ?? bracketed ?? bare.replace(OPEN_BOLD, '');
}
