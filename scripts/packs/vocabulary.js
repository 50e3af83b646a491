// Joins meanings.csv and each language's vocabulary.txt.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { csvFormat, csvParse } from 'd3-dsv';

const LOCALES = new URL('../../src/locales/', import.meta.url);
const fileOf = (language) => new URL(`${language}/vocabulary.txt`, LOCALES);

export const MEANINGS = csvParse(readFileSync(new URL('meanings.csv', import.meta.url), 'utf8'));

/** English first, since a list's first language is the one that is played by default. */
export const LANGUAGES = ['en', ...readdirSync(LOCALES).filter((folder) => folder !== 'en' && existsSync(fileOf(folder)))];

/** A language's words by meaning, and its names for the topics, whose keys are in brackets. Throws on a gap. */
function reader(language) {
  const lines = readFileSync(fileOf(language), 'utf8').split(/\r?\n/);
  const texts = new Map(lines.map((line) => /^(\[\w+\]|[\w-]+)[ =](.*)$/.exec(line)?.slice(1) ?? []));
  return (key) => {
    const text = texts.get(key)?.trim().normalize();
    if (!text) throw new Error(`${language}/vocabulary.txt has nothing for ${key}.`);
    return text;
  };
}

function withLanguages(rows, keyOf) {
  const readers = LANGUAGES.map((language) => [language, reader(language)]);
  const cells = (row) => Object.fromEntries(readers.map(([language, read]) => [language, read(keyOf(row))]));
  return `${csvFormat(rows.map((row) => ({ ...row, ...cells(row) })))}\n`;
}

export function formatVocabulary() {
  return withLanguages(
    MEANINGS.map(({ id, topic, level, emoji }) => ({ id, topic, level, emoji })),
    ({ id }) => id,
  );
}

export function formatTopics() {
  const topics = [...new Set(MEANINGS.map(({ topic }) => topic))];
  return withLanguages(
    topics.map((topic) => ({ topic })),
    ({ topic }) => `[${topic}]`,
  );
}

/** A category needs this many pictured words to be worth choosing. */
const MIN_TOPIC_SIZE = 15;

/** A pack for a language that has no words of its own for one: the vocabulary's words that have a picture. */
export function picturedEntries(language) {
  const read = reader(language);
  const pictured = MEANINGS.filter(({ emoji }) => emoji);
  const isLarge = (topic) => pictured.filter((meaning) => meaning.topic === topic).length >= MIN_TOPIC_SIZE;
  const entries = pictured
    .filter(({ topic }) => isLarge(topic))
    .map(({ id, emoji, topic }) => ({ word: read(id), hint: emoji, category: read(`[${topic}]`) }));
  // One letter is no puzzle, and of two meanings with one word the first stays.
  return entries.filter(
    ({ word }, index) => word.normalize('NFD').length > 1 && entries.findIndex((other) => other.word === word) === index,
  );
}
