// Which words come back on which day.
import type { SessionResult, Word } from 'hangman-elements';
import { FSRSAlgorithm, Rating, type Grade } from 'ts-fsrs';
import type { Game, Row } from '../game.js';
import { KEPT_DAYS } from '../player/play-record.js';
import { isKnown } from './mode.js';
import type { Card, Memory, PlayedList } from './review-record.js';

const DAY_MS = 24 * 60 * 60 * 1000;
/** A class shares one browser's storage, which must keep room for places and hand-ins. */
const MAX_CARDS = 300;
/** A longer address is a whole picture or recording. */
const MAX_ADDRESS_LENGTH = 300;

/** Its scheduler counts days in UTC, so only its formulas are used. Every word falls due before an unused record is removed. */
const fsrs = new FSRSAlgorithm({ enable_short_term: false, maximum_interval: 60 });

/** The date on her own calendar, as a count of days. */
export const dayOf = (date: Date): number => Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** Only the first asking of a day counts, since after it she has seen the word. */
function remembered(before: Memory | undefined, grade: Grade, day: number): Memory {
  if (before && day <= before.day) return before;
  const elapsed = day - (before?.day ?? day);
  const { stability, difficulty } = fsrs.next_state(before ?? null, elapsed, grade);
  return { stability, difficulty, day, due: day + (grade === Rating.Again ? 1 : fsrs.next_interval(stability, elapsed)) };
}

/** Finding a word's letters shows less than writing it. */
function gradeOf(result: SessionResult, activity: Game['activity']): Grade {
  if (activity === 'guess' || activity === 'tiles') return result.won ? Rating.Hard : Rating.Again;
  return isKnown(result) ? Rating.Good : Rating.Again;
}

function cardOf({ key, text, hint, note, accept, image, audio }: Row, { stability, difficulty, day, due }: Memory): Card {
  const short = (address?: string): string | undefined => (Number(address?.length) <= MAX_ADDRESS_LENGTH ? address : undefined);
  return { id: key, text, hint, note, accept, image: short(image), audio: short(audio), stability, difficulty, day, due };
}

/** Keeps the words that were asked last. */
function trimmed(lists: readonly PlayedList[], today: number): PlayedList[] {
  const newestFirst = lists.flatMap(({ cards }) => cards).sort((one, other) => other.day - one.day);
  const kept = new Set(newestFirst.slice(0, MAX_CARDS));
  return lists
    .map((list) => ({ ...list, cards: list.cards.filter((card) => kept.has(card)) }))
    .map((list) => (today - list.day > KEPT_DAYS ? { ...list, withheld: [] } : list))
    .filter(({ cards, withheld }) => cards.length || withheld.length);
}

/** How far a pupil is with a game. */
export interface Sitting {
  readonly game: Game;
  readonly results: readonly SessionResult[];
  /** The id of the round on show, if it has ended. */
  readonly endedRound?: string;
  readonly isUnfinishedTest: boolean;
}

/** Takes in a game's results, each once however often it is called, and its words as the teacher has them today. */
export function afterPlay(lists: readonly PlayedList[], sitting: Sitting, today: number): PlayedList[] {
  const { game, results, endedRound, isUnfinishedTest } = sitting;
  const { id, wordsLang, accents, capitals, activity } = game;
  const before = lists.find((list) => list.id === id);
  const memories = new Map<unknown, Memory>(before?.cards.map((card) => [card.id, card]));
  const isNew = !!endedRound && endedRound !== before?.round;
  for (const result of isNew ? results : []) {
    const memory = memories.get(result.id);
    if (!memory || result === results.at(-1)) memories.set(result.id, remembered(memory, gradeOf(result, activity), today));
  }
  const cards = game.words.flatMap((row) => {
    const memory = memories.get(row.key);
    return memory ? cardOf(row, memory) : [];
  });
  // An old link lacks the rows that were added since.
  const later = before?.cards.filter((card) => Number(card.id) >= game.nextKey) ?? [];
  const withheld = isUnfinishedTest ? game.words.flatMap(({ text, accept = [] }) => [text, ...accept]) : [];
  const round = endedRound ?? before?.round;
  const list = { id, wordsLang, accents, capitals, day: today, round, withheld, cards: [...cards, ...later] };
  // In its old place, or two tabs would rewrite the record in turn for ever.
  return trimmed(before ? lists.map((other) => (other === before ? list : other)) : [...lists, list], today);
}

/** A word that is in two lists is one word. */
const spellingOf = ({ wordsLang }: PlayedList, { text }: Word): string => `${wordsLang} ${text.toLowerCase()}`;

export interface DueWord {
  /** Its `id` is the same in every list that has it. */
  readonly word: Word;
  readonly list: PlayedList;
}

/** The words that are due, the longest overdue first. */
export function dueWords(lists: readonly PlayedList[], today: number): DueWord[] {
  const withheld = new Set(lists.flatMap((list) => list.withheld).map((text) => text.toLowerCase()));
  const isWithheld = ({ text, accept = [] }: Card): boolean => [text, ...accept].some((one) => withheld.has(one.toLowerCase()));
  const due = lists
    .flatMap((list) => list.cards.map((card) => ({ list, word: { ...card, id: spellingOf(list, card) } })))
    .filter(({ word }) => word.due <= today && !isWithheld(word))
    .sort((one, other) => one.word.due - other.word.due);
  return [...new Map(due.map((entry) => [entry.word.id, entry])).values()];
}

export function afterReview(lists: readonly PlayedList[], result: SessionResult, today: number): PlayedList[] {
  return lists.map((list) => ({
    ...list,
    cards: list.cards.map((card) =>
      spellingOf(list, card) === result.id ? { ...card, ...remembered(card, gradeOf(result, 'spell'), today) } : card,
    ),
  }));
}
