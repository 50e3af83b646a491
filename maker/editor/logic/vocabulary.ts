// The site's vocabulary: one row a meaning, with a column for each language.
import { csvParseRows } from 'd3-dsv';
import type { Word } from 'hangman-elements';

type Row = Readonly<Partial<Record<string, string>>>;

export interface Vocabulary {
  readonly meanings: readonly Row[];
  /** Each topic's name in each language. */
  readonly topics: readonly Row[];
}

export interface Pick {
  readonly language: string;
  /** A language, or `emoji` for pictures. */
  readonly hints: string;
  readonly topics: readonly string[];
  readonly isBasic: boolean;
}

export function rowsOf(csv: string): Row[] {
  const [header = [], ...rows] = csvParseRows(csv);
  return rows.map((cells) => Object.fromEntries(header.map((name, index) => [name, cells[index]])));
}

async function fetchRows(name: string): Promise<Row[]> {
  const response = await fetch(`packs/${name}.csv`);
  if (!response.ok) throw new Error(`packs/${name}.csv could not be loaded (HTTP ${response.status}).`);
  return rowsOf(await response.text());
}

export async function loadVocabulary(): Promise<Vocabulary> {
  const [meanings, topics] = await Promise.all([fetchRows('vocabulary'), fetchRows('topics')]);
  return { meanings, topics };
}

/** With pictures as hints, a meaning that has none is left out. A word with two meanings comes once, with both as its hint. */
export function wordsFor({ meanings, topics }: Vocabulary, pick: Pick): Word[] {
  const byText = new Map<string, Word>();
  for (const meaning of meanings) {
    const { topic = '', level, emoji, [pick.language]: text, [pick.hints]: clue } = meaning;
    if (!text || !clue || !pick.topics.includes(topic) || (pick.isBasic && level !== '1')) continue;
    const category = topics.find((names) => names.topic === topic)?.[pick.language];
    const earlier = byText.get(text);
    // A hint that is spelled like the word would give it away.
    const isPicture = pick.hints === 'emoji' || clue.toLowerCase() === text.toLowerCase();
    if (!isPicture) byText.set(text, { text, category, ...earlier, hint: earlier?.hint ? `${earlier.hint}, ${clue}` : clue });
    else if (!earlier) byText.set(text, { text, category, ...(emoji && { image: emoji }) });
  }
  return [...byText.values()];
}
