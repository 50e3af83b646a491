// Which emoji goes with a word, by the site's packs and vocabulary.
import { WordList, type Word } from 'hangman-elements';
import { isEmoji } from './pictures.js';
import { loadVocabulary } from './vocabulary.js';

export type Suggest = (word: Word) => string[];

/** Vocabulary is often learnt with its article, and the packs have none. */
const ARTICLE = /^(?:(?:the|an?|el|l[aeo]s?|il|gli|un[aeo]?|der|die|das|eine?|de|het|een|en|ett|[ao]s?|uma?|ο|η|το) |l['’])/;

const nameOf = (text: string = ''): string => text.trim().normalize().toLowerCase().replace(ARTICLE, '');

/** Suggests for the word first, and then for its hint, which may be its translation. */
export function suggester(pack: readonly Word[]): Suggest {
  const emojiByName = new Map<string, string[]>();
  for (const { text, image, hint } of pack) {
    const emoji = image ?? hint ?? '';
    if (isEmoji(emoji)) emojiByName.set(nameOf(text), [...(emojiByName.get(nameOf(text)) ?? []), emoji]);
  }
  return ({ text, hint }) => [...new Set([text, hint].flatMap((name) => emojiByName.get(nameOf(name)) ?? []))];
}

/** A language with no pack, or a pack that cannot be reached, suggests nothing. */
async function loadPack(language: string): Promise<Word[]> {
  const list = await WordList.load(`packs/${language}.csv`).catch(() => []);
  return [...list];
}

export async function loadSuggester(languages: readonly string[]): Promise<Suggest> {
  const distinct = [...new Set(languages)];
  const [packs, vocabulary] = await Promise.all([Promise.all(distinct.map(loadPack)), loadVocabulary().catch(() => undefined)]);
  const pictured = (vocabulary?.meanings ?? []).flatMap((meaning) =>
    distinct.flatMap((language) => (meaning[language] ? { text: meaning[language], image: meaning.emoji } : [])),
  );
  return suggester([...packs.flat(), ...pictured]);
}
