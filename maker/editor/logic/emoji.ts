// Which emoji goes with a word, by the site's packs.
import { WordList, type Word } from 'hangman-elements';
import { isEmoji } from './pictures.js';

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
  const packs = await Promise.all([...new Set(languages)].map(loadPack));
  return suggester(packs.flat());
}
