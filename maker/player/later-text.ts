// The text that no first round shows. It follows the page's language from when a part that needs it is loaded.
import type { HandIn } from '../homework/hand-in.js';
import { scoreOf } from '../homework/score.js';
import { later } from '../locales/en/later.js';
import type { LanguageText } from '../locales/languages.js';
import { LATER_TEXT } from '../locales/later-text.js';
import { addText, language, languageWatchers, textOf } from '../text.js';

const waiting = new Map<string, () => Promise<LanguageText>>(Object.entries(LATER_TEXT));

export const t = textOf(later, 'later');

/** If it cannot be fetched, these messages are in English. */
export async function loadLaterText(): Promise<void> {
  const tag = language();
  const text = await waiting
    .get(tag)?.()
    .catch(() => undefined);
  if (text && waiting.delete(tag)) addText(tag, text);
}

languageWatchers.add(() => void loadLaterText());

export const describeHandIn = (handIn: HandIn): string => t('pupilHandInOf', { name: handIn.name, ...scoreOf(handIn) });
