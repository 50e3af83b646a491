import type { WordSource } from '../../core/word.js';
import { isWordList } from '../../core/words/word-pool.js';
import { fire } from './events.js';

/** The arcade hands its list on to the tags inside it, which must not report it again. */
const reported = new WeakSet<WordSource>();

/** Tells a tag's owner what its list left out, without reading a large list whole. */
export function reportWarnings(host: Element, list: WordSource | undefined): void {
  if (!isWordList(list) || reported.has(list)) return;
  reported.add(list);
  // A list from an older copy of the package has none.
  const { knownWarnings: warnings = [] } = list as Partial<typeof list>;
  // One with a reason names the attribute that would change it.
  const first = warnings.find(({ reason }) => reason) ?? warnings[0];
  if (!first) return;
  console.warn(`<${host.localName}>: ${first.message}${warnings[1] ? ` (hangman-warning lists all ${warnings.length}.)` : ''}`);
  fire(host, 'hangman-warning', { warnings });
}
