// Whether each word has its hint on the line below, as a glossary or a page of flash cards is copied.
import { kindOf } from './naming.js';
import type { Page } from './page.js';
import type { Cells } from './rows.js';
import { commonest, LEADING_LINES, share, wordCount } from './sample.js';
import { hasClearMark } from './separators.js';

const MIN_CARDS = 3;
/** The word, its hint and an example. */
const MAX_CARD_LINES = 3;
const MIN_LIKE_SHARE = 0.8;
const MIN_SENTENCE_WORDS = 3;
const HAS_CELLS = /\S[\t|]|[,;]\S/;
const LABEL = /^\s*([^\s:]{2,20}): /;

/** "Hint: …" or "Example: …". */
const isLabelled = (line: string): boolean =>
  LABEL.test(line) && ['hint', 'other'].includes(kindOf(line.split(':')[0] ?? '') ?? '');
const isQuestion = (line: string): boolean => line.trim().endsWith('?');
const isLatin = (line: string): boolean => /[a-z]/i.test(line);
const indentOf = (line: string): number => line.search(/\S/);

/** Whether a line belongs to the card above it, rather than starts a new one. */
function goesOn(card: Cells, line: string): boolean {
  const [first, second] = card;
  if (first === undefined || card.length > 2 * MAX_CARD_LINES) return false;
  if (isLabelled(line)) return !isLabelled(first);
  if (HAS_CELLS.test(line) || hasClearMark(line)) return false;
  const isLonger = wordCount(line) > wordCount(first) && !isQuestion(line);
  if (second !== undefined) return isLonger && wordCount(line) >= MIN_SENTENCE_WORDS;
  if (isQuestion(first)) return !isQuestion(line);
  return isLonger || indentOf(line) > indentOf(first) || isLatin(line) !== isLatin(first);
}

/** Takes lines one by one, and gives back each card as it opens. Later lines are added to it. */
export function stacker(): (line: string) => Cells[] {
  let card: string[] = [];
  return (line) => {
    if (!goesOn(card, line)) card = [];
    card.push(card.length ? line.replace(LABEL, ' ') : line);
    return card.length === 1 ? [card] : [];
  };
}

export const firstCards = ({ texts }: Page): Cells[] => texts.slice(0, LEADING_LINES).flatMap(stacker());

/** "owl", "sea lion", "fox", "polar bear" take turns by chance. */
const isPhraseBelow = ([word = '', below = '']: Cells): boolean =>
  wordCount(below) < MIN_SENTENCE_WORDS && !isQuestion(word) && !indentOf(below) && isLatin(below) === isLatin(word);

export function areStacked(page: Page): boolean {
  const cards = firstCards(page);
  const height = commonest(cards.map((card) => card.length)) ?? 0;
  if (height < 2 || height > MAX_CARD_LINES) return false;
  const alike = cards.filter((card) => card.length === height);
  return alike.length >= Math.max(MIN_CARDS, cards.length * MIN_LIKE_SHARE) && share(alike, isPhraseBelow) < 0.5;
}
