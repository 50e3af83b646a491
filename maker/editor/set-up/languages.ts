import { language } from '../../text.js';
import { languageName } from '../../view.js';

/** Named in the page's language, in the order of their names. A game's own language is offered, whatever it is. */
export function languageOptions(tags: readonly string[], chosen: string): [tag: string, name: string][] {
  const offered = [...new Set([...tags, chosen])].filter(Boolean);
  const { compare } = new Intl.Collator(language());
  return offered
    .map((tag): [string, string] => [tag, languageName(tag, language())])
    .sort(([, one], [, other]) => compare(one, other));
}
