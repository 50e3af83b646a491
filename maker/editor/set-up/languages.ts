import { language } from '../../text.js';
import { languageName } from '../../view.js';

/** Those that the package has keys for. A test compares the two. */
export const WORD_LANGUAGES: readonly string[] = [
  'af ar az be bg bs ca cs da de el en eo es et eu fa fi fil fo fr ga gl he hr hu hy id is it ka kk la lb lt lv mk mn ms mt',
  'nb nl nn no pl pt ro ru sk sl sq sr sv sw tr uk ur vi yi',
].flatMap((line) => line.split(' '));

/** Named in the page's language, in the order of their names. A game's own language is offered, whatever it is. */
export function languageOptions(tags: readonly string[], chosen: string): [tag: string, name: string][] {
  const offered = [...new Set([...tags, chosen])].filter(Boolean);
  const { compare } = new Intl.Collator(language());
  return offered.map((tag): [string, string] => [tag, languageName(tag, language())]).sort(([, one], [, other]) => compare(one, other));
}
