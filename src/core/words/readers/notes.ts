// What a dictionary writes after a word: its part of speech, its gender or how it is said. It belongs to the hint.
import type { Cells } from './rows.js';
import { GLIMPSE } from './sample.js';

const IN_BRACKETS = /\((?:[a-z]{1,6}\.|n?[mf]|[nv]|pl|adj|adv|(?:pro)?noun|(?:ad)?verb|adjective|preposition)\)/;
const PRONUNCIATION = /[/[][^/\]\s]{1,40}[/\]]/;
/** "abandon v. to leave", but not "Kramer v. Kramer". */
const BARE = /(?!(?<=[A-Z]\S{0,30} )v\. [A-Z])(?:n|v[it]?|adj|adv|prep|pron|conj)\.(?!\w)/;
const ENCLOSED = `(?:${IN_BRACKETS.source}|${PRONUNCIATION.source})`;

/** The space at which a hint starts although no mark stands there: before a note, or after a word in bold. */
export const AFTER_HEADWORD = new RegExp(`\\s(?:(?=${ENCLOSED} +\\p{L}|${BARE.source})|(?<=^\\*\\*[^*]+\\*\\*\\s))`, 'u');

const BEFORE_NOTE = new RegExp(`(?<=\\S) (?=${ENCLOSED}|${BARE.source})`);
const EMPHASISED = /^\s*\*+([^*]+)\*+\s*$/;

/** Turns "abandon (v.)" and "to leave" into "abandon" and "(v.) to leave". A textbook's notation keeps its brackets. */
export function moveNote([word = '', hint = '']: Cells, keepsBrackets?: boolean): Cells {
  const end = word.slice(0, GLIMPSE).search(BEFORE_NOTE);
  const plainHint = hint.replace(EMPHASISED, '$1');
  return end < 0 || (keepsBrackets && word[end + 1] === '(')
    ? [word, plainHint]
    : [word.slice(0, end), `${word.slice(end)} ${plainHint}`];
}
